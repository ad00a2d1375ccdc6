// Each body's joints, in the order of their rows, and the groups that welds make. The lists are a cache.
import { scratch } from "../memory/scratch";
import { NONE, Pool } from "../state/pool";
import { Entities, MAX_ENTITIES } from "../state/tables";
import { HAS_RIGID } from "./pack-tables";
import { stateOf } from "./pose";
import { Joints } from "./state-tables";
import { Joint, Rigid } from "./units";

export const MAX_BODIES = HAS_RIGID ? Entities.table.capacity : 0;
export const jointPool = Pool.at(memory.data(offsetof<Pool>(), 4), Joints.table, Joints.first);

// An end is twice a joint's row, plus one for its second body. These hold an end plus one.
const firstEnds = scratch<i32>(MAX_BODIES);
const nextEnds = scratch<i32>(Joints.table.capacity * 2);
let isListed = false;

export function forgetLinks(): void {
  jointPool.forget();
  isListed = false;
}

/** A joint never outlives its bodies, so their handles need no check. */
function slotIn(handle: u32): i32 {
  return handle == 0 ? NONE : <i32>(handle & (MAX_ENTITIES - 1));
}

export function firstOf(joint: i32): i32 {
  return slotIn(Joints.first[joint]);
}

/** `NONE` for the world. */
export function secondOf(joint: i32): i32 {
  return slotIn(Joints.second[joint]);
}

/** What a joint ties a body to: `NONE` for the world. */
export function partnerOf(joint: i32, slot: i32): i32 {
  return firstOf(joint) == slot ? secondOf(joint) : firstOf(joint);
}

/** A body's first joint, or `NONE`. */
export function firstJoint(slot: i32): i32 {
  if (Joints.table.rows == 0) return NONE;
  if (!isListed) listJoints();
  return (firstEnds[slot] - 1) >> 1;
}

export function nextJoint(joint: i32, slot: i32): i32 {
  return (nextEnds[joint * 2 + i32(firstOf(joint) != slot)] - 1) >> 1;
}

export function countJoints(slot: i32): i32 {
  let count = 0;
  for (let joint = firstJoint(slot); joint != NONE; joint = nextJoint(joint, slot)) count++;
  return count;
}

/** The first joint of a kind between a body and another, or the world, or `NONE`. */
export function jointBetween(slot: i32, other: i32, kind: Joint): i32 {
  let joint = firstJoint(slot);
  while (joint != NONE && (partnerOf(joint, slot) != other || Joints.kind[joint] != <u8>kind)) {
    joint = nextJoint(joint, slot);
  }
  return joint;
}

function listJoints(): void {
  firstEnds.clear(MAX_BODIES);
  isListed = true;
  for (let joint = Joints.table.rows - 1; joint >= 0; joint--) link(joint);
}

/** Enters a joint that has just been written. */
export function link(joint: i32): void {
  if (!isListed || Joints.first[joint] == 0) return;
  linkEnd(firstOf(joint), joint * 2);
  if (Joints.second[joint] != 0) linkEnd(secondOf(joint), joint * 2 + 1);
}

/** Takes out a joint that is about to be freed. */
export function unlink(joint: i32): void {
  if (!isListed) return;
  setAfter(firstOf(joint), endBefore(firstOf(joint), joint * 2), nextEnds[joint * 2]);
  if (Joints.second[joint] == 0) return;
  setAfter(secondOf(joint), endBefore(secondOf(joint), joint * 2 + 1), nextEnds[joint * 2 + 1]);
}

function linkEnd(slot: i32, end: i32): void {
  const before = endBefore(slot, end);
  nextEnds[end] = before == NONE ? firstEnds[slot] : nextEnds[before];
  setAfter(slot, before, end + 1);
}

function endBefore(slot: i32, end: i32): i32 {
  let before = NONE;
  for (let at = firstEnds[slot] - 1; at != NONE && at < end; at = nextEnds[at] - 1) before = at;
  return before;
}

function setAfter(slot: i32, before: i32, value: i32): void {
  if (before == NONE) firstEnds[slot] = value;
  else nextEnds[before] = value;
}

/** What `findWelded` found: the bodies, and for each but the first the weld to one that is earlier in the list. */
export const welded = scratch<i32>(MAX_BODIES);
export const weldedBy = scratch<i32>(MAX_BODIES);
/** Whether one of them is welded to the world. */
export let isWeldedToWorld = false;
const found = scratch<u8>(MAX_BODIES);

/** Lists a body and then all that move as one with it. Gives their number. */
export function findWelded(slot: i32): i32 {
  let count = 1;
  welded[0] = slot;
  weldedBy[0] = NONE;
  found[slot] = 1;
  isWeldedToWorld = false;
  for (let index = 0; index < count; index++) {
    const member = welded[index];
    for (let joint = firstJoint(member); joint != NONE; joint = nextJoint(joint, member)) {
      if (Joints.kind[joint] != <u8>Joint.Weld) continue;
      const partner = partnerOf(joint, member);
      if (partner == NONE) isWeldedToWorld = true;
      if (partner == NONE || found[partner]) continue;
      found[partner] = 1;
      welded[count] = partner;
      weldedBy[count++] = joint;
    }
  }
  for (let index = 0; index < count; index++) found[welded[index]] = 0;
  return count;
}

/** Whether the group that was found last is welded to the world or to a frozen body. */
export function isAnchored(count: i32): bool {
  for (let index = 0; index < count; index++) if (stateOf(welded[index]) == Rigid.Frozen) return true;
  return isWeldedToWorld;
}
