import type { BuildingEventKind } from "../building/events.ts";
import type { ItemEventKind } from "../inventory/intents.ts";
import type { KernelSchema } from "../kernel/schema.ts";
import { idsOf, ONE, type KernelPack } from "../pack/compiled.ts";
import type { ProgressEventKind } from "../progress/commands.ts";
import type { EntityId, PlayerId } from "./commands.ts";

export type EventKind =
  | BuildingEventKind
  | ItemEventKind
  | ProgressEventKind
  | "joined"
  | "left"
  /** A command was not legal. `name` is the reason. */
  | "refused"
  /** A pool had no room. `name` is the pool. */
  | "full"
  /** A rule was ended early for `entity`. `name` is the reason. */
  | "ruleFailed"
  /** `name` is the type, here and in the next two. */
  | "spawned"
  | "removed"
  | "became"
  | "arrived"
  /** `entity` began strike number `value` of its combo, at `other`. */
  | "swung"
  /** `entity` lost `value` health to `other`. */
  | "damaged"
  | "healed"
  | "killed"
  | "respawned"
  /** `other` used `entity`. */
  | "used"
  /** `player` took the action `name`. */
  | "acted"
  | "sound"
  | "particles"
  /** A rule's `event` operation, with its `name` and `value`. */
  | "signal"
  /** A rule spawned the local type `name`, which lasts `value` ticks, or for ever if that is zero. */
  | "decorated"
  /** `entity` went into, or out of, the zone `name`. */
  | "entered"
  | "exited"
  /** `player` came to `location` or left it. Its first visitor, or being kept running, brings a `firstVisit` too. */
  | "firstVisit"
  | "visited"
  | "departed"
  /** `location` is now in the world mode `name`. */
  | "modeChanged"
  /** The alarm of `location` whose key is `value` rang. */
  | "alarm"
  /** `player` gained or lost `value` of the item `name`. */
  | "itemGained"
  | "itemLost"
  | "itemUsed"
  /** `name` is a quest, or QUEST.OBJECTIVE. */
  | "questUnlocked"
  | "questCompleted"
  | "questFailed"
  /** The message or reply `name` was sent. */
  | "message"
  /** `player` reached the line, or took the choice, `name`. */
  | "said"
  | "chose"
  | "cutsceneBegan"
  | "cutsceneEnded"
  /** `name` is the stop, here and for the `player` who rode there. */
  | "taxiArrived"
  | "rode"
  /**
   * A hitscan shot by `entity` ended at `x`, `y` and a height of `value` 65,536ths of a cell. `name` is "air", "world"
   * or "body", and that body is `other`.
   */
  | "shot";

/** Something that happened in a tick. An id is zero where the kind has no such party. */
export interface GameEvent {
  readonly kind: EventKind;
  readonly tick: number;
  readonly entity: EntityId;
  readonly other: EntityId;
  readonly player: PlayerId;
  readonly name: string;
  readonly value: number;
  readonly location: string;
  readonly x: number;
  readonly y: number;
}

export const EVENT_WORDS = 9;

/** Turns the kernel's event records into values: all of them, or those of some kinds. */
export function decodeEvents(
  schema: KernelSchema,
  pack: KernelPack,
  tick: number,
  words: Int32Array,
  kinds?: readonly string[],
): GameEvent[] {
  const wanted = schema.events.map(({ name }) => kinds?.includes(name) ?? true);
  const events: GameEvent[] = [];
  const locations = idsOf(pack, "locations");
  for (let at = 0; at < words.length; at += EVENT_WORDS) {
    if (!wanted[words[at]]) continue;
    const { name: kind, names } = schema.events[words[at]];
    const choices = names === "reasons" ? schema.reasons : idsOf(pack, names);
    events.push({
      kind: kind as EventKind,
      tick,
      entity: words[at + 1],
      other: words[at + 2],
      player: words[at + 3],
      name: choices[words[at + 4]] ?? "",
      value: words[at + 5],
      location: locations[words[at + 6]] ?? "",
      x: words[at + 7] / ONE,
      y: words[at + 8] / ONE,
    });
  }
  return events;
}
