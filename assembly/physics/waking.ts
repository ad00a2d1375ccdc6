// Waking a body is enough to wake its island: the next step wakes whatever an awake body touches or is tied to.
import { findPropsAround, nearProps, noteProp } from "../collision/broad";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";
import { findWelded, firstJoint, nextJoint, partnerOf, welded } from "./links";
import { stateOf } from "./pose";
import { Rigid } from "./units";

/** It does nothing to a body that is frozen or anchored, or to any other entity. */
export function wake(slot: i32): void {
  const state = stateOf(slot);
  if (state != Rigid.Awake && state != Rigid.Asleep) return;
  Entities.rigid[slot] = <u8>Rigid.Awake;
  Entities.restTicks[slot] = 0;
}

/** Wakes the bodies that rest on or against one. */
export function wakeAround(slot: i32): void {
  for (let index = 0, count = findPropsAround(slot); index < count; index++) wake(nearProps[index]);
  noteProp(slot);
}

/** For a group that may have lost its anchor. The next step anchors it again if it has not. */
export function loosen(slot: i32): void {
  for (let index = 0, count = findWelded(slot); index < count; index++) {
    const member = welded[index];
    if (stateOf(member) == Rigid.Anchored) Entities.rigid[member] = <u8>Rigid.Awake;
    wake(member);
  }
}

export function wakePartners(slot: i32): void {
  for (let joint = firstJoint(slot); joint != NONE; joint = nextJoint(joint, slot)) {
    if (partnerOf(joint, slot) != NONE) wake(partnerOf(joint, slot));
  }
}
