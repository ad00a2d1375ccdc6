import { aimRay } from "../geometry/cast";
import { directionOf } from "../maths/angle";
import { stretch, xOf, yOf } from "../maths/vector";
import { Entities } from "../state/tables";
import { eyesOf } from "./body";

/** Starts a ray from a body's eyes. */
export function aimFromEyes(slot: i32, yaw: i32, pitch: i32, range: i32): void {
  const tilt = directionOf(pitch);
  const level = stretch(directionOf(yaw), xOf(tilt));
  const z = Entities.z[slot] + eyesOf(slot);
  aimRay(Entities.location[slot], Entities.x[slot], Entities.y[slot], z, xOf(level), yOf(level), yOf(tilt), range, 0);
}
