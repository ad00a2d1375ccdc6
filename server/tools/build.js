// Installs and builds whatever is missing or stale: node server/tools/build.js [kernel] [command] [library] [client]
// It runs on a fresh clone, so until it has installed it can use nothing but Node itself.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { installIfStale } from "./install.js";
import { withLock } from "./lock.js";
import { TARGETS } from "./targets.js";

const SHARED_INPUTS = ["package-lock.json", "server/tools/targets.js"];

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/** @param {string[]} paths */
function digestOf(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesUnder).sort()) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

/** @param {string} name */
async function buildIfStale(name) {
  const target = TARGETS[name];
  const stamp = `build/${name}.stamp`;
  const inputs = digestOf([...SHARED_INPUTS, ...target.inputs]);
  const state = () => `${inputs} ${digestOf(target.outputs)}`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === state()) return;
  console.error(`Building the ${name}`);
  rmSync(stamp, { force: true });
  await target.build();
  writeFileSync(stamp, state());
}

/** @param {string[]} wanted */
async function build(wanted) {
  const names = Object.keys(TARGETS);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown) throw new Error(`there is no target "${unknown}"; choose from ${names.join(", ")}`);
  installIfStale();
  for (const name of names) if (wanted.length === 0 || wanted.includes(name)) await buildIfStale(name);
}

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
try {
  await withLock("build/lock", () => build(process.argv.slice(2)));
} catch (error) {
  console.error(`The build failed: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
