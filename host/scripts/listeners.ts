// The callbacks that scripts have registered, and which of them hear an event.
import { idsOf, LIMBO, packValue, type KernelPack } from "../pack/compiled.ts";
import type { EventKind, GameEvent } from "../simulation/events.ts";
import { idIn, oneOf, ScriptError, text, type Table } from "./arguments.ts";
import type { Value } from "./values.ts";

/** The event that each kind of callback hears, and what its id names. */
export const CALLBACKS = {
  init: ["firstVisit"],
  enter: ["visited"],
  exit: ["departed"],
  arrive: ["arrived", "who"],
  use: ["used", "who"],
  death: ["killed", "who"],
  enterZone: ["entered", "zones"],
  exitZone: ["exited", "zones"],
  timer: ["alarm", "timer"],
  signal: ["signal", "signals"],
  unlock: ["questUnlocked", "quests"],
  complete: ["questCompleted", "quests"],
  fail: ["questFailed", "quests"],
  choice: ["chose", "choices"],
} as const satisfies Record<string, readonly [EventKind, (Table | "who" | "timer")?]>;

export type CallbackKind = keyof typeof CALLBACKS;

export interface Listener {
  /** What the sandbox knows its function by. */
  readonly number: number;
  readonly subject?: Table | "who" | "timer";
  readonly id?: string;
  readonly location?: string;
  /** Where its function is written. */
  readonly file: string;
  readonly line: number;
}

/** What an event's entity is, or was. */
export interface Identity {
  readonly placement?: string;
  readonly type?: string;
}

/** FNV-1a. A save holds a timer by this, so it can never change. */
export function timerKey(name: string): number {
  return new TextEncoder().encode(name).reduce((key, byte) => Math.imul(key ^ byte, 0x01000193), 0x811c9dc5 | 0);
}

export class Listeners {
  /** Whether any hears of an entity, which may be gone by then. */
  followEntities = false;
  private readonly byKind = new Map<EventKind, Listener[]>();
  private readonly timerNames = new Map<number, string>();
  private count = 0;

  constructor(private readonly pack: KernelPack) {}

  get kinds(): EventKind[] {
    return [...this.byKind.keys()];
  }

  /** Gives its number. */
  add(kind: CallbackKind, given: Value, place: Pick<Listener, "location" | "file" | "line">): number {
    const [event, subject]: readonly [EventKind, Listener["subject"]?] = CALLBACKS[kind];
    const id = given === undefined && subject !== "timer" ? undefined : this.checked(kind, subject, given);
    const others = this.byKind.get(event) ?? [];
    others.push({ ...place, number: ++this.count, subject, id });
    this.byKind.set(event, others);
    this.followEntities ||= subject === "who";
    return this.count;
  }

  /** The names of the timers that something hears in a location. */
  timersIn(location: string): string[] {
    const heard = this.byKind.get("alarm")?.filter((listener) => (listener.location ?? location) === location);
    return [...new Set(heard?.flatMap(({ id }) => id ?? []))];
  }

  /** In the order in which they were added. Quests belong to no location. */
  hearing(event: GameEvent, { placement, type }: Identity): Listener[] {
    const name = this.nameOf(event);
    return (this.byKind.get(event.kind) ?? []).filter(
      ({ location = event.location, subject, id }) =>
        (location === event.location || subject === "quests") &&
        (id === undefined || (subject === "who" ? id === placement || id === type : id === name)),
    );
  }

  nameOf(event: GameEvent): string | undefined {
    return event.kind === "alarm" ? this.timerNames.get(event.value) : event.name || undefined;
  }

  private checked(kind: CallbackKind, subject: Listener["subject"], given: Value): string {
    const { pack } = this;
    if (subject === undefined) throw new ScriptError("it takes only a function");
    if (subject === "timer") return this.timer(text("timer's name", given));
    if (subject !== "who") return idIn(pack, subject, given);
    const id = oneOf("placement or type", [...idsOf(pack, "placements"), ...idsOf(pack, "types")], given);
    if (kind === "use" && !this.isUsable(id)) throw new ScriptError(`"${id}" has no "used" rule, so nobody can use it`);
    return id;
  }

  private isUsable(id: string): boolean {
    const { pack } = this;
    const placement = idsOf(pack, "placements").indexOf(id);
    const types = [
      idsOf(pack, "types").indexOf(id),
      placement < 0 ? -1 : packValue(pack, "placements", "type", placement),
    ];
    return types.some((type) => packValue(pack, "types", "onUsed", type) !== 0);
  }

  private timer(name: string): string {
    const twin = this.timerNames.get(timerKey(name)) ?? name;
    if (twin !== name) throw new ScriptError(`the timers "${twin}" and "${name}" would be saved alike; rename one`);
    this.timerNames.set(timerKey(name), name);
    return name;
  }
}

export function presentIn(location: string): string | undefined {
  return location === LIMBO ? undefined : location;
}
