import type { GameEvent } from "../../host/simulation/events.ts";
import { Simulation } from "../../host/simulation/simulation.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { kernel } from "../support/kernel.ts";
import type { World } from "./world.ts";

/** What really happened, by tick. */
export interface Truth {
  readonly hashes: readonly bigint[];
  readonly events: readonly (readonly GameEvent[])[];
  readonly snapshots: ReadonlyMap<number, Snapshot>;
}

/** Runs a room's bundles in a simulation that no network has touched. */
export function replay({ seed, pack, bundles }: World, snapshotTicks: readonly number[]): Truth {
  const simulation = new Simulation(kernel, pack, seed);
  const truth = { hashes: [simulation.hash()], events: [[]] as GameEvent[][], snapshots: new Map<number, Snapshot>() };
  for (const bundle of bundles) {
    simulation.step(bundle);
    truth.hashes.push(simulation.hash());
    truth.events.push(simulation.events());
    if (snapshotTicks.includes(simulation.tick)) truth.snapshots.set(simulation.tick, simulation.snapshot());
  }
  return truth;
}
