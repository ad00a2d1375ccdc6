// What the tools have in common.
import type { Ray } from "three";
import type { BuildingIntent } from "../../host/building/intents.ts";
import type { Prop, Props } from "../crowd/props.ts";
import type { Control } from "./bindings.ts";
import type { Rigging } from "./rigging.ts";
import type { Surface, Surroundings } from "./siting.ts";

/** What the player's hands do in one frame. */
export interface Handling {
  readonly held: ReadonlySet<Control>;
  /** Those that have just gone down. */
  readonly pressed: ReadonlySet<Control>;
  /** Radians that the view would turn by. */
  readonly right: number;
  readonly up: number;
  /** Notches of the wheel, away from the player. */
  readonly wheel: number;
  /** A finger cannot be spared to hold a button, so a tap starts what holding would, and another ends it. */
  readonly taps: boolean;
  readonly seconds: number;
}

/** What the player sees in one frame. */
export interface Sight extends Surroundings {
  readonly props: readonly Prop[];
  readonly all: Props;
  /** Through the crosshair, from level with the eyes. */
  readonly ray: Ray;
  readonly yaw: number;
  /** What is under the crosshair, within reach or a little beyond. */
  readonly surface?: Surface;
  readonly prop?: Prop;
  readonly rigging: Rigging;
  /** The row of the player's body. */
  readonly body: number;
  readonly seconds: number;
}

/** The game, as a tool needs it. */
export interface Workplace {
  readonly reach: number;
  /** About how long it takes for an intent to show. */
  readonly delaySeconds: number;
  send(intent: BuildingIntent): void;
  /** The kernel's reason to refuse it. */
  refusal(intent: BuildingIntent): string | undefined;
}

export interface Prompt {
  readonly control: Control;
  readonly text: string;
  /** For a finger's button. */
  readonly label: string;
  readonly on?: boolean;
}

export interface Tool {
  /** What its controls would do just now. */
  readonly prompts: readonly Prompt[];
  /** Why the primary control would do nothing. */
  readonly refusal?: string;
  /** Whether it has the wheel, and whether it has the turns that the view would make. */
  readonly holding?: boolean;
  readonly turning?: boolean;
  /** Call it before the game is updated. It acts on what was last seen. */
  handle(handling: Handling): void;
  /** Call it once the camera is in place, before the stage is drawn. */
  see(sight: Sight): void;
  /** Gives up whatever it has begun. Returns whether there was anything. */
  cancel(): boolean;
}

export const ACCEPTED = "#5dff8a";
export const REFUSED = "#ff4a3d";
export const OUTLINE_CELLS = 0.012;
