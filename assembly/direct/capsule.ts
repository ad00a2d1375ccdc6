// The capsule that is being moved: a working copy of one player's body, and its one way to change place.
// It is an upright cylinder with a flat base, so that it stands on a ledge for as long as any of it is over the ledge.
import { heldByBody } from "../collision/held";
import { Layer } from "../geometry/shapes";
import { beginSweep, contact, hasContact, meetWorld, pointAt, stroke } from "../geometry/sweep";
import { clamp, MAX_COORDINATE, ONE } from "../maths/fixed";
import { NORMAL, Triple, triple } from "../maths/triple";
import { MAX_STEP, Types } from "../pack/tables";
import { NONE } from "../state/pool";
import { Entities, Players, Posture } from "../state/tables";

export const FIXTURES = Layer.Static | Layer.Footprint;
export const OBSTACLES = FIXTURES | Layer.Prop;
/** The least upward part of a normal that it can stand on: a slope of a little over 45 degrees. */
const WALKABLE = (NORMAL / 10) * 7;
const LEAST_RADIUS = ONE / 16;

@final
@unmanaged
export class Capsule {
  type: i32;
  location: i32;
  /** The middle of its base. */
  at: Triple;
  velocity: Triple;
  crouched: bool;
  grounded: bool;
  /** Whether a wall has been in its way since it was loaded. */
  touchedWall: bool;
  /** Props, or `NONE`: two that are no obstacle to it, and the last that was in its way, with that side's normal. */
  held: i32;
  ridden: i32;
  bumped: i32;
  bumpedX: i32;
  bumpedY: i32;

  get radius(): i32 {
    return max(LEAST_RADIUS, Types.radius[this.type]);
  }

  get height(): i32 {
    return this.crouched ? Types.crouchHeight[this.type] : Types.height[this.type];
  }
}

export const capsule = changetype<Capsule>(memory.data(offsetof<Capsule>(), 4));
capsule.at = triple();
capsule.velocity = triple();
/** Of what `advance` last met. */
export const normal = triple();
const end = triple();
const vertical = triple();
const STILL = triple();

export function loadCapsule(player: i32, slot: i32): void {
  capsule.type = Entities.type[slot];
  capsule.location = Entities.location[slot];
  capsule.at.set(Entities.x[slot], Entities.y[slot], max(0, Entities.z[slot]));
  capsule.velocity.set(Players.velocityX[player], Players.velocityY[player], Players.velocityZ[player]);
  capsule.crouched = (Players.stance[player] & Posture.Crouched) != 0;
  capsule.grounded = (Players.stance[player] & Posture.Airborne) == 0;
  capsule.touchedWall = false;
  capsule.held = heldByBody(slot);
  capsule.ridden = capsule.bumped = NONE;
}

export function storeCapsule(player: i32, slot: i32): void {
  Entities.x[slot] = capsule.at.x;
  Entities.y[slot] = capsule.at.y;
  Entities.z[slot] = min(capsule.at.z, MAX_COORDINATE);
  Players.velocityX[player] = clamp(capsule.velocity.x, -MAX_STEP, MAX_STEP);
  Players.velocityY[player] = clamp(capsule.velocity.y, -MAX_STEP, MAX_STEP);
  Players.velocityZ[player] = clamp(capsule.velocity.z, -MAX_STEP, MAX_STEP);
  Players.stance[player] = <u8>((capsule.crouched ? Posture.Crouched : 0) | (capsule.grounded ? 0 : Posture.Airborne));
}

export function isWalkable(plane: Triple): bool {
  return plane.z >= WALKABLE;
}

export function beginStill(at: Triple, height: i32): void {
  beginSweep(at, STILL, capsule.radius, height);
  stroke.ignored = capsule.held;
}

export function beginMoving(offset: Triple): void {
  beginSweep(capsule.at, offset, capsule.radius, capsule.height);
  stroke.ignored = capsule.held;
  stroke.alsoIgnored = capsule.ridden;
  stroke.escapes = true;
}

export function fitsAt(at: Triple, height: i32, layers: i32 = OBSTACLES): bool {
  beginStill(at, height);
  return !meetWorld(capsule.location, layers);
}

/**
 * Moves it by as much of an offset as is free, and takes that much from the offset. Gives whether it met anything.
 * It never ends inside a fixture: a whole move is tested exactly, and the rounded end of part of one is tested again.
 */
export function advance(offset: Triple): bool {
  const at = capsule.at;
  beginMoving(offset);
  meetWorld(capsule.location, OBSTACLES);
  const met = hasContact();
  const time = contact.stops;
  if (met) normal.copy(contact.normal);
  if (contact.prop != NONE && !isWalkable(normal)) noteBump();
  pointAt(time, end);
  if (met && (time == 0 || !fitsAt(end, capsule.height, FIXTURES))) return true;
  offset.set(offset.x - end.x + at.x, offset.y - end.y + at.y, offset.z - end.z + at.z);
  at.copy(end);
  return met;
}

function noteBump(): void {
  capsule.bumped = contact.prop;
  capsule.bumpedX = normal.x;
  capsule.bumpedY = normal.y;
}

/** Moves it straight up, or down if `distance` is negative. Gives whether it met anything. */
export function lift(distance: i32): bool {
  vertical.set(0, 0, distance);
  return advance(vertical);
}
