// Runs the usual benchmarks, or those named on the command line, each beside its peer.
import { cpus } from "node:os";
import type { Kernel } from "../host/kernel/kernel.ts";
import { installedKernel } from "../server/installation.ts";
import { benchAllocation } from "./cases/allocation.ts";
import { benchCheckpoint } from "./cases/checkpoint.ts";
import { benchCompile } from "./cases/compile.ts";
import { benchCrowds } from "./cases/crowds.ts";
import { benchDeltas } from "./cases/deltas.ts";
import { benchFirstLoad } from "./cases/first-load.ts";
import { benchHash } from "./cases/hash.ts";
import { benchHorde } from "./cases/horde.ts";
import { benchPaths } from "./cases/paths.ts";
import { benchPhysics } from "./cases/physics.ts";
import { benchRollback } from "./cases/rollback.ts";
import { benchSeek } from "./cases/seek.ts";
import { benchWorld } from "./cases/world.ts";
import { formatTable, type Row } from "./report.ts";

const CASES = new Map<string, (kernel: Kernel) => Row[] | Promise<Row[]>>([
  ["paths", benchPaths],
  ["crowds", benchCrowds],
  ["checkpoint", benchCheckpoint],
  ["hash", benchHash],
  ["allocation", benchAllocation],
  ["horde", benchHorde],
  ["compile", benchCompile],
  ["rollback", benchRollback],
  ["deltas", benchDeltas],
  ["world", benchWorld],
  ["physics", benchPhysics],
  ["first-load", benchFirstLoad],
  ["seek", benchSeek],
]);
/** These take minutes, and run only when named. */
const LONG = ["seek"];

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !CASES.has(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${[...CASES.keys()].join(", ")}.`);
  process.exit(2);
}

const kernel = await installedKernel();
const rows: Row[] = [];
for (const [name, run] of CASES) {
  if (chosen.length > 0 ? !chosen.includes(name) : LONG.includes(name)) continue;
  console.error(`Measuring ${name}`);
  rows.push(...(await run(kernel)));
}
console.log(`\n${formatTable(rows)}\n\n${cpus()[0]?.model.trim()}, ${cpus().length} cores, Node ${process.version}`);
