import type { Kernel } from "../../host/kernel/kernel.ts";
import { makeField, Roaming, SETTLING_TICKS } from "../../host/scenes/field.ts";
import { measure } from "../../host/scenes/measure.ts";
import { Simulation } from "../../host/simulation/simulation.ts";
import { figure, median, type Row } from "../report.ts";

const TURNS = 41;
const RUNS = 10;
/** Enough for the code to be compiled. */
const WARM_UP_RUNS = 1000;
const TARGET = 2;

interface Path {
  readonly work: string;
  readonly run: () => unknown;
  /** Absent where the path does more than copy. */
  readonly target?: number;
}

/** Each way of copying the crowd benchmark's state takes turns with one `Uint8Array.set` of as many bytes. */
export function benchCheckpoint(kernel: Kernel): Row[] {
  const scene = new Roaming(kernel, makeField(10_000));
  for (let tick = 0; tick < SETTLING_TICKS; tick++) scene.step();
  const { simulation } = scene.crowd;
  const twin = new Simulation(kernel, simulation.pack);
  const [bytes, from, to] = [0, 1, 2].map(() => simulation.checkpoint());
  const size = figure(bytes.length / 2 ** 20, " MiB");
  const paths: Path[] = [
    { work: `A checkpoint of 10,000 walkers, ${size}`, run: () => simulation.checkpoint(bytes), target: TARGET },
    { work: "Restoring it", run: () => twin.rewind(bytes), target: TARGET },
    { work: "Both at once, as a rollback does", run: () => twin.copyFrom(simulation), target: TARGET },
    { work: "A checkpoint into fresh memory, as for a snapshot", run: () => simulation.checkpoint() },
    { work: "Restoring one from outside, with every value checked", run: () => twin.restore(bytes) },
  ];
  for (const { run, target } of paths) if (target !== undefined) measure({ run }, WARM_UP_RUNS);
  return paths.map(({ work, run, target }) => {
    const sides = [run, () => to.set(from)];
    const turns = Array.from({ length: TURNS }, () => sides.map((side) => measure({ run: side }, RUNS).meanMs));
    // A turn is so short that one interruption would swamp a mean.
    const [ours, peer] = [0, 1].map((side) => median(turns.map((turn) => turn[side])));
    return {
      work,
      ours: figure(ours, " ms"),
      peer: figure(peer, " ms, a plain copy"),
      result: figure(ours / peer, " copies"),
      target: target === undefined ? undefined : { text: `at most ${target}`, met: ours <= target * peer },
    };
  });
}
