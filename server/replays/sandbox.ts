import { Worker } from "node:worker_threads";
import { ReplayError } from "../../host/replay/format.ts";
import { UserError } from "../cli/errors.ts";
import { oneLine, type OutputOptions } from "../cli/output.ts";
import { startProgress, type Progress } from "../cli/progress.ts";
import { builtPath } from "../installation.ts";
import type { ReplayOrder, ReplayResult, WorkerMessage } from "./messages.ts";
import { Watchdog, WATCH_EVERY_MS, type TimeLimits } from "./watchdog.ts";

const MAX_HEAP_MIB = 2048;

/** Runs a replay on a thread of its own, and ends that at the limits. It rejects with the cause, for the user. */
export async function runReplay(
  order: Omit<ReplayOrder, "ticksRun">,
  options: TimeLimits & OutputOptions,
): Promise<ReplayResult> {
  const ticksRun = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(builtPath("dist/bin/replay-worker.js"), {
    workerData: { ...order, ticksRun } satisfies ReplayOrder,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MIB },
  });
  let stopWatching: (() => void) | undefined;
  try {
    return await new Promise((resolve, reject) => {
      worker.on("error", (error) => reject(blame(error)));
      worker.on("exit", () => reject(new ReplayError("its thread ended with no result")));
      worker.on("message", (message: WorkerMessage) => {
        if (message.type === "done") return resolve(message.result);
        if (message.type === "refused") return reject(new UserError(oneLine(message.message)));
        const progress = startProgress(options, "ticks", Math.max(message.ticks, 1));
        stopWatching = watch(new Watchdog(options, message.ticks), ticksRun, progress, reject);
      });
    });
  } finally {
    stopWatching?.();
    await worker.terminate();
  }
}

function watch(watchdog: Watchdog, ticksRun: Int32Array, progress: Progress, end: (error: Error) => void): () => void {
  const timer = setInterval(() => {
    const ticks = Atomics.load(ticksRun, 0);
    const fault = watchdog.look(ticks, process.memoryUsage.rss());
    if (fault) end(new ReplayError(fault));
    progress.update(ticks);
  }, WATCH_EVERY_MS);
  return () => {
    clearInterval(timer);
    progress.finish();
  };
}

function blame(error: NodeJS.ErrnoException): Error {
  const isFull = error.code === "ERR_WORKER_OUT_OF_MEMORY";
  return isFull ? new ReplayError(`it needs more than ${MAX_HEAP_MIB} MiB of heap`) : error;
}
