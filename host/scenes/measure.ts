import { Bench } from "tinybench";
import type { Point } from "../simulation/queries.ts";
import { TICKS_PER_SECOND, WALKER_SPEED } from "./terrain-pack.ts";

export interface Timing {
  readonly meanMs: number;
  readonly p99Ms: number;
}

export interface Timed {
  /** The work to time. */
  run(): void;
  /** Work before each run that is not timed. */
  prepare?(): void;
}

/** Runs work an exact number of times, so that a scene is in the same state on a fast machine as on a slow one. */
export function measure(timed: Timed, runs: number): Timing {
  const bench = new Bench({ time: 0, iterations: runs, warmup: false, throws: true });
  bench.add("work", () => timed.run(), { async: false, beforeEach: () => timed.prepare?.() });
  const [{ result }] = bench.runSync();
  if (result.state !== "completed") throw new Error(`the benchmark is ${result.state}`);
  return { meanMs: result.latency.mean, p99Ms: result.latency.p99 };
}

/** The share of walkers that went at least half as far as their speed allows, between two moments some ticks apart. */
export function advancingShare(before: readonly Point[], after: readonly Point[], ticks: number): number {
  const least = (WALKER_SPEED / TICKS_PER_SECOND / 2) * ticks;
  const advanced = after.filter(({ x, y }, index) => Math.hypot(x - before[index].x, y - before[index].y) >= least);
  return advanced.length / after.length;
}
