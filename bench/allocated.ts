import type { HeapProfiler } from "node:inspector";
import { Session } from "node:inspector/promises";

/** One allocation is sampled in about this many bytes. */
const SAMPLING_BYTES = 1024;

export interface Allocated {
  readonly heap: number;
  readonly buffers: number;
}

/**
 * The mean bytes that a run allocates, kept or not: on the heap by sampling, and in array buffers by what they grow by
 * in each run. A run during which older buffers are freed counts too little, so leave runs short.
 */
export async function allocatedBy(run: () => void, runs: number): Promise<Allocated> {
  const session = new Session();
  session.connect();
  const collected = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  await session.post("HeapProfiler.startSampling", { samplingInterval: SAMPLING_BYTES, ...collected });
  let buffers = 0;
  for (let done = 0; done < runs; done++) {
    const before = process.memoryUsage().arrayBuffers;
    run();
    buffers += Math.max(0, process.memoryUsage().arrayBuffers - before);
  }
  const { profile } = await session.post("HeapProfiler.stopSampling");
  session.disconnect();
  return { heap: bytesUnder(profile.head) / runs, buffers: buffers / runs };
}

function bytesUnder({ selfSize, children }: HeapProfiler.SamplingHeapProfileNode): number {
  return children.reduce((sum, child) => sum + bytesUnder(child), selfSize);
}
