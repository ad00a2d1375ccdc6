import type { BenchNote } from "./bench.worker.ts";
import type { CrowdResult, Finding } from "./trials.ts";

/** All that a run has found so far. What it had is kept if it is stopped or fails. */
export interface Run extends Omit<Finding, "crowd"> {
  readonly crowds: readonly CrowdResult[];
  readonly ended?: BenchNote["ended"] | "stopped";
  readonly reason?: string;
}

/** Measures crowds of up to `most` walkers, and shows each step. Gives a way to stop. */
export function startRun(most: number, show: (run: Run) => void): () => void {
  const worker = new Worker(new URL("./bench.worker.ts", import.meta.url), { type: "module" });
  let run: Run = { crowds: [] };
  const update = (change: Partial<Run>): void => {
    if (run.ended) return;
    if (change.ended) worker.terminate();
    show((run = { ...run, ...change }));
  };
  worker.addEventListener("message", ({ data: { crowd, ...rest } }: MessageEvent<BenchNote>) =>
    update(crowd ? { crowds: [...run.crowds, crowd] } : rest),
  );
  worker.addEventListener("error", ({ message }) => update({ ended: "failed", reason: message || "it did not load" }));
  worker.postMessage(most);
  show(run);
  return () => update({ ended: "stopped" });
}
