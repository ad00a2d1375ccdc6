import type { EventKind, GameEvent } from "../simulation/events.ts";
import type { Snapshot } from "../simulation/snapshot.ts";

/** Something that the pack asked for and the kernel could not do. The game goes on. */
export interface Fault {
  readonly message: string;
  readonly firstTick: number;
  count: number;
}

export const FAULT_KINDS: readonly EventKind[] = ["ruleFailed", "full"];

const FULL: Readonly<Record<string, string>> = {
  rules: "a tick had more rules to run than it can hold",
  events: "a tick had more events than it can hold",
};

/** Collects failed rules and full pools. One that repeats, as a rule on a timer does, is counted and told once. */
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
      const message = describe(event, state);
      const fault = this.byMessage.get(message) ?? { message, firstTick: event.tick, count: 0 };
      this.byMessage.set(message, fault);
      if (fault.count++ === 0) fresh.push(fault);
    }
    return fresh;
  }
}

function describe({ kind, name, entity }: GameEvent, state: () => Snapshot): string {
  if (kind === "full") return FULL[name] ?? `there is no room for more ${name}; see game.capacity.${name}`;
  const type = state().entity(entity)?.type;
  return `a rule${type === undefined ? "" : ` of "${type}"`} failed: ${name}`;
}
