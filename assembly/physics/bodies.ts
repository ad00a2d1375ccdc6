// What the rest of the kernel may do to a rigid body. Speeds are in cells, and spins in radians, a second.
import { CELL_BITS, MAX_COORDINATE } from "../maths/fixed";
import { Entities } from "../state/tables";
import { removeJoints } from "./joints";
import { findWelded, welded } from "./links";
import { Rigids } from "./pack-tables";
import { halt, isRigid, readCentre, readSpin, readVelocity, stateOf, writeMotion, writeTurn } from "./pose";
import { quaternion } from "./quaternion";
import { MAX_SPEED, MAX_SPIN, Rigid } from "./units";
import { Vec, vec } from "./vec";
import { loosen, wake, wakeAround, wakePartners } from "./waking";

const turn = quaternion();
const velocity = vec();
const spin = vec();
const origin = vec();
const arm = vec();

/** Makes a body, upright and at rest, of an entity of a rigid type. Its z rises from its bottom to its centre. */
export function startBody(slot: i32): void {
  const type = Entities.type[slot];
  Entities.z[slot] = min(Entities.z[slot] + Rigids.halfZ[type], MAX_COORDINATE);
  writeTurn(slot, turn.about(2, Entities.facing[slot]));
  halt(slot, Rigids.frozen[type] ? Rigid.Frozen : Rigid.Awake);
  wakeAround(slot);
}

/** Undoes that, breaks its joints and wakes what it held up. It comes before a change of type or place. */
export function endBody(slot: i32): void {
  if (!isRigid(slot)) return;
  removeJoints(slot);
  wakeAround(slot);
  halt(slot, Rigid.None);
  writeTurn(slot, turn.set(0, 0, 0, 0));
  Entities.z[slot] = max(Entities.z[slot] - Rigids.halfZ[Entities.type[slot]], -MAX_COORDINATE);
}

/** Whether it is awake or asleep. */
export function isLoose(slot: i32): bool {
  return stateOf(slot) == Rigid.Awake || stateOf(slot) == Rigid.Asleep;
}

/** Wakes a loose body and sets how it moves. All that is welded to it moves to match. */
export function setMotion(slot: i32, newVelocity: Vec, newSpin: Vec): void {
  if (!isLoose(slot)) return;
  velocity.copy(newVelocity).limit(MAX_SPEED);
  spin.copy(newSpin).limit(MAX_SPIN);
  readCentre(slot, origin);
  for (let index = 0, count = findWelded(slot); index < count; index++) {
    const member = welded[index];
    if (!isLoose(member)) continue;
    readCentre(member, arm).subtract(origin);
    writeMotion(member, arm.cross(spin, arm, CELL_BITS).add(velocity), spin);
    wake(member);
  }
}

export function addVelocity(slot: i32, x: i32, y: i32, z: i32): void {
  if (!isLoose(slot)) return;
  readVelocity(slot, velocity);
  setMotion(slot, velocity.set(velocity.x + x, velocity.y + y, velocity.z + z), readSpin(slot, spin));
}

/** Of a body and all that is welded to it. */
export function weldedGrams(slot: i32): i64 {
  let grams: i64 = 0;
  for (let index = 0, count = findWelded(slot); index < count; index++) {
    grams += Rigids.grams[Entities.type[welded[index]]];
  }
  return grams;
}

export function freeze(slot: i32): void {
  if (!isRigid(slot)) return;
  halt(slot, Rigid.Frozen);
  loosen(slot);
  wakePartners(slot);
}

export function unfreeze(slot: i32): void {
  if (stateOf(slot) != Rigid.Frozen) return;
  Entities.rigid[slot] = <u8>Rigid.Awake;
  loosen(slot);
}
