import { StateView } from "../kernel/checkpoint.ts";
import { RowFinder } from "../simulation/row-finder.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { Snapshot } from "../simulation/snapshot.ts";

const finders = new WeakMap<Simulation, RowFinder>();

/** Reads the state where it lies, so it costs the same in a world of any size. It is good only until the next tick. */
export function liveView({ tables, memory }: Simulation): StateView {
  return new StateView(tables, memory, true);
}

/** The same, as a snapshot. Whatever might keep it must be given a real one. */
export function glance(simulation: Simulation): Snapshot {
  const finder = finders.get(simulation) ?? new RowFinder();
  finders.set(simulation, finder);
  return new Snapshot(simulation.pack, simulation.tick, liveView(simulation), finder);
}
