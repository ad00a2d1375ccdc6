import type { Kernel } from "../kernel/kernel.ts";
import { ONE } from "../pack/compiled.ts";
import { AUTHORITY, MAX_BUNDLE_WORDS, packCommand, type Command, type PackedCommand } from "../simulation/commands.ts";
import type { Cell } from "../simulation/queries.ts";
import { Simulation } from "../simulation/simulation.ts";
import { terrainPack, type Terrain } from "./terrain-pack.ts";

export interface Walker {
  readonly x: number;
  readonly y: number;
  /** Whether it is still on its way. */
  readonly moving: boolean;
}

/** An order for one walker takes six words of a bundle. */
const COMMANDS_PER_TICK = Math.floor(MAX_BUNDLE_WORDS / 8);

/** The kernel's `Route.Path` and `Route.Field`. */
const WHOLE_ROUTES = [2, 4];

/** Walkers on a map, numbered from 0 in the order of their starts. */
export class Crowd {
  readonly simulation: Simulation;
  /** Of the last tick. */
  hash: bigint;
  private readonly pending: PackedCommand[] = [];

  constructor(kernel: Kernel, terrain: Terrain, starts: readonly Cell[]) {
    this.simulation = new Simulation(kernel, terrainPack(terrain, starts));
    this.hash = this.simulation.hash();
    this.submit({ kind: "keepRunning", running: true });
  }

  submit(command: Command): void {
    this.pending.push(packCommand(this.simulation.pack, AUTHORITY, command));
  }

  send(walker: number, [x, y]: Cell): void {
    this.submit({ kind: "move", x: x + 0.5, y: y + 0.5, entities: [walker + 1] });
  }

  /** A whole game tick: the commands, every system, and the hash. */
  step(): void {
    this.simulation.step(this.pending.splice(0, COMMANDS_PER_TICK));
    this.hash = this.simulation.hash();
  }

  walkers(): Walker[] {
    const snapshot = this.simulation.snapshot();
    const [xs, ys, orders] = ["x", "y", "order"].map((name) => snapshot.column("entities", name));
    return Array.from(xs, (x, row) => ({ x: x / ONE, y: ys[row] / ONE, moving: orders[row] !== 0 }));
  }

  /** For each walker, whether it has been given all of its way. */
  routed(): boolean[] {
    return Array.from(this.simulation.snapshot().column("entities", "route"), (route) => WHOLE_ROUTES.includes(route));
  }
}
