// Entities sorted into buckets by position, except the passive ones.
// A bucket is two cells high, and as narrow as the location's population can pay for. The buckets of a row are
// consecutive, so a query reads one stretch of the sorted columns for each row.
import { CELL_BITS, clamp } from "../maths/fixed";
import { records, scratch } from "../memory/scratch";
import { Locations } from "../pack/tables";
import { isRunning } from "../state/awake";
import { countSpans, spanEnd, spanStart } from "../state/passive";
import { Entities } from "../state/tables";

const ROW_SHIFT = CELL_BITS + 1;
/** Buckets no wider than 64 cells keep the offsets between those in nearby buckets within 128 cells. */
const MOST_COLUMN_SHIFT = CELL_BITS + 6;
const BUCKETS_PER_ENTITY = 2;
const SPARE_BUCKETS = 64;

@final
@unmanaged
export class Area {
  population: i32;
  firstBucket: i32;
  columnShift: i32;
  columns: i32;
  rows: i32;

  @inline rowAt(y: i32): i32 {
    return clamp(y >> ROW_SHIFT, 0, this.rows - 1);
  }

  @inline columnAt(x: i32): i32 {
    return clamp(x >> this.columnShift, 0, this.columns - 1);
  }
}

const CAPACITY = Entities.table.capacity;
export const areas = records<Area>(Locations.table.capacity);
/** Where each bucket starts in the sorted columns. */
export const bucketStarts = scratch<i32>(mostBuckets() + 2);
/** Where each slot is in the sorted columns, or -1. While the sort runs, it is the slot's bucket. */
export const placeOfSlot = scratch<i32>(CAPACITY);

export namespace Sorted {
  export const slot = scratch<i32>(CAPACITY + 8);
  /** Its faction's bit if it can be hurt, and zero otherwise. Only `noteFactions` fills it in. */
  export const factionBit = scratch<u16>(CAPACITY + 8);
}

function mostBuckets(): i32 {
  let buckets = CAPACITY * BUCKETS_PER_ENTITY;
  for (let location = 0; location < Locations.table.capacity; location++) {
    const rows = (<i32>Locations.height[location] + 1) / 2;
    buckets += SPARE_BUCKETS + rows * ((<i32>Locations.width[location] + 63) / 64);
  }
  return buckets;
}

let sorted = false;
let includesSleepers = false;
let sortedCount = 0;
let factionsKnown = false;

/** Call when entities have moved, or the state has been replaced. */
export function forgetNeighbours(): void {
  sorted = false;
}

/** A tick's queries leave out the locations that sleep. The host's do not. */
export function sortNeighbours(withSleepers: bool): void {
  if (sorted && includesSleepers == withSleepers) return;
  sorted = true;
  factionsKnown = false;
  includesSleepers = withSleepers;
  const spans = countSpans();
  memory.fill(areas.address, 0, Locations.table.rows * offsetof<Area>());
  for (let span = 0; span < spans; span++) survey(spanStart(span), spanEnd(span));
  const buckets = planAreas();
  bucketStarts.clear(buckets + 2);
  for (let span = 0; span < spans; span++) count(spanStart(span), spanEnd(span));
  accumulate(buckets);
  for (let span = 0; span < spans; span++) scatter(spanStart(span), spanEnd(span));
  sortedCount = bucketStarts[buckets];
}

export function noteFactions(): void {
  if (factionsKnown) return;
  factionsKnown = true;
  for (let index = 0; index < sortedCount; index++) {
    const slot = Sorted.slot[index];
    Sorted.factionBit[index] = <u16>(i32(Entities.health[slot] > 0) << (<i32>Entities.faction[slot]));
  }
}

/** Neighbouring slots tend to share a location, so each run of them is counted in a register. */
function survey(first: i32, end: i32): void {
  for (let slot = first; slot < end;) {
    const location = Entities.location[slot];
    let population = 0;
    for (; slot < end && Entities.location[slot] == location; slot++) population += i32(Entities.handle[slot] != 0);
    if (includesSleepers || isRunning(location)) areas[location].population += population;
  }
}

function planAreas(): i32 {
  let buckets = 0;
  for (let location = 0; location < Locations.table.rows; location++) {
    const area = areas[location];
    if (area.population == 0) continue;
    const right = ((<i32>Locations.width[location]) << CELL_BITS) - 1;
    const allowed = area.population * BUCKETS_PER_ENTITY + SPARE_BUCKETS;
    area.rows = (<i32>Locations.height[location] + 1) / 2;
    let shift = CELL_BITS;
    while (shift < MOST_COLUMN_SHIFT && area.rows * ((right >> shift) + 1) > allowed) shift++;
    area.columnShift = shift;
    area.columns = (right >> shift) + 1;
    area.firstBucket = buckets;
    buckets += area.rows * area.columns;
  }
  return buckets;
}

function count(first: i32, end: i32): void {
  const starts = bucketStarts;
  for (let slot = first; slot < end; slot++) {
    const area = areas[Entities.location[slot]];
    if (Entities.handle[slot] == 0 || area.population == 0) {
      placeOfSlot[slot] = -1;
      continue;
    }
    const row = Entities.y[slot] >> ROW_SHIFT;
    const bucket = area.firstBucket + row * area.columns + (Entities.x[slot] >> area.columnShift);
    placeOfSlot[slot] = bucket;
    starts[bucket + 2]++;
  }
}

/** Leaves each bucket's start one place up, where `scatter` advances it to the start of the next. */
function accumulate(buckets: i32): void {
  const starts = bucketStarts;
  for (let bucket = 2, total = 0; bucket < buckets + 2; bucket++) {
    total += starts[bucket];
    starts[bucket] = total;
  }
}

function scatter(first: i32, end: i32): void {
  for (let slot = first; slot < end; slot++) {
    const bucket = placeOfSlot[slot];
    if (bucket < 0) continue;
    const index = bucketStarts[bucket + 1];
    bucketStarts[bucket + 1] = index + 1;
    placeOfSlot[slot] = index;
    Sorted.slot[index] = slot;
  }
}
