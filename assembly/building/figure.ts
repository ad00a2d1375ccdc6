// A prop's shape at a place, whether or not it is an entity yet: its nearest point, and its corners.
import { angleOf } from "../maths/angle";
import { clamp, ONE } from "../maths/fixed";
import { NORMAL } from "../maths/triple";
import { unitOf } from "../maths/vector";
import { Types } from "../pack/tables";
import { isRigidType, Rigids, Shape } from "../physics/pack-tables";
import { isRigid, readCentre, readTurn } from "../physics/pose";
import { quaternion } from "../physics/quaternion";
import { Vec, vec } from "../physics/vec";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";

/** The figure that was chosen last. Its entity is `NONE` if it is only planned. */
export const centre = vec();
export let figureSlot = NONE;
const half = vec();
const turn = quaternion();
let isRound = false;

const forward = vec();
const across = vec();
const up = vec();
const pose = quaternion();

export function figureOf(slot: i32): void {
  planFigure(Entities.type[slot], Entities.x[slot], Entities.y[slot], Entities.z[slot], 0);
  figureSlot = slot;
  if (!isRigid(slot)) return;
  readCentre(slot, centre);
  readTurn(slot, turn);
}

/** Upright, with its underside at `z`. A type that is not rigid is the box round its body. */
export function planFigure(type: i32, x: i32, y: i32, z: i32, yaw: i32): void {
  const rigid = isRigidType(type);
  if (rigid) half.set(Rigids.halfX[type], Rigids.halfY[type], Rigids.halfZ[type]);
  else half.set(Types.radius[type], Types.radius[type], max(ONE / 4, Types.height[type] / 2));
  isRound = rigid && Rigids.shape[type] == <u8>Shape.Sphere;
  centre.set(x, y, z + half.z);
  turn.about(2, yaw);
  figureSlot = NONE;
}

/** Moves a point to the nearest that is on or in the figure. */
export function bringOnto(point: Vec): Vec {
  if (isRound) return point.subtract(centre).limit(half.x).add(centre);
  turn.unrotate(point.subtract(centre));
  point.set(clamp(point.x, -half.x, half.x), clamp(point.y, -half.y, half.y), clamp(point.z, -half.z, half.z));
  return turn.rotate(point).add(centre);
}

/** A point a little inside one of its eight corners. */
export function readCorner(corner: i32, into: Vec): Vec {
  const sixteenths = isRound ? 8 : 15;
  into.set(corner & 1 ? half.x : -half.x, corner & 2 ? half.y : -half.y, corner & 4 ? -half.z : half.z);
  into.set((into.x * sixteenths) / 16, (into.y * sixteenths) / 16, (into.z * sixteenths) / 16);
  return turn.rotate(into).add(centre);
}

/** Sets the three axes of a body. Gives whether it is rolled so far that its own side says nothing of its yaw. */
function readAxes(slot: i32): bool {
  readTurn(slot, pose);
  pose.rotate(forward.set(NORMAL, 0, 0));
  pose.rotate(across.set(0, NORMAL, 0));
  pose.rotate(up.set(0, 0, NORMAL));
  return abs(across.z) > (NORMAL * 3) / 4;
}

/** These two are the turn with no roll that is nearest to a rigid body's own. */
export function yawOf(slot: i32): u16 {
  return readAxes(slot) ? angleTo(forward.x, forward.y) : angleTo(across.y, -across.x);
}

export function tiltOf(slot: i32): u16 {
  return readAxes(slot) ? 0 : angleTo(up.z, forward.z);
}

function angleTo(x: i64, y: i64): u16 {
  return (x | y) == 0 ? 0 : angleOf(unitOf(<i32>x, <i32>y));
}
