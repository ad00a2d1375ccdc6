// Entities sorted into buckets by position, with what their neighbours need to know of them frozen beside it.
// A bucket is two cells high, and as narrow as the location's population can pay for. The buckets of a row are
// consecutive, so a query reads one stretch of the sorted columns for each row.
import { CELL_BITS, clamp } from "../maths/fixed";
import { records, scratch } from "../memory/scratch";
import { Locations, Types } from "../pack/tables";
import { isRunning } from "../state/awake";
import { Animation, Entities } from "../state/tables";

export const ROW_SHIFT = CELL_BITS + 1;
/** Buckets no wider than 64 cells keep the offsets between neighbours within the 16 bits of a point. */
const MOST_COLUMN_SHIFT = CELL_BITS + 6;
const BUCKETS_PER_ENTITY = 2;
const SPARE_BUCKETS = 64;
export const POINT_SHIFT = 8;

export enum Stance {
  Standing,
  Walking,
  Arrived,
  Fixed,
}

@final
@unmanaged
export class Area {
  population: i32;
  largestRadius: i32;
  largestSolidRadius: i32;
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
const bucketOfSlot = scratch<i32>(CAPACITY);

export namespace Sorted {
  export const slot = scratch<i32>(CAPACITY + 8);
  /** x and y in 256ths of a cell, 16 bits each. They wrap, which leaves short offsets right. */
  export const point = scratch<i32>(CAPACITY + 8);
  /** Radius, mass, facing and `Stance`, packed. */
  export const body = scratch<i32>(CAPACITY + 8);
  /** Its faction's bit if it can be hurt, and zero otherwise. */
  export const factionBit = scratch<u16>(CAPACITY + 8);
}

export function packPoint(x: i32, y: i32): i32 {
  return ((x >> POINT_SHIFT) & 0xffff) | ((y >> POINT_SHIFT) << 16);
}

export function radiusOfBody(body: i32): i32 {
  return (body & 0xfff) << POINT_SHIFT;
}

export function massOfBody(body: i32): i32 {
  return (body >> 12) & 0xff;
}

export function facingOfBody(body: i32): i32 {
  return (body >> 12) & 0xff00;
}

export function stanceOfBody(body: i32): Stance {
  return body >> 28;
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

/** Call when entities have moved, or the state has been replaced. */
export function forgetNeighbours(): void {
  sorted = false;
}

/** A tick's queries leave out the locations that sleep. The host's do not. */
export function sortNeighbours(withSleepers: bool): void {
  if (sorted && includesSleepers == withSleepers) return;
  sorted = true;
  includesSleepers = withSleepers;
  survey();
  const buckets = planAreas();
  count(buckets);
  scatter();
}

function isListed(slot: i32): bool {
  return Entities.handle[slot] != 0 && (includesSleepers || isRunning(Entities.location[slot]));
}

function survey(): void {
  memory.fill(areas.address, 0, Locations.table.rows * offsetof<Area>());
  for (let slot = 0, rows = Entities.table.rows; slot < rows; slot++) {
    const listed = isListed(slot);
    bucketOfSlot[slot] = listed ? 0 : -1;
    if (!listed) continue;
    const area = areas[Entities.location[slot]];
    const type = Entities.type[slot];
    const radius = Types.radius[type];
    area.population++;
    if (radius > area.largestRadius) area.largestRadius = radius;
    if (radius > area.largestSolidRadius && Types.mass[type] != 0) area.largestSolidRadius = radius;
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

/** Leaves each bucket's start one place up, where `scatter` advances it to the start of the next. */
function count(buckets: i32): void {
  const starts = bucketStarts;
  starts.clear(buckets + 2);
  for (let slot = 0, rows = Entities.table.rows; slot < rows; slot++) {
    if (bucketOfSlot[slot] < 0) continue;
    const area = areas[Entities.location[slot]];
    const row = Entities.y[slot] >> ROW_SHIFT;
    const bucket = area.firstBucket + row * area.columns + (Entities.x[slot] >> area.columnShift);
    bucketOfSlot[slot] = bucket;
    starts[bucket + 2]++;
  }
  for (let bucket = 2, total = 0; bucket < buckets + 2; bucket++) {
    total += starts[bucket];
    starts[bucket] = total;
  }
}

/** In the order of `Route`. */
const STANCE_OF_ROUTE = memory.data<u8>([
  <u8>Stance.Standing,
  <u8>Stance.Walking,
  <u8>Stance.Walking,
  <u8>Stance.Walking,
  <u8>Stance.Walking,
  <u8>Stance.Arrived,
]);

function scatter(): void {
  for (let slot = 0, rows = Entities.table.rows; slot < rows; slot++) {
    const bucket = bucketOfSlot[slot];
    if (bucket < 0) continue;
    const index = bucketStarts[bucket + 1];
    bucketStarts[bucket + 1] = index + 1;
    const type = Entities.type[slot];
    const mass = Entities.animation[slot] == <u8>Animation.Death ? 0 : <i32>Types.mass[type];
    const stance = Types.step[type] == 0 ? Stance.Fixed : <i32>load<u8>(STANCE_OF_ROUTE + Entities.route[slot]);
    const facing = (<i32>Entities.facing[slot]) & 0xff00;
    Sorted.slot[index] = slot;
    Sorted.point[index] = packPoint(Entities.x[slot], Entities.y[slot]);
    Sorted.body[index] = ((Types.radius[type] + 255) >> POINT_SHIFT) | ((mass | facing) << 12) | (stance << 28);
    Sorted.factionBit[index] = <u16>(i32(Entities.health[slot] > 0) << (<i32>Entities.faction[slot]));
  }
}
