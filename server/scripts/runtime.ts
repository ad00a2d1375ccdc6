// Lua in Node.
import { createRequire } from "node:module";
import { createContext, Script } from "node:vm";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { PackError } from "../../host/pack/errors.ts";
import type { Match } from "../../host/room/match.ts";
import { loadInterpreter } from "../../host/scripts/interpreter.ts";
import { MAX_CALL_MS } from "../../host/scripts/limits.ts";
import type { Guard, Runtime } from "../../host/scripts/program.ts";
import { addScripts, scriptProblems } from "../../host/scripts/scripts.ts";
import { oneLine } from "../cli/output.ts";

/** A timeout of `vm` interrupts even wasm. */
export function wallClockGuard(timeout = MAX_CALL_MS): Guard {
  const [context, script] = [createContext(), new Script("work()")];
  return (_, work) => {
    try {
      script.runInContext(Object.assign(context, { work }), { timeout });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    }
  };
}

/** For one match at a time. A pack that has no scripts gets none, and does not load Lua. */
export async function runtimeFor(pack: CompiledPack): Promise<Runtime | undefined> {
  if (!pack.needsScripts) return undefined;
  const interpreter = await loadInterpreter(createRequire(import.meta.url).resolve("wasmoon/dist/glue.wasm"));
  return { interpreter, guard: wallClockGuard(), now: () => performance.now() };
}

/** What its scripts print goes to standard error. */
export function addPrintingScripts(match: Match, runtime: Runtime | undefined): void {
  if (runtime) addScripts(match, { ...runtime, print: (text) => console.error(oneLine(text)) });
}

/** Loads a pack's scripts, and throws a `PackError` if any fails. */
export async function checkScripts(pack: CompiledPack): Promise<void> {
  const runtime = await runtimeFor(pack);
  const problems = runtime ? scriptProblems(pack, runtime) : [];
  if (problems.length > 0) throw new PackError(problems);
}
