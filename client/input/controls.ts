import type { ReadonlySignal } from "@preact/signals";
import type { Point } from "../../host/simulation/queries.ts";
import type { Offer } from "../hud/offers.ts";
import type { Aiming } from "./aiming.ts";
import type { Panner } from "./panner.ts";
import type { Target } from "./picker.ts";
import type { UnitControls } from "./units.ts";

/** How a game is played, as the HUD and the shortcuts know it: by pointing from above, or by steering a body. */
export interface Controls {
  /** What is under the pointer or the crosshair. */
  readonly hovered?: Target;
  readonly aiming?: Aiming;
  /** Whether the last pointer to be used was a finger. */
  readonly touch: boolean;
  /** Whether the next click is the goal of an attack-move. */
  readonly marching?: boolean;
  /** Two corners of the selection box that is being drawn. */
  readonly box?: ReadonlySignal<readonly [Point, Point] | undefined>;
  /** The usable thing under the mouse, and where its top is on the screen. */
  readonly pointedAt?: ReadonlySignal<(Point & { readonly type: number }) | undefined>;
  /** Each is present if this player has a use for it. */
  readonly panner?: Panner;
  readonly units?: UnitControls;
  /** Call it in each frame, once the camera is in place. */
  update(elapsedSeconds: number): void;
  /** Takes an action, or begins to aim it. */
  choose(offer: Offer, by: "key" | "button" | "pad"): void;
  /** What the key for using or for attacking would take. */
  nearest(order: "use" | "chase"): Target | undefined;
  /** Returns whether there was anything. */
  engageNearest(order: "use" | "chase"): boolean;
  /** Places what is previewed, and stays ready for another. */
  confirm(): void;
  /** Returns whether anything was being aimed. */
  cancel(): boolean;
  /** These three return whether they had a use. */
  attackMove?(): boolean;
  stop?(): boolean;
  lookHome?(): boolean;
  /** Selects a control group. If it is selected already, the camera goes to it. */
  recall?(digit: string, adding?: boolean): void;
}
