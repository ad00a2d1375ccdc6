// What a database holds of a room. It is all plain JSON, by stable id, so it outlives a change of pack or engine.
import type { EntityId, PlayerId } from "../simulation/commands.ts";
import type { GameEvent } from "../simulation/events.ts";

/** Who somebody is, across connections and rooms. The host only compares these. */
export type Identity = string;

/** What was a deleted person's goes to an identity that starts so, which is nobody's. */
export const DELETED = "deleted:";

export type Scalar = number | string | null;
/** A column's value in one row: one, several, or one for each id of a pack table. Or else whole rows. */
export type Field = Scalar | readonly Scalar[] | Readonly<Record<string, Scalar>> | readonly Fields[];
/** By column. One that is left out is zero. */
export interface Fields {
  readonly [column: string]: Field;
}

/** The first lets the second handle their property. */
export type Friendship = readonly [owner: Identity, friend: Identity];

export interface WorldRecord {
  /** `room`, `placements`, `friends`, `location/ID`, `player/ID`, `entity/ID`, `POOL/ID` or `edit/GROUND/STRIP`. */
  readonly key: string;
  readonly fields: Fields;
}

/** With no records it is a new world, which the pack seeds. */
export interface World {
  readonly tick: number;
  readonly records: readonly WorldRecord[];
}

export interface Character {
  readonly name: string;
  /** What they take to every room of the game: variables, items, hints and progress. */
  readonly shared: Fields;
  /** What they have in one room, such as their place. Absent if they have never been there. */
  readonly local?: { readonly record: Fields; readonly body?: Fields };
}

/** Somebody who is let into a room. One with no character is new to the game. */
export interface Visitor {
  readonly identity: Identity;
  readonly character?: Character;
}

export interface CharacterChange {
  readonly identity: Identity;
  /** Absent if they left before they had entered the game, so that what is stored stands. */
  readonly character?: Character;
  /** Whether the room has let go of them, so that another may take them. */
  readonly left: boolean;
}

/** A room at the end of one tick. Taking it costs one copy of the state, and it can be sent to another thread. */
export interface Capture {
  readonly tick: number;
  readonly checkpoint: Uint8Array;
  /** Whose each player's record is. */
  readonly tenants: readonly (readonly [PlayerId, Identity])[];
  /** The owners of entities whose player's id has gone to somebody else. */
  readonly deeds: readonly (readonly [EntityId, Identity])[];
  /** All that the world has, if any has changed since the last capture. */
  readonly friends?: readonly Friendship[];
  /** Those who have come or left since the last capture. */
  readonly characters: readonly CharacterChange[];
  /** Since the last capture, of the kinds that were asked for. */
  readonly events: readonly (GameEvent & { readonly identity?: Identity })[];
}

/** All that has changed since the last commit. It has to be written in one transaction. */
export interface Changes {
  readonly tick: number;
  readonly put: readonly WorldRecord[];
  /** Keys. */
  readonly drop: readonly string[];
  readonly characters: readonly CharacterChange[];
  readonly events: Capture["events"];
}
