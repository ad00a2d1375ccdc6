import type { FromRoom } from "../net/protocol.ts";
import { restoreState, type PackedState } from "../net/state.ts";
import type { GameEvent } from "../simulation/events.ts";
import type { Simulation } from "../simulation/simulation.ts";

/** A replica that falls further behind than this takes a new state instead of catching up. */
export const MAX_BACKLOG_TICKS = 300;

type Tick = Omit<FromRoom<"tick">, "type">;

/** A client's confirmed copy of the game. It runs the room's ticks in order, and checks each against its hash. */
export class Replica {
  /** The last tick whose hash agreed with the room's, and that hash. */
  confirmed = { tick: 0, hash: 0n };
  desyncs = 0;
  /** Whether it can go no further until it is given a state. */
  needsState = true;
  private readonly waiting = new Map<number, Tick>();
  private lastContiguous = 0;

  constructor(readonly simulation: Simulation) {}

  /** The last tick that it could run with what it has. */
  get latestTick(): number {
    return this.needsState ? this.simulation.tick : this.lastContiguous;
  }

  /** Throws a `CheckpointError` for a bad state. */
  restore(state: PackedState): void {
    restoreState(this.simulation, state);
    this.confirmed = { tick: this.simulation.tick, hash: state.hash };
    this.lastContiguous = this.simulation.tick;
    this.needsState = false;
    this.waiting.clear();
  }

  /** Takes ticks in any order, and any number of times. */
  receive(tick: Tick): void {
    if (this.needsState || tick.tick <= this.lastContiguous) return;
    if (tick.tick - this.simulation.tick > MAX_BACKLOG_TICKS) return this.giveUp();
    this.waiting.set(tick.tick, tick);
    while (this.waiting.has(this.lastContiguous + 1)) this.lastContiguous++;
  }

  /** Runs the next tick, if it is here. The events of a tick that disagreed with the room are not given out. */
  step(): GameEvent[] {
    const next = this.waiting.get(this.simulation.tick + 1);
    if (!next) return [];
    this.waiting.delete(next.tick);
    this.simulation.step(next.bundle);
    if (this.simulation.hash() === next.hash) {
      this.confirmed = { tick: next.tick, hash: next.hash };
      return this.simulation.events();
    }
    this.desyncs++;
    this.giveUp();
    return [];
  }

  private giveUp(): void {
    this.needsState = true;
    this.waiting.clear();
  }
}
