import { aimRay } from "../geometry/cast";
import { directionOf } from "../maths/angle";
import { stretch, xOf, yOf } from "../maths/vector";

/** Starts a ray from a point, the way that a body looks. */
export function aimFrom(location: i32, x: i32, y: i32, z: i32, yaw: i32, pitch: i32, range: i32): void {
  const tilt = directionOf(pitch);
  const level = stretch(directionOf(yaw), xOf(tilt));
  aimRay(location, x, y, z, xOf(level), yOf(level), yOf(tilt), range, 0);
}
