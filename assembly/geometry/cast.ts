// Rays, and sweeps that are rays with a radius. Aim one, shorten it against whatever should stop it, and read `ray`.
import { heightOf } from "../direct/body";
import { ONE, UNIT_BITS } from "../maths/fixed";
import { portion, triple } from "../maths/triple";
import { lengthOf } from "../maths/vector";
import { Types } from "../pack/tables";
import { isRigid } from "../physics/pose";
import { ANYTHING, dropFound, findWithin, found, foundCount, radiusOf } from "../space/queries";
import { isAlive } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";
import { Box } from "./box";
import { WHOLE_BITS } from "./passage";
import { Layer } from "./shapes";
import { beginSweep, contact, hasContact, meetBox, meetWorld, pointAt, stroke } from "./sweep";

export { Layer };

@final
@unmanaged
export class Ray {
  location: i32;
  range: i32;
  radius: i32;
  /** Where it ends so far, and whether something ends it. That is the entity in `slot`, or with `NONE` the world. */
  distance: i32;
  x: i32;
  y: i32;
  z: i32;
  slot: i32;
  hit: bool;
}

export const ray = changetype<Ray>(memory.data(offsetof<Ray>(), 4));
const body = changetype<Box>(memory.data(offsetof<Box>(), 4));
const point = triple();
const offset = triple();

/** The direction's length is `UNIT`. A radius also reaches up and down, and is at most `MAX_SWEEP_RADIUS`. */
export function aimRay(
  location: i32,
  x: i32,
  y: i32,
  z: i32,
  towardsX: i32,
  towardsY: i32,
  towardsZ: i32,
  range: i32,
  radius: i32,
): void {
  ray.location = location;
  ray.range = range;
  ray.radius = radius;
  point.set(x, y, z - radius);
  offset.x = portion(range, towardsX, UNIT_BITS);
  offset.y = portion(range, towardsY, UNIT_BITS);
  offset.z = portion(range, towardsZ, UNIT_BITS);
  // With no thickness at all, it could slip along the seam between two boxes.
  beginSweep(point, offset, max(1, radius), max(1, 2 * radius));
  endAt(NONE);
}

export function castAtWorld(layers: i32): bool {
  return meetWorld(ray.location, layers) && endAt(contact.prop);
}

/** `sortNeighbours` must have run. Of two bodies at one distance, the one that it lists first is hit. */
export function castAtBodies(ignored: i32): bool {
  const halfX = (ray.x - stroke.from.x) / 2;
  const halfY = (ray.y - stroke.from.y) / 2;
  const half = lengthOf(halfX, halfY);
  const reach = half + (half >> 8) + ray.radius + ONE;
  const first = foundCount;
  findWithin(ray.location, stroke.from.x + halfX, stroke.from.y + halfY, reach, ANYTHING);
  let met = false;
  for (let index = first; index < foundCount; index++) {
    const slot = found[index];
    if (slot == ignored || !stopsRays(slot)) continue;
    if (meetBody(slot, Entities.x[slot], Entities.y[slot], Entities.z[slot])) met = true;
  }
  dropFound(first);
  return met;
}

/** Rays pass the dead, projectiles, and what is neither solid nor can be hurt. Props have their own layer. */
export function stopsRays(slot: i32): bool {
  const type = Entities.type[slot];
  if (!isAlive(slot) || Types.projectile[type] || Types.height[type] == 0 || isRigid(slot)) return false;
  return Types.mass[type] != 0 || Entities.health[slot] > 0;
}

/** Gives whether a body shortens it, were that body's feet at a point. */
export function meetBody(slot: i32, x: i32, y: i32, z: i32): bool {
  body.set(x, y, z, x, y, z + heightOf(slot));
  return meetBox(body, radiusOf(slot)) && endAt(slot);
}

function endAt(slot: i32): bool {
  pointAt(contact.stops, point);
  ray.distance = portion(ray.range, contact.stops, WHOLE_BITS);
  ray.x = point.x;
  ray.y = point.y;
  ray.z = point.z + ray.radius;
  ray.slot = slot;
  ray.hit = hasContact();
  return true;
}
