import type { EventKind, GameEvent } from "../simulation/events.ts";

/** If nobody drains the events, the oldest are lost. */
export const MAX_QUEUED_EVENTS = 1 << 16;

/** What a player sees and hears is given out as soon as it is predicted. All else waits until it is certain. */
export const PREDICTED_KINDS: readonly EventKind[] = [
  "spawned",
  "removed",
  "became",
  "arrived",
  "swung",
  "damaged",
  "healed",
  "killed",
  "respawned",
  "used",
  "acted",
  "sound",
  "particles",
];

/** A rollback can give a new entity another id, so these are told apart without it. */
const ANONYMOUS_KINDS: readonly EventKind[] = ["spawned", "removed", "sound", "particles"];

interface Guesses {
  /** The ticks of the events that were given out and are not yet confirmed. */
  readonly ticks: number[];
  /** How many of them the present prediction has come to again. */
  repeated: number;
}

/**
 * Gives each event out once, however often its tick is simulated. A rollback may move an event by a tick or two, or
 * change its place or amount, so events of one sort are counted and not compared.
 */
export class EventQueue {
  private events: GameEvent[] = [];
  private readonly guesses = new Map<string, Guesses>();

  drain(): GameEvent[] {
    return this.events.splice(0);
  }

  addPredicted(events: readonly GameEvent[]): void {
    for (const event of events) {
      const sort = sortOf(event);
      const guesses = this.guesses.get(sort) ?? { ticks: [], repeated: 0 };
      this.guesses.set(sort, guesses);
      if (guesses.repeated++ < guesses.ticks.length) continue;
      guesses.ticks.push(event.tick);
      this.give(event);
    }
  }

  addConfirmed(events: readonly GameEvent[]): void {
    for (const event of events) {
      const guesses = this.guesses.size > 0 ? this.guesses.get(sortOf(event)) : undefined;
      if (guesses?.ticks.shift() === undefined) this.give(event);
      else guesses.repeated = Math.max(0, guesses.repeated - 1);
    }
  }

  /** Call it when the prediction goes back to the confirmed state. */
  rewind(): void {
    for (const guesses of this.guesses.values()) guesses.repeated = 0;
  }

  /** Stops waiting for what was predicted for this tick or earlier: it never happened. */
  expire(tick: number): void {
    for (const [sort, guesses] of this.guesses) {
      while (guesses.ticks.length > 0 && guesses.ticks[0] <= tick) guesses.ticks.shift();
      guesses.repeated = Math.min(guesses.repeated, guesses.ticks.length);
      if (guesses.ticks.length === 0) this.guesses.delete(sort);
    }
  }

  private give(event: GameEvent): void {
    this.events.push(event);
    if (this.events.length > MAX_QUEUED_EVENTS) this.events = this.events.slice(-MAX_QUEUED_EVENTS / 2);
  }
}

function sortOf({ kind, name, player, entity }: GameEvent): string {
  return `${kind} ${player} ${ANONYMOUS_KINDS.includes(kind) ? 0 : entity} ${name}`;
}
