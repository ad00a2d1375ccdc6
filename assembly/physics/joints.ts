// Making and breaking joints. A joint holds its bodies as they are when it is made.
import { clamp, MAX_COORDINATE } from "../maths/fixed";
import { NORMAL } from "../maths/triple";
import { Column } from "../memory/column";
import { Reasons, reportFull } from "../state/events";
import { handleOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";
import { firstJoint, firstOf, jointPool, link, secondOf, unlink } from "./links";
import { isRigid, readTurn, toLocal } from "./pose";
import { quaternion } from "./quaternion";
import { Joints } from "./state-tables";
import { Joint, MAX_ARM, MAX_ROPE } from "./units";
import { Vec, vec } from "./vec";
import { loosen, wake } from "./waking";

const firstPoint = vec();
const secondPoint = vec();
const pin = vec();
const firstTurn = quaternion();
const secondTurn = quaternion();

/** In each of these `second` may be `NONE` for the world. They give the row, or `NONE` if it cannot be made. */
export function addWeld(first: i32, second: i32, point: Vec): i32 {
  const joint = addJoint(Joint.Weld, first, second, point, point);
  if (joint == NONE || second == NONE) return joint;
  firstTurn.invert(readTurn(first, firstTurn)).multiply(firstTurn, readTurn(second, secondTurn)).normalise();
  Joints.turn[joint * 4] = <i32>firstTurn.x;
  Joints.turn[joint * 4 + 1] = <i32>firstTurn.y;
  Joints.turn[joint * 4 + 2] = <i32>firstTurn.z;
  Joints.turn[joint * 4 + 3] = <i32>firstTurn.w;
  return joint;
}

/** The axis may have any length. Zero stands for upright. */
export function addHinge(first: i32, second: i32, point: Vec, axis: Vec): i32 {
  const joint = addJoint(Joint.Hinge, first, second, point, point);
  if (joint == NONE) return NONE;
  writeTriple(Joints.firstAxis, joint, pinOn(first, axis), NORMAL);
  writeTriple(Joints.secondAxis, joint, pinOn(second, axis), NORMAL);
  return joint;
}

/** It is as long as its ends are apart, and `slack` more. */
export function addRope(first: i32, second: i32, from: Vec, to: Vec, slack: i32 = 0): i32 {
  const length = pin.copy(to).subtract(from).length() + max(0, slack);
  const joint = length > MAX_ROPE ? NONE : addJoint(Joint.Rope, first, second, from, to);
  if (joint != NONE) Joints.length[joint] = <i32>length;
  return joint;
}

function removeJoint(joint: i32): void {
  const first = firstOf(joint);
  const second = secondOf(joint);
  unlink(joint);
  jointPool.release(joint);
  loosen(first);
  if (second != NONE) loosen(second);
}

export function removeJoints(slot: i32): void {
  for (let joint = firstJoint(slot); joint != NONE; joint = firstJoint(slot)) removeJoint(joint);
}

export function readTriple(column: Column<i32>, joint: i32, into: Vec): Vec {
  return into.set(column[joint * 3], column[joint * 3 + 1], column[joint * 3 + 2]);
}

export function canJoin(first: i32, second: i32): bool {
  if (first == NONE || first == second || !isRigid(first)) return false;
  return second == NONE || (isRigid(second) && Entities.location[first] == Entities.location[second]);
}

function addJoint(kind: Joint, first: i32, second: i32, onFirst: Vec, onSecond: Vec): i32 {
  if (!canJoin(first, second) || toLocal(first, firstPoint.copy(onFirst)).length() > MAX_ARM) return NONE;
  secondPoint.copy(onSecond);
  if (second != NONE && toLocal(second, secondPoint).length() > MAX_ARM) return NONE;
  const joint = jointPool.take();
  if (joint == NONE) {
    reportFull(Reasons.joints);
    return NONE;
  }
  Joints.first[joint] = handleOf(first);
  Joints.second[joint] = handleOf(second);
  Joints.kind[joint] = <u8>kind;
  writeTriple(Joints.firstPoint, joint, firstPoint, MAX_ARM);
  writeTriple(Joints.secondPoint, joint, secondPoint, MAX_COORDINATE);
  link(joint);
  wake(first);
  if (second != NONE) wake(second);
  return joint;
}

function pinOn(slot: i32, axis: Vec): Vec {
  pin.copy(axis).normalise();
  if (pin.dot(pin) == 0) pin.z = NORMAL;
  return slot == NONE ? pin : readTurn(slot, firstTurn).unrotate(pin);
}

function writeTriple(column: Column<i32>, joint: i32, value: Vec, most: i64): void {
  column[joint * 3] = <i32>clamp(value.x, -most, most);
  column[joint * 3 + 1] = <i32>clamp(value.y, -most, most);
  column[joint * 3 + 2] = <i32>clamp(value.z, -most, most);
}
