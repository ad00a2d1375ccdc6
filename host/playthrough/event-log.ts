import type { EventKind, GameEvent } from "../simulation/events.ts";
import type { Simulation } from "../simulation/simulation.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import { StepFailure } from "./context.ts";

/** An event with what its entity was, since that may be gone by the time a step asks. */
export interface LoggedEvent extends Pick<GameEvent, "kind" | "tick" | "name" | "value" | "player" | "entity"> {
  readonly type: string | undefined;
  readonly authoredId: string | undefined;
}

const MAX_EVENTS = 1_000_000;
const NAMED_BY_TYPE: readonly EventKind[] = ["spawned", "removed", "became"];

/** The events that no step has claimed, oldest first. */
export class EventLog {
  events: LoggedEvent[] = [];

  constructor(private readonly kinds: readonly EventKind[]) {}

  get isWatching(): boolean {
    return this.kinds.length > 0;
  }

  /** Notes the tick that has just run. */
  take(simulation: Simulation, before: Snapshot): void {
    for (const { kind, tick, name, value, player, entity: id } of simulation.events(this.kinds)) {
      const entity = id === 0 ? undefined : (before.entity(id) ?? simulation.snapshot().entity(id));
      const type = NAMED_BY_TYPE.includes(kind) ? name : entity?.type;
      this.events.push({ kind, tick, name, value, player, entity: id, type, authoredId: entity?.authoredId });
    }
    if (this.events.length > MAX_EVENTS)
      throw new StepFailure(`the limit is ${MAX_EVENTS} events between two event steps`);
  }

  /** Drops these, and all from earlier ticks than the last of them. So steps ask for events in their order. */
  claim(claimed: readonly LoggedEvent[]): void {
    const [taken, since] = [new Set(claimed), claimed.at(-1)?.tick ?? 0];
    this.events = this.events.filter((event) => event.tick >= since && !taken.has(event));
  }
}
