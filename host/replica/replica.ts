import { UNDECIDED, type Tick } from "../net/protocol.ts";
import { restoreState, type PackedState } from "../net/state.ts";
import type { Bundle } from "../simulation/commands.ts";
import type { GameEvent } from "../simulation/events.ts";
import { Simulation } from "../simulation/simulation.ts";

/** A replica that falls further behind than this takes a new state instead of catching up. */
export const MAX_BACKLOG_TICKS = 300;

/** A tick that a replica has run and accepted. */
export interface RanTick {
  readonly bundle: Bundle;
  readonly events: GameEvent[];
}

/** The first tick that went wrong, with the state that it left if that could be had, and what the kernel threw. */
export interface Desync {
  readonly tick: number;
  readonly checkpoint?: Uint8Array;
  readonly fault?: string;
}

export interface ReplicaOptions {
  readonly desynced?: (desync: Desync) => void;
  /** Hears of each tick that it accepts. With this, it also accepts ticks whose hash is still `UNDECIDED`. */
  readonly ran?: (tick: number, hash: bigint) => void;
}

/** A client's confirmed copy of the game. It runs the room's ticks in order, and checks each against its hash. */
export class Replica {
  /** The last tick whose hash agreed with the room's, and that hash. */
  confirmed = { tick: 0, hash: 0n };
  desyncs = 0;
  /** Whether it can go no further until it is given a state. */
  needsState = true;
  private readonly waiting = new Map<number, Tick>();
  /** The hashes of ticks that have run and are undecided. */
  private readonly unjudged = new Map<number, bigint>();
  /** Kept apart from the state, which may be damaged. */
  private lastRun = 0;
  private lastContiguous = 0;
  private used = false;

  constructor(
    /** Each later state replaces it, since damage can lie outside the state too. */
    public simulation: Simulation,
    private readonly options: ReplicaOptions = {},
  ) {}

  /** The last tick that it could run with what it has. */
  get latestTick(): number {
    return this.needsState ? this.lastRun : this.lastContiguous;
  }

  /** Goes to a state, and silently through any ticks `since` it. Throws a `CheckpointError` for a bad state. */
  restore(state: PackedState & { readonly since?: readonly Tick[] }): void {
    const { kernel, pack } = this.simulation;
    // A simulation that has been in use may be damaged without anybody knowing yet.
    const simulation = this.used ? new Simulation(kernel, pack) : this.simulation;
    restoreState(simulation, state);
    this.simulation = simulation;
    this.confirmed = { tick: simulation.tick, hash: state.hash };
    this.lastRun = this.lastContiguous = simulation.tick;
    this.needsState = false;
    this.used = true;
    this.waiting.clear();
    this.unjudged.clear();
    for (const tick of state.since ?? []) {
      this.receive(tick);
      this.step();
    }
  }

  /** Takes ticks in any order, and any number of times. */
  receive(tick: Tick): void {
    if (this.needsState || tick.tick <= this.lastContiguous) return;
    // Whoever calls `step` goes by the state's own tick, and might never call it again.
    if (this.simulation.tick !== this.lastRun) return this.desync(this.lastRun);
    if (tick.tick - this.lastRun > MAX_BACKLOG_TICKS) return this.giveUp();
    this.waiting.set(tick.tick, tick);
    while (this.waiting.has(this.lastContiguous + 1)) this.lastContiguous++;
  }

  /** Runs the next tick. It gives nothing if that is not here, or if it went wrong. */
  step(): RanTick | undefined {
    const next = this.waiting.get(this.lastRun + 1);
    if (!next) return undefined;
    this.waiting.delete(next.tick);
    try {
      this.simulation.step(next.bundle);
      return this.accept(next, this.simulation.hash());
    } catch (error) {
      this.desync(next.tick, error);
      return undefined;
    }
  }

  /** Takes the hash of a tick that came undecided. `stateAt` gives this replica's own checkpoint after a tick. */
  judge(tick: number, hash: bigint, stateAt: (tick: number) => Uint8Array | undefined): void {
    const [waiting, own] = [this.waiting.get(tick), this.unjudged.get(tick)];
    this.unjudged.delete(tick);
    if (waiting) this.waiting.set(tick, { ...waiting, hash });
    else if (own === hash) this.confirmed = { tick, hash };
    else if (own !== undefined) this.desync(tick, undefined, () => stateAt(tick));
  }

  /** For something that was thrown while the state was in use, which is a sign of damage. */
  fail(error: unknown): void {
    if (!this.needsState) this.desync(this.lastRun, error);
  }

  private accept({ tick, hash: expected, bundle }: Tick, hash: bigint): RanTick | undefined {
    if (hash === expected) this.confirmed = { tick, hash };
    else if (expected === UNDECIDED && this.options.ran) this.unjudged.set(tick, hash);
    else return void this.desync(tick);
    const events = this.simulation.events();
    this.options.ran?.(tick, hash);
    this.lastRun = tick;
    return { bundle, events };
  }

  private desync(tick: number, error?: unknown, damage = (): Uint8Array | undefined => this.copyOfDamage()): void {
    let checkpoint: Uint8Array | undefined;
    try {
      const copy = damage();
      // This throws if it cannot be read, which would otherwise come to light only when it is compared.
      if (copy) this.simulation.view(copy);
      checkpoint = copy;
    } catch (cause) {
      error ??= cause;
    }
    this.report({ tick, checkpoint, fault: error instanceof Error ? error.message : undefined });
  }

  private copyOfDamage(): Uint8Array {
    const { tables, memory } = this.simulation;
    const counts = new Uint32Array(memory.buffer, tables[0].address, tables.length);
    const overfull = tables.find(({ capacity }, index) => counts[index] > capacity);
    if (overfull) throw new RangeError(`${overfull.name} has more rows than its capacity`);
    return this.simulation.checkpoint();
  }

  private report(desync: Desync): void {
    this.desyncs++;
    this.giveUp();
    this.options.desynced?.(desync);
  }

  private giveUp(): void {
    this.needsState = true;
    this.waiting.clear();
    this.unjudged.clear();
  }
}
