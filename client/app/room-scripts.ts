// Lua in single player's worker. Only a pack that has scripts loads this.
import wasmUrl from "wasmoon/dist/glue.wasm?url";
import { ticksPerSecond, type CompiledPack } from "../../host/pack/compiled.ts";
import type { Match } from "../../host/room/match.ts";
import { loadInterpreter } from "../../host/scripts/interpreter.ts";
import { addScripts } from "../../host/scripts/scripts.ts";
import type { ScriptNote, StuckScript } from "./watchdog.ts";

const CHECKPOINT_EVERY_SECONDS = 5;

/** Gives a way to add the scripts to a match. Nothing in a worker can cut them off, so the page is told what runs. */
export async function prepareScripts(
  pack: CompiledPack,
  stuck: readonly StuckScript[],
): Promise<(match: Match) => void> {
  const interpreter = await loadInterpreter(new URL(wasmUrl, location.href).href);
  const barred = stuck.filter(({ fingerprint }) => fingerprint === pack.fingerprint).map(({ path }) => path);
  const guard = (path: string, work: () => void): void => {
    tell({ running: { path, fingerprint: pack.fingerprint } });
    try {
      work();
    } finally {
      tell({ running: false });
    }
  };
  return (match) => {
    addScripts(match, { interpreter, guard, barred, now: () => performance.now(), print: console.log });
    keepCheckpoints(match);
  };
}

/** It comes after the scripts, so that each checkpoint has their commands. A load changes the tick, and gets one at once. */
function keepCheckpoints(match: Match): void {
  let expected: number | undefined;
  const ticked = (): void => {
    const { tick } = match.simulation;
    const isDue = tick !== expected || tick % (CHECKPOINT_EVERY_SECONDS * ticksPerSecond(match.pack)) === 0;
    if (isDue) tell({ checkpoint: match.save() });
    expected = tick + 1;
  };
  match.addSource({ name: "the keeping of checkpoints", ticked });
}

function tell(note: ScriptNote): void {
  postMessage(note);
}
