// What must hold between the columns of physics, in a pack and in a state.
import { NORMAL } from "../maths/triple";
import { Settings, Types } from "../pack/tables";
import { slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";
import { RATE } from "./body";
import { canJoin, readTriple } from "./joints";
import { HAS_RIGID, isRigidType, MIN_GRAMS, MIN_HALF_EXTENT, Rigids, Shape } from "./pack-tables";
import { isRigid, readTurn } from "./pose";
import { quaternion } from "./quaternion";
import { Contacts, Joints } from "./state-tables";
import { Joint, MAX_ARM } from "./units";
import { vec } from "./vec";

const turn = quaternion();
const point = vec();

export function faultInRigids(): string | null {
  if (Rigids.table.rows != (HAS_RIGID ? Types.table.rows : 0)) return "its rigid types are not its types";
  if (HAS_RIGID && RATE % <i32>Settings.ticksPerSecond[0] != 0) return "its tick rate does not suit rigid bodies";
  for (let type = 0; type < Rigids.table.rows; type++) {
    if (isRigidType(type) && !isShapeSound(type)) return "a rigid type has an impossible body";
  }
  return null;
}

function isShapeSound(type: i32): bool {
  const least = min(Rigids.halfX[type], min(Rigids.halfY[type], Rigids.halfZ[type]));
  const most = max(Rigids.halfX[type], max(Rigids.halfY[type], Rigids.halfZ[type]));
  if (Rigids.shape[type] == <u8>Shape.Sphere && least != most) return false;
  if (Types.step[type] != 0 || Types.direct[type] || Types.projectile[type]) return false;
  return least >= MIN_HALF_EXTENT && Rigids.grams[type] >= MIN_GRAMS;
}

/** Contacts need no check: they are only ever compared with those that a tick finds. */
export function faultInBodies(): string | null {
  if (!HAS_RIGID) return Joints.table.rows + Contacts.table.rows == 0 ? null : "it has joints and no rigid type";
  for (let slot = 0; slot < Entities.table.rows; slot++) {
    if (!isRigid(slot)) continue;
    if (Entities.handle[slot] == 0 || !isRigidType(Entities.type[slot])) return "a body is not of a rigid type";
    if (!isTurnSound(slot)) return "a body's orientation is not a rotation";
  }
  for (let joint = 0; joint < Joints.table.rows; joint++) {
    if (Joints.first[joint] == 0 ? !Joints.table.isRowClear(joint) : !isJointSound(joint)) return "a joint is broken";
  }
  return null;
}

export function isTurnSound(slot: i32): bool {
  readTurn(slot, turn);
  const squared = turn.x * turn.x + turn.y * turn.y + turn.z * turn.z + turn.w * turn.w;
  return abs(squared / NORMAL - NORMAL) < NORMAL >> 12;
}

export function isJointSound(joint: i32): bool {
  const second = slotOf(Joints.second[joint]);
  if (Joints.kind[joint] == <u8>Joint.None || !canJoin(slotOf(Joints.first[joint]), second)) return false;
  if (second == NONE) return Joints.second[joint] == 0;
  return readTriple(Joints.secondPoint, joint, point).length() <= MAX_ARM;
}
