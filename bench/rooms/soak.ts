import { setTimeout as sleep } from "node:timers/promises";
import { figure, median } from "../report.ts";
import { percent, type Load, type Verdict } from "./load.ts";
import type { BenchServer } from "./server.ts";

const MOST_RATIO = 1.1;
const SAMPLES = 120;
const VISIT_SECONDS = [7, 19, 11, 23, 13];
const MIB = 2 ** 20;

/** Parties come and go in the game's own room, which is never emptied, and in rooms that are created and put away. */
export async function soak(server: BenchServer, { rooms, players }: Load, minutes: number): Promise<Verdict> {
  const endMs = performance.now() + minutes * 60_000;
  let visits = 0;
  const keepVisiting = async (
    lane: number,
    count: number,
    roomOf: () => Promise<string | undefined>,
  ): Promise<void> => {
    for (let turn = lane; performance.now() < endMs; turn++, visits += count) {
      await server.play(await roomOf(), count, VISIT_SECONDS[turn % VISIT_SECONDS.length]);
    }
  };
  const standing = [0, 1].map((lane) => keepVisiting(lane, Math.ceil(players / 2), () => Promise.resolve(undefined)));
  const created = Array.from({ length: rooms - 1 }, (_, lane) =>
    keepVisiting(lane, players, () => server.createRoom()),
  );
  const [samples] = await Promise.all([sampleMemory(server, minutes), ...standing, ...created]);
  const quarters = [0, 1, 2, 3].map((quarter) =>
    median(samples.slice((quarter * SAMPLES) / 4, ((quarter + 1) * SAMPLES) / 4)),
  );
  // The first quarter is for the heaps and caches to fill.
  const ratio = quarters[3] / quarters[1];
  const [metrics, met] = [await server.metrics(), ratio <= MOST_RATIO];
  const [flushes, failures] = [metrics(/^lockstride_flushes_total/), metrics(/^lockstride_flush_failures_total/)];
  const lines = [
    `${visits} visits in ${minutes} minutes, with ${flushes} flushes, of which ${failures} failed`,
    `Median resident memory in each quarter: ${quarters.map((mib) => figure(mib, " MiB")).join(", ")}`,
    `From the second quarter to the last: ${percent(ratio)}; at most +10%: ${met ? "met" : "MISSED"}`,
  ];
  return { lines, met };
}

async function sampleMemory(server: BenchServer, minutes: number): Promise<number[]> {
  const [samples, startMs] = [[] as number[], performance.now()];
  while (samples.length < SAMPLES) {
    await sleep(Math.max(0, startMs + ((samples.length + 1) * minutes * 60_000) / SAMPLES - performance.now()));
    const metrics = await server.metrics();
    const [resident, heap] = [
      metrics(/^process_resident_memory_bytes/) / MIB,
      metrics(/^nodejs_heap_size_used_bytes/) / MIB,
    ];
    if (samples.push(resident) % 6 !== 0) continue;
    console.error(
      `${samples.length} of ${SAMPLES}: ${figure(resident, " MiB")}, with ${figure(heap, " MiB")} of main heap`,
    );
  }
  return samples;
}
