// What can be asked of a game.
import type { BuildingIntent } from "../building/intents.ts";
import type { ItemIntent } from "../inventory/intents.ts";
import type { ProgressIntent } from "../progress/commands.ts";

/** A spawn serial. It is never reused, and never zero. */
export type EntityId = number;
/** From 1 to the pack's player capacity. */
export type PlayerId = number;

/** The entities that an order is for. Without them it is for the player's own body. */
interface Ordered {
  readonly entities?: readonly EntityId[];
}

/** What a player may ask for. Positions are in cells. */
export type Intent =
  | ({ readonly kind: "move"; readonly x: number; readonly y: number } & Ordered)
  /** Walks there, and fights whatever comes into view on the way. */
  | ({ readonly kind: "attackMove"; readonly x: number; readonly y: number } & Ordered)
  | ({ readonly kind: "stop" } & Ordered)
  | ({ readonly kind: "face"; readonly x: number; readonly y: number } & Ordered)
  /** Follows the target, and attacks it if it is an enemy. */
  | ({ readonly kind: "chase"; readonly target: EntityId } & Ordered)
  /** Walks up to the target and uses it. */
  | ({ readonly kind: "use"; readonly target: EntityId } & Ordered)
  | ActIntent
  | { readonly kind: "useItem"; readonly item: string }
  /**
   * Answers the line that is being said with one of its choices, from one up. Without one, it goes on from a line that
   * offers none.
   */
  | { readonly kind: "choose"; readonly line: string; readonly choice?: number }
  | { readonly kind: "endTalk" }
  /** Stops watching a cutscene. It ends when nobody is. */
  | { readonly kind: "skip" }
  | { readonly kind: "dismissHint"; readonly hint: string }
  | { readonly kind: "readChat"; readonly speaker: string }
  | { readonly kind: "reply"; readonly message: string }
  | { readonly kind: "callTaxi" }
  | { readonly kind: "ride"; readonly stop: string }
  /** Brings back a body that lies dead until then. */
  | { readonly kind: "retry" }
  | BuildingIntent
  | ItemIntent
  | ProgressIntent
  | InputIntent;

/** One tick of direct control. What is left out is zero. */
export interface InputIntent {
  readonly kind: "input";
  /** From 0 to 65,535. The state holds the latest that was applied. */
  readonly sequence: number;
  /** From -1 to 1. A positive `strafe` is to the right. */
  readonly forward?: number;
  readonly strafe?: number;
  /** In radians: from +x towards +y, and upwards from level. */
  readonly yaw?: number;
  readonly pitch?: number;
  /** A sum of `Buttons`. */
  readonly buttons?: number;
  /** The tick that the sender was drawing others at. A shot is judged by where they were then. */
  readonly seenTick?: number;
}

export interface ActIntent {
  readonly kind: "act";
  readonly action: string;
  readonly x?: number;
  readonly y?: number;
  readonly target?: EntityId;
  /** For an action that offers several types. */
  readonly type?: string;
}

/** What only the authority may ask for. A location that is left out is the pack's first. */
export type Privileged =
  | {
      readonly kind: "spawn";
      readonly type: string;
      readonly location?: string;
      readonly x: number;
      readonly y: number;
    }
  | { readonly kind: "remove"; readonly target: EntityId }
  | {
      readonly kind: "teleport";
      readonly target: EntityId;
      readonly location?: string;
      readonly x: number;
      readonly y: number;
    }
  | {
      readonly kind: "setCells";
      readonly location?: string;
      readonly x: number;
      readonly y: number;
      readonly width: number;
      readonly height: number;
      readonly blocked: boolean;
    }
  | { readonly kind: "setMode"; readonly location?: string; readonly mode: number }
  | { readonly kind: "keepRunning"; readonly location?: string; readonly running: boolean }
  | { readonly kind: "setVariable"; readonly variable: string; readonly value: number }
  | { readonly kind: "setPlayerVariable"; readonly variable: string; readonly player: PlayerId; readonly value: number }
  | {
      readonly kind: "setLocationVariable";
      readonly variable: string;
      readonly location?: string;
      readonly value: number;
    }
  | { readonly kind: "setEntityVariable"; readonly variable: string; readonly target: EntityId; readonly value: number }
  /** A negative count takes. */
  | { readonly kind: "give"; readonly item: string; readonly player: PlayerId; readonly count: number }
  /** `quest` may be QUEST.OBJECTIVE. The rules that this and the next set off run for `player`. */
  | {
      readonly kind: "changeQuest";
      readonly quest: string;
      readonly player?: PlayerId;
      readonly change: "unlock" | "complete" | "fail" | "activate";
    }
  | { readonly kind: "sendMessage"; readonly message: string; readonly player?: PlayerId }
  | { readonly kind: "showHint"; readonly hint: string; readonly player: PlayerId }
  | { readonly kind: "talk"; readonly dialogue: string; readonly player: PlayerId; readonly target?: EntityId }
  | { readonly kind: "playCutscene"; readonly cutscene: string; readonly player?: PlayerId; readonly location?: string }
  /** Runs one of the pack's functions. `self` is the target, with the player's body as `other`, or else that body. */
  | {
      readonly kind: "call";
      readonly function: string;
      readonly player?: PlayerId;
      readonly location?: string;
      readonly target?: EntityId;
      readonly amount?: number;
    }
  | { readonly kind: "setPose"; readonly pose: string; readonly target: EntityId }
  | { readonly kind: "setHidden"; readonly target: EntityId; readonly hidden: boolean }
  | { readonly kind: "setZone"; readonly zone: string; readonly on: boolean }
  | { readonly kind: "setArea"; readonly zone: string; readonly blocked: boolean };

/** What the engine itself sends, and the library does not offer. */
type Internal =
  /** `resume` keeps the record of a player who was here before. */
  | { readonly kind: "join"; readonly name: string; readonly bot?: string; readonly resume?: boolean }
  | { readonly kind: "leave" }
  /** With the mod that is placing it. */
  | (Extract<Privileged, { readonly kind: "spawn" }> & { readonly mod?: string })
  /** An `alarm` event, whose value is `key`, comes after that many of the location's ticks. Zero cancels it. */
  | { readonly kind: "setAlarm"; readonly location?: string; readonly key: number; readonly ticks: number };

/** How a room brings a stored character back. assembly/commands/characters.ts gives the meaning of the values. */
export interface Restoration {
  readonly kind: "clearRecord" | "restoreColumn" | "restoreBody" | "reclaim" | "restoreFriend";
  readonly values: readonly number[];
}

export type Command = Intent | Privileged | Internal | Restoration;
