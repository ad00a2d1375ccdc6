// Working columns for a batch of meetings: pairs of movers that are near enough to mind each other.
import { ONE, UNIT } from "../maths/fixed";
import { scratch } from "../memory/scratch";

/** The gap at which two bodies begin to mind each other. It is a quarter of a cell, and also a whole fraction. */
export const LOOK = UNIT;
/** Overlaps smaller than this are left alone, so that a crowd comes to rest. */
export const SLACK = ONE / 32;

/** Few enough for all the columns to stay in the nearest cache. */
export const MOST_MEETINGS = 128;

export namespace Meetings {
  /** The direction from the first mover to the second. */
  export const towards = scratch<i32>(MOST_MEETINGS);
  /** Between their centres, and between their edges. */
  export const distance = scratch<i32>(MOST_MEETINGS);
  export const gap = scratch<i32>(MOST_MEETINGS);
  /** The first one's share of getting the two apart. */
  export const share = scratch<i32>(MOST_MEETINGS);
  // The rest are worked out from those.
  /** All ones if their headings are opposed. */
  export const oncoming = scratch<i32>(MOST_MEETINGS);
  /** How much nearer each may come in this tick. */
  export const room = scratch<i32>(MOST_MEETINGS);
}

/** A meeting's first mover has the same row here, and its second has this much more. */
export const SECOND = MOST_MEETINGS;

export namespace Sides {
  /** Its place in `movers`. */
  export const mover = scratch<i32>(2 * MOST_MEETINGS);
  export const heading = scratch<i32>(2 * MOST_MEETINGS);
  export const flags = scratch<i32>(2 * MOST_MEETINGS);
  /** What it adds to its mover's `dx`, `dy` and `veer`, and how hard it brakes. */
  export const reaction = scratch<v128>(2 * MOST_MEETINGS);
}
