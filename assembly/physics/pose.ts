// Reading and writing a rigid body's columns as vectors.
import { clamp, MAX_COORDINATE, ONE } from "../maths/fixed";
import { Locations, Settings } from "../pack/tables";
import { Entities } from "../state/tables";
import { HAS_RIGID } from "./pack-tables";
import { Quaternion, quaternion } from "./quaternion";
import { MAX_SPEED, MAX_SPIN, Rigid } from "./units";
import { Vec, vec } from "./vec";

const turn = quaternion();
const centre = vec();

export function stateOf(slot: i32): Rigid {
  return HAS_RIGID ? <Rigid>Entities.rigid[slot] : Rigid.None;
}

export function isRigid(slot: i32): bool {
  return stateOf(slot) != Rigid.None;
}

/** In cells a second. */
export function topSpeed(): i32 {
  return min(MAX_SPEED, 4 * ONE * <i32>Settings.ticksPerSecond[0]);
}

export function readCentre(slot: i32, into: Vec): Vec {
  return into.set(Entities.x[slot], Entities.y[slot], Entities.z[slot]);
}

export function readTurn(slot: i32, into: Quaternion): Quaternion {
  return into.set(Entities.turnX[slot], Entities.turnY[slot], Entities.turnZ[slot], Entities.turnW[slot]);
}

export function readVelocity(slot: i32, into: Vec): Vec {
  return into.set(Entities.velocityX[slot], Entities.velocityY[slot], Entities.velocityZ[slot]);
}

export function readSpin(slot: i32, into: Vec): Vec {
  return into.set(Entities.spinX[slot], Entities.spinY[slot], Entities.spinZ[slot]);
}

/** Takes a point from a body's own axes to its place in the world. */
export function toWorld(slot: i32, point: Vec): Vec {
  return readTurn(slot, turn).rotate(point).add(readCentre(slot, centre));
}

export function toLocal(slot: i32, point: Vec): Vec {
  return readTurn(slot, turn).unrotate(point.subtract(readCentre(slot, centre)));
}

/** The centre is kept on the map. */
export function writeCentre(slot: i32, place: Vec): void {
  const location = Entities.location[slot];
  Entities.x[slot] = <i32>clamp<i64>(place.x, 0, <i32>Locations.width[location] * ONE - 1);
  Entities.y[slot] = <i32>clamp<i64>(place.y, 0, <i32>Locations.height[location] * ONE - 1);
  Entities.z[slot] = <i32>clamp<i64>(place.z, -MAX_COORDINATE, MAX_COORDINATE);
}

/** It must have been normalised. */
export function writeTurn(slot: i32, value: Quaternion): void {
  Entities.turnX[slot] = <i32>value.x;
  Entities.turnY[slot] = <i32>value.y;
  Entities.turnZ[slot] = <i32>value.z;
  Entities.turnW[slot] = <i32>value.w;
}

/** Both vectors are cut down to their limits, in place. */
export function writeMotion(slot: i32, velocity: Vec, spin: Vec): void {
  velocity.limit(topSpeed());
  spin.limit(MAX_SPIN);
  Entities.velocityX[slot] = <i32>velocity.x;
  Entities.velocityY[slot] = <i32>velocity.y;
  Entities.velocityZ[slot] = <i32>velocity.z;
  Entities.spinX[slot] = <i32>spin.x;
  Entities.spinY[slot] = <i32>spin.y;
  Entities.spinZ[slot] = <i32>spin.z;
}

export function halt(slot: i32, state: Rigid): void {
  centre.set(0, 0, 0);
  writeMotion(slot, centre, centre);
  Entities.restTicks[slot] = 0;
  Entities.rigid[slot] = <u8>state;
}
