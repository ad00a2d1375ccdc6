// The pools of physics. A pack with no rigid type gives them no capacity.
import { MAX_COORDINATE } from "../maths/fixed";
import { NORMAL } from "../maths/triple";
import { entityHandle, integer, poolTable } from "../memory/declare";
import { Joint, MAX_ARM, MAX_ROPE } from "./units";

export const MAX_IMPULSE = 1 << 30;

/** What pushed on the awake bodies in the last tick, from which the next begins. Each tick writes it afresh. */
export namespace Contacts {
  export const table = poolTable("contacts", 1 << 20, 0);
  export const first = entityHandle("first").internal();
  /** None for the world. */
  export const second = entityHandle("second").internal();
  /** Which piece of the world. */
  export const piece = integer<i32>("piece").internal();
  /** For each point: which corner or edge it is, and its push. */
  export const features = integer<u16>("features").times(4).internal();
  export const pushes = integer<i32>("pushes", 0, MAX_IMPULSE).times(4).internal();
  /** Friction along the world's axes, and then about the normal. */
  export const grips = integer<i32>("grips", -MAX_IMPULSE, MAX_IMPULSE).times(4).internal();
}

export namespace Joints {
  export const table = poolTable("joints", 1 << 17, 0);
  /** Never zero while the row is in use. */
  export const first = entityHandle("first");
  /** None for the world. */
  export const second = entityHandle("second");
  export const kind = integer<u8>("kind", 0, Joint.Rope);
  /** Where it holds each body, as x, y and z along that body's axes from its centre. On the world it is a place. */
  export const firstPoint = integer<i32>("firstPoint", -MAX_ARM, MAX_ARM).times(3);
  export const secondPoint = integer<i32>("secondPoint", -MAX_COORDINATE, MAX_COORDINATE).times(3);
  /** A weld's: the quaternion of the second body, as the first sees it. */
  export const turn = integer<i32>("turn", -NORMAL, NORMAL).times(4);
  /** A hinge's pin, along each body's axes. */
  export const firstAxis = integer<i32>("firstAxis", -NORMAL, NORMAL).times(3);
  export const secondAxis = integer<i32>("secondAxis", -NORMAL, NORMAL).times(3);
  /** A rope's. */
  export const length = integer<i32>("length", 0, MAX_ROPE);
  /** The last tick's pull along the world's axes, and then its twist about them. */
  export const impulses = integer<i32>("impulses", -MAX_IMPULSE, MAX_IMPULSE).times(6).internal();
}
