import { placesOfRule } from "../pack/rules/places.ts";
import type { EventKind, GameEvent } from "../simulation/events.ts";
import type { Snapshot } from "../simulation/snapshot.ts";

/** Something that the pack asked for and the kernel could not do. The game goes on. */
export interface Fault {
  readonly message: string;
  readonly firstTick: number;
  count: number;
}

export const FAULT_KINDS: readonly EventKind[] = ["ruleFailed", "full"];

/** A script's error can have other words each time. */
const MAX_DISTINCT = 256;
const MOST_PLACES = 3;
const MORE = `there are more than ${MAX_DISTINCT} different faults, and the rest are only counted`;

const FULL: Readonly<Record<string, string>> = {
  rules: "a tick had more rules to run than it can hold",
  timers: "a location has as many timers running as it can hold",
  searches: "a tick had more bodies to look at than it may; a crowd is piled up, or looks too far",
  events: "a tick had more events than it can hold",
};

/**
 * Collects failed rules, full pools and the errors of scripts. One that repeats, as a rule on a timer does, is counted
 * and told once.
 */
export class Faults {
  private readonly byMessage = new Map<string, Fault>();

  get all(): Fault[] {
    return [...this.byMessage.values()];
  }

  /** Gives the faults that are new. The state is asked for only if a rule has failed. */
  take(events: readonly GameEvent[], state: () => Snapshot): Fault[] {
    const fresh: Fault[] = [];
    for (const event of events) {
      if (!FAULT_KINDS.includes(event.kind)) continue;
      fresh.push(...this.note([describe(event, state)], event.tick));
    }
    return fresh;
  }

  /** The same, for faults that are in words already. */
  note(messages: readonly string[], tick: number): Fault[] {
    return messages.flatMap((given) => {
      const message = this.byMessage.has(given) || this.byMessage.size < MAX_DISTINCT ? given : MORE;
      const fault = this.byMessage.get(message) ?? { message, firstTick: tick, count: 0 };
      this.byMessage.set(message, fault);
      return fault.count++ === 0 ? [fault] : [];
    });
  }
}

function describe({ kind, name, entity, value }: GameEvent, state: () => Snapshot): string {
  if (kind === "full") return FULL[name] ?? `there is no room for more ${name}; see game.capacity.${name}`;
  const snapshot = state();
  const type = snapshot.entity(entity)?.type;
  const places = placesOfRule(snapshot.pack, value).slice(0, MOST_PLACES).join(" or ");
  return `a rule${type === undefined ? "" : ` of "${type}"`} failed: ${name}${places && `, at ${places}`}`;
}
