import { MAX_CALL_MS } from "../../host/scripts/limits.ts";

export interface StuckScript {
  /** Of its pack. */
  readonly fingerprint: string;
  readonly path: string;
}

/** What single player's worker says of its scripts. */
export interface ScriptNote {
  readonly running?: StuckScript | false;
  /** A save. */
  readonly checkpoint?: Uint8Array;
}

const CHECKS = 12;

/** Those that this page will not run again. */
export const stuckScripts: StuckScript[] = [];

/** Ends a worker whose script has run for too long. It counts timers and not time, in case the page was frozen. */
export function watchScripts(worker: Worker, ended: (script: StuckScript, checkpoint?: Uint8Array) => void): void {
  let checkpoint: Uint8Array | undefined;
  let timer: number | undefined;
  const watch = (script: StuckScript, checksLeft: number): void => {
    timer = window.setTimeout(() => {
      if (checksLeft > 1) return watch(script, checksLeft - 1);
      worker.terminate();
      stuckScripts.push(script);
      ended(script, checkpoint);
    }, MAX_CALL_MS / CHECKS);
  };
  worker.addEventListener("message", ({ data }: MessageEvent<ScriptNote>) => {
    checkpoint = data.checkpoint ?? checkpoint;
    if (data.running !== undefined) clearTimeout(timer);
    if (data.running) watch(data.running, CHECKS);
  });
}
