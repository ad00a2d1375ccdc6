// Where bodies were a moment ago, so that a shot is judged against what its player saw. Each entity has a ring of its
// latest displacements and not of positions, so one that stands still comes to hold only zeros.
// This file owns the columns `pastX`, `pastY` and `pastZ`.
import { clamp } from "../maths/fixed";
import { Triple } from "../maths/triple";
import { Column } from "../memory/column";
import { scratch } from "../memory/scratch";
import { pastTicks, Types } from "../pack/tables";
import { awake, awakeCount } from "../state/awake";
import { countSpans, isPassive, spanEnd, spanStart } from "../state/passive";
import { Entities, Room } from "../state/tables";

const PAST_TICKS = pastTicks.capacity;
/** Displacements are in 2,048ths of a cell. They are differences of rounded positions, so errors do not add up. */
const SHIFT = 5;
/** A bulk copy of fewer rows than this costs more to start than it saves. */
const SHORT_SPAN = 16;
const CAPACITY = PAST_TICKS == 0 ? 0 : Entities.table.capacity;

/** Each slot as the tick began. A handle that differs now belongs to an entity with no past. */
const markedHandle = scratch<u32>(CAPACITY);
const markedType = scratch<u16>(CAPACITY);
const markedX = scratch<i32>(CAPACITY);
const markedY = scratch<i32>(CAPACITY);
const markedZ = scratch<i32>(CAPACITY);
let markedRows = 0;

export function markPositions(): void {
  if (PAST_TICKS == 0) return;
  markedRows = Entities.table.rows;
  for (let span = 0, spans = countSpans(); span < spans; span++) mark(spanStart(span), spanEnd(span));
}

function mark(first: i32, end: i32): void {
  copyRows(markedHandle, Entities.handle, first, end);
  copyRows(markedType, Entities.type, first, end);
  copyRows(markedX, Entities.x, first, end);
  copyRows(markedY, Entities.y, first, end);
  copyRows(markedZ, Entities.z, first, end);
}

function copyRows<T>(to: Column<T>, from: Column<T>, first: i32, end: i32): void {
  if (end - first > SHORT_SPAN) memory.copy(to.addressOf(first), from.addressOf(first), (end - first) * sizeof<T>());
  else for (let slot = first; slot < end; slot++) to[slot] = from[slot];
}

/** Most of a large world cannot move, and its rings are never touched. */
function hasPast(slot: i32): bool {
  if (slot >= markedRows || isPassive(slot)) return false;
  return markedHandle[slot] == Entities.handle[slot] && Types.step[markedType[slot]] != 0;
}

export function notePast(): void {
  if (PAST_TICKS == 0) return;
  const latest = Room.tick[0] % PAST_TICKS;
  for (let index = 0, count = awakeCount; index < count; index++) {
    const slot = awake[index];
    if (!hasPast(slot)) continue;
    if (Types.step[Entities.type[slot]] == 0) forgetPast(slot);
    else noteMove(slot, slot * PAST_TICKS + latest);
  }
}

function noteMove(slot: i32, at: i32): void {
  Entities.pastX[at] = displacement(markedX[slot], Entities.x[slot]);
  Entities.pastY[at] = displacement(markedY[slot], Entities.y[slot]);
  Entities.pastZ[at] = displacement(markedZ[slot], Entities.z[slot]);
}

function displacement(from: i32, to: i32): i16 {
  return <i16>clamp((to >> SHIFT) - (from >> SHIFT), <i32>i16.MIN_VALUE, <i32>i16.MAX_VALUE);
}

/** After a teleport or a respawn, nothing that is aimed at its old place can hit it. */
export function forgetPast(slot: i32): void {
  if (PAST_TICKS == 0) return;
  // No handle is this, as none has a generation of zero.
  markedHandle[slot] = 1;
  for (let at = slot * PAST_TICKS; at < (slot + 1) * PAST_TICKS; at++) {
    Entities.pastX[at] = Entities.pastY[at] = Entities.pastZ[at] = 0;
  }
}

/** How many ticks before this one began a player's view was, within the bound. A `seenTick` of zero is no lag. */
export function lagOf(seenTick: i32): i32 {
  return seenTick <= 0 ? 0 : clamp(Room.tick[0] - 1 - seenTick, 0, PAST_TICKS);
}

/** Finds where an entity's feet were `lag` ticks before this one began. */
export function findPast(slot: i32, lag: i32, feet: Triple): void {
  if (!hasPast(slot)) return feet.set(Entities.x[slot], Entities.y[slot], Entities.z[slot]);
  feet.x = markedX[slot] - travelled(Entities.pastX, slot, lag);
  feet.y = markedY[slot] - travelled(Entities.pastY, slot, lag);
  feet.z = markedZ[slot] - travelled(Entities.pastZ, slot, lag);
}

function travelled(ring: Column<i16>, slot: i32, lag: i32): i32 {
  let sum = 0;
  for (let back = 0, at = Room.tick[0] % PAST_TICKS; back < lag; back++) {
    at = (at == 0 ? PAST_TICKS : at) - 1;
    sum += ring[slot * PAST_TICKS + at];
  }
  return sum << SHIFT;
}
