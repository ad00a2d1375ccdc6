// Finding passive entities, which the neighbour grid leaves out. Each is filed under its square of the map and stays
// there until it moves, so those at rest cost nothing.
import { CELL_BITS, clamp } from "../maths/fixed";
import { scratch } from "../memory/scratch";
import { Locations } from "../pack/tables";
import { forgetPassive, HAS_PASSIVE, isPassive, reviewPassive } from "../state/passive";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";

const SQUARE_SHIFT = CELL_BITS + 2;
const CAPACITY = HAS_PASSIVE ? Entities.table.capacity : 0;
const BUCKET_BITS = 32 - clz(CAPACITY | 1);

/** Linked lists of slots plus one, by a hash of the square. `filedIn` is a bucket plus one. All are caches. */
const heads = scratch<i32>(1 << BUCKET_BITS);
const nexts = scratch<i32>(CAPACITY);
const previouses = scratch<i32>(CAPACITY);
const filedIn = scratch<i32>(CAPACITY);
let filed = false;

/** One bit for each slot, so that a search gives them in order whatever the order of the lists. */
const picked = scratch<u64>((CAPACITY + 63) >> 6);
let firstPicked = 0;
let lastPicked = -1;

/** Those that have come or moved in this tick, and whose zones have yet to be looked at. */
const stirred = scratch<i32>(CAPACITY);
const isStirred = scratch<u8>(CAPACITY);
let stirredCount = 0;
let stirredTaken = 0;

export function forgetProps(): void {
  forgetPassive();
  filed = false;
}

/** Call when a rigid body has moved, and when any entity has come, gone or changed its type. */
export function noteMoved(slot: i32): void {
  if (!HAS_PASSIVE) return;
  reviewPassive(slot);
  if (filed) refile(slot);
  if (isStirred[slot] || !isPassive(slot)) return;
  isStirred[slot] = 1;
  stirred[stirredCount++] = slot;
}

/** `NONE` when there are no more. Nothing may move until then. */
export function takeStirred(): i32 {
  if (stirredTaken == stirredCount) {
    stirredTaken = stirredCount = 0;
    return NONE;
  }
  const slot = stirred[stirredTaken++];
  isStirred[slot] = 0;
  return slot;
}

function bucketAt(location: i32, column: i32, row: i32): i32 {
  return <i32>((<u32>((location << 18) | (row << 9) | column) * 0x9e3779b1) >> (32 - BUCKET_BITS));
}

function refile(slot: i32): void {
  const column = Entities.x[slot] >> SQUARE_SHIFT;
  const bucket = isPassive(slot) ? bucketAt(Entities.location[slot], column, Entities.y[slot] >> SQUARE_SHIFT) : NONE;
  if (filedIn[slot] == bucket + 1) return;
  if (filedIn[slot] != 0) unlink(slot);
  filedIn[slot] = bucket + 1;
  if (bucket == NONE) return;
  nexts[slot] = heads[bucket];
  previouses[slot] = 0;
  if (heads[bucket] != 0) previouses[heads[bucket] - 1] = slot + 1;
  heads[bucket] = slot + 1;
}

function unlink(slot: i32): void {
  if (previouses[slot] == 0) heads[filedIn[slot] - 1] = nexts[slot];
  else nexts[previouses[slot] - 1] = nexts[slot];
  if (nexts[slot] != 0) previouses[nexts[slot] - 1] = previouses[slot];
}

function fileAll(): void {
  filed = true;
  heads.clear(1 << BUCKET_BITS);
  filedIn.clear(CAPACITY);
  for (let slot = 0; slot < Entities.table.rows; slot++) refile(slot);
}

/** Picks at least those whose centres are within `reach` along both axes, and gives the work that it took. */
export function pickProps(location: i32, x: i32, y: i32, reach: i32): i32 {
  if (!filed) fileAll();
  const left = squareAt(x - reach, Locations.width[location]);
  const right = squareAt(x + reach, Locations.width[location]);
  const top = squareAt(y - reach, Locations.height[location]);
  const bottom = squareAt(y + reach, Locations.height[location]);
  let work = (right - left + 1) * (bottom - top + 1);
  if (work > Entities.table.rows) return pickAll();
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      for (let next = heads[bucketAt(location, column, row)]; next != 0; next = nexts[next - 1], work++) pick(next - 1);
    }
  }
  return work;
}

function squareAt(coordinate: i32, cells: i32): i32 {
  return clamp(coordinate, 0, (cells << CELL_BITS) - 1) >> SQUARE_SHIFT;
}

function pickAll(): i32 {
  for (let slot = 0; slot < Entities.table.rows; slot++) if (filedIn[slot] != 0) pick(slot);
  return Entities.table.rows;
}

function pick(slot: i32): void {
  const word = slot >> 6;
  picked[word] |= (<u64>1) << (<u64>slot);
  firstPicked = lastPicked < firstPicked ? word : min(firstPicked, word);
  lastPicked = max(lastPicked, word);
}

/** The lowest slot that is still picked, or `NONE`. The caller takes them all. */
export function takePicked(): i32 {
  for (; firstPicked <= lastPicked; firstPicked++) {
    const bits = picked[firstPicked];
    if (bits == 0) continue;
    picked[firstPicked] = bits & (bits - 1);
    return (firstPicked << 6) + <i32>ctz(bits);
  }
  lastPicked = -1;
  return NONE;
}
