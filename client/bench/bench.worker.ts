// Runs the benchmark on a thread of its own, which the page ends to stop it.
import kernelUrl from "../../dist/kernel.wasm?url";
import { loadKernel } from "../../host/kernel/kernel.ts";
import { download } from "../app/download.ts";
import { runTrials, type Finding } from "./trials.ts";

/** The last has `ended`. */
export interface BenchNote extends Finding {
  readonly ended?: "done" | "failed";
  readonly reason?: string;
}

function tell(note: BenchNote): void {
  postMessage(note);
}

async function run(most: number): Promise<void> {
  const kernel = await loadKernel(await download(kernelUrl, "kernel"));
  for (const finding of runTrials(kernel, most)) tell(finding);
}

addEventListener("message", ({ data }: MessageEvent<number>) => {
  run(data).then(
    () => tell({ ended: "done" }),
    (error: Error) => tell({ ended: "failed", reason: error.message }),
  );
});
