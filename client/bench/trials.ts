// What the benchmark page times: the scenes of `npm run bench`, without their peers.
import type { Kernel } from "../../host/kernel/kernel.ts";
import { CURVE_SIZES, type CurvePoint } from "../../host/scenes/curve.ts";
import { distantGoal, makeField, Roaming, SETTLING_TICKS, type Field } from "../../host/scenes/field.ts";
import { seededRandom } from "../../host/scenes/random.ts";
import { terrainPack } from "../../host/scenes/terrain-pack.ts";
import { formatHash, Simulation } from "../../host/simulation/simulation.ts";

const TIMED_TICKS = 200;
const TICKS_A_TURN = 20;
const JOURNEYS = 200;
/** The parts are timed with this crowd, unless the run ends with a smaller one. */
const STANDARD_CROWD = 10_000;
/** Browsers round their clocks, some to a millisecond, so a part is repeated for this long. */
const LEAST_MS = 150;

export interface CrowdResult extends CurvePoint {
  /** Of the last tick. It is the same on every machine. */
  readonly hash: string;
}

export interface PartsResult {
  readonly entities: number;
  readonly stateBytes: number;
  readonly pathMs: number;
  readonly hashMs: number;
  readonly checkpointMs: number;
  readonly restoreMs: number;
}

export interface Finding {
  /** The crowd that is running, and the share of the whole run that is done. */
  readonly progress?: { readonly entities: number; readonly share: number };
  readonly crowd?: CrowdResult;
  readonly parts?: PartsResult;
}

/** Runs each crowd of up to `most` walkers. */
export function* runTrials(kernel: Kernel, most: number): Generator<Finding> {
  const sizes = CURVE_SIZES.filter((size) => size <= most);
  const work = sizes.reduce((sum, size) => sum + size * (SETTLING_TICKS + TIMED_TICKS), 0);
  let done = 0;
  for (const entities of sizes) {
    const field = makeField(entities);
    const scene = new Roaming(kernel, field);
    let timedMs = 0;
    for (let tick = 0; tick < SETTLING_TICKS + TIMED_TICKS; tick += TICKS_A_TURN) {
      yield { progress: { entities, share: done / work } };
      const startedMs = performance.now();
      for (let step = 0; step < TICKS_A_TURN; step++) scene.step();
      if (tick >= SETTLING_TICKS) timedMs += performance.now() - startedMs;
      done += entities * TICKS_A_TURN;
    }
    yield { crowd: { entities, ms: timedMs / TIMED_TICKS, hash: formatHash(scene.crowd.hash) } };
    if (entities === Math.min(most, STANDARD_CROWD)) yield { parts: timeParts(kernel, field, scene.crowd.simulation) };
  }
}

function timeParts(kernel: Kernel, field: Field, simulation: Simulation): PartsResult {
  const random = seededRandom(3);
  const starts = field.starts.slice(0, JOURNEYS);
  const goals = starts.map(([x, y]) => distantGoal(field, { x, y }, random));
  const { queries } = new Simulation(kernel, terrainPack(field));
  const bytes = simulation.checkpoint();
  return {
    entities: field.starts.length,
    stateBytes: bytes.length,
    pathMs: meanMs(() => starts.forEach((start, index) => queries.search(start, goals[index]))) / JOURNEYS,
    hashMs: meanMs(() => simulation.hash()),
    checkpointMs: meanMs(() => simulation.checkpoint(bytes)),
    restoreMs: meanMs(() => simulation.rewind(bytes)),
  };
}

/** It doubles the runs until they take long enough. The earlier batches are the warm-up. */
function meanMs(work: () => unknown): number {
  work();
  for (let runs = 1; ; runs *= 2) {
    const startedMs = performance.now();
    for (let run = 0; run < runs; run++) work();
    const elapsedMs = performance.now() - startedMs;
    if (elapsedMs >= LEAST_MS) return elapsedMs / runs;
  }
}
