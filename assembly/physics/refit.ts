// Makes the physics of a state from another version of the pack agree with this one, before anything else reads it.
import { Entities } from "../state/tables";
import { isJointSound, isTurnSound } from "./check";
import { findWelded, forgetLinks, isAnchored, jointPool } from "./links";
import { HAS_RIGID, Rigids } from "./pack-tables";
import { isRigid, readTurn, stateOf, writeTurn } from "./pose";
import { quaternion } from "./quaternion";
import { Joints } from "./state-tables";
import { Rigid } from "./units";
import { loosen, wake } from "./waking";
import { trimContacts } from "./warm-start";

const turn = quaternion();

export function refitPhysics(): void {
  if (!HAS_RIGID) return;
  trimContacts(0);
  for (let joint = Joints.table.rows - 1; joint >= 0; joint--) if (!isJointSound(joint)) jointPool.release(joint);
  forgetLinks();
  for (let slot = 0; slot < Entities.table.rows; slot++) if (isRigid(slot)) refitRigid(slot);
}

function refitRigid(slot: i32): void {
  if (!isTurnSound(slot)) writeTurn(slot, readTurn(slot, turn).normalise());
  if (stateOf(slot) == Rigid.Anchored) reviewAnchor(slot);
  if (!Rigids.sleeps[Entities.type[slot]]) wake(slot);
}

function reviewAnchor(slot: i32): void {
  if (!isAnchored(findWelded(slot))) loosen(slot);
}
