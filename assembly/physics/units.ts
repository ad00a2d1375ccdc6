// What the state's columns for rigid bodies hold.
import { ONE } from "../maths/fixed";

/** In cells a second, and in radians a second. No body goes more than four cells in a tick, either. */
export const MAX_SPEED = 64 * ONE;
export const MAX_SPIN = 64 * ONE;
/** How far a joint's point may be from the centre of its body, along each axis, and how long a rope may be. */
export const MAX_ARM = 32 * ONE;
export const MAX_ROPE = 64 * ONE;

export enum Rigid {
  None,
  Awake,
  /** This and the rest hold still, and cost a tick nothing. */
  Asleep,
  Frozen,
  /** Welded, directly or through others, to the world or to a frozen body. */
  Anchored,
}

export enum Joint {
  None,
  Weld,
  Hinge,
  Rope,
}
