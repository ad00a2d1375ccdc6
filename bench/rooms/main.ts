// Rooms and players per core, and what storage costs a tick: npm run bench:rooms -- --help
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { wholeNumber } from "../../server/cli/options.ts";
import { compare } from "./compare.ts";
import type { Load } from "./load.ts";
import { BenchServer } from "./server.ts";
import { soak } from "./soak.ts";

interface Options extends Load {
  readonly pack: string;
  readonly rounds: number;
  readonly seconds: number;
  readonly minutes?: number;
  readonly database?: string;
}

const options = new Command("npm run bench:rooms --")
  .option("--pack <PACK>", "the game", "horde")
  .option("--rooms <N>", "how many run at once", wholeNumber(1, 200), 4)
  .option("--players <N>", "in each room", wholeNumber(1, 512), 16)
  .option("--rounds <N>", "with storage, and as many without", wholeNumber(1, 100), 4)
  .option("--seconds <S>", "of play in a round", wholeNumber(5, 600), 30)
  .option("--minutes <N>", "instead, sample memory for this long as players come and go", wholeNumber(1, 1440))
  .option("--database <URL>", "an empty PostgreSQL database, in place of SQLite in a temporary folder")
  .parse()
  .opts<Options>();

const { pack, rooms, players, rounds, seconds, minutes, database } = options;
const data = mkdtempSync(join(tmpdir(), "lockstride-"));
const servers: BenchServer[] = [];
try {
  servers.push(await BenchServer.start(pack, database ? ["--database", database] : ["--data", data]));
  if (!minutes) servers.push(await BenchServer.start(pack, []));
  const [stored, plain] = servers;
  const { lines, met } = await (minutes
    ? soak(stored, options, minutes)
    : compare(plain, stored, options, rounds, seconds));
  console.log(`${rooms} rooms of ${pack} with ${players} players each, on ${database ? "PostgreSQL" : "SQLite"}`);
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n${lines.join("\n")}`);
  process.exitCode = met ? 0 : 1;
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
} finally {
  await Promise.all(servers.map((server) => server.stop()));
  rmSync(data, { recursive: true });
}
// After a failure, other players may still be trying to reconnect.
process.exit();
