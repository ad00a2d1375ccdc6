// Passive entities are rigid bodies with no timers, senses or strikes. Only the physics moves them, so the passes over
// characters skip them: those go through the spans of slots that lie between.
import { scratch } from "../memory/scratch";
import { timers, Types } from "../pack/tables";
import { isRigidType } from "../physics/pack-tables";
import { Entities } from "./tables";

const CAPACITY = Entities.table.capacity;

export function isPassiveType(type: i32): bool {
  if (!isRigidType(type) || Types.step[type] != 0 || Types.mass[type] != 0 || Types.projectile[type]) return false;
  let rules = Types.onSight[type] | Types.onTouch[type] | Types.strikeCount[type];
  for (let timer = 0; timer < timers.capacity; timer++) rules |= Types.onTimer[type * timers.capacity + timer];
  return rules == 0;
}

function hasPassiveType(hurtable: bool): bool {
  for (let type = 0; type < Types.table.capacity; type++) {
    if (isPassiveType(type) && (!hurtable || Types.health[type] != 0)) return true;
  }
  return false;
}

export const HAS_PASSIVE = hasPassiveType(false);
export const HAS_HURTABLE_PASSIVE = hasPassiveType(true);

/** A cache of which slots hold one. */
const passive = scratch<u8>(HAS_PASSIVE ? CAPACITY : 0);
let known = false;

/** Where each span starts and ends. They take in free slots, so that characters come and go without changing them. */
const bounds = scratch<i32>(HAS_PASSIVE ? CAPACITY + 2 : 0);
/** It is negative while they are out of date. */
let spanCount = -1;

export function forgetPassive(): void {
  known = false;
  spanCount = -1;
}

export function isPassive(slot: i32): bool {
  if (!HAS_PASSIVE) return false;
  if (!known) survey();
  return passive[slot] != 0;
}

/** Call when a slot has been filled or freed, or its type has changed. */
export function reviewPassive(slot: i32): void {
  if (!known || passive[slot] == holdsPassive(slot)) return;
  passive[slot] ^= 1;
  spanCount = -1;
}

function holdsPassive(slot: i32): u8 {
  return u8(Entities.handle[slot] != 0 && isPassiveType(Entities.type[slot]));
}

function survey(): void {
  known = true;
  passive.clear(CAPACITY);
  for (let slot = 0; slot < Entities.table.rows; slot++) passive[slot] = holdsPassive(slot);
}

/** Call it before reading the spans. */
export function countSpans(): i32 {
  if (!HAS_PASSIVE) return 1;
  if (spanCount < 0) findSpans();
  return spanCount;
}

export function spanStart(span: i32): i32 {
  return HAS_PASSIVE ? min(bounds[span * 2], Entities.table.rows) : 0;
}

export function spanEnd(span: i32): i32 {
  return HAS_PASSIVE ? min(bounds[span * 2 + 1], Entities.table.rows) : Entities.table.rows;
}

function findSpans(): void {
  if (!known) survey();
  let count = 0;
  // An odd count means that a span is open. The slot past the last row opens the final one, if that is needed.
  for (let slot = 0, last = min(Entities.table.rows, CAPACITY - 1); slot <= last; slot++) {
    if (<i32>passive[slot] == (count & 1)) bounds[count++] = slot;
  }
  if (count & 1) bounds[count++] = CAPACITY;
  spanCount = count >> 1;
}
