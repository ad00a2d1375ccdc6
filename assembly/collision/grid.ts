// Bounding boxes filed by their middles, in the finest of several grids whose cubes are as wide as they are. An entry
// stays until it is changed, so what is still costs nothing. A search gives slots in order, whatever came before.
import { Box } from "../geometry/box";
import { CELL_BITS } from "../maths/fixed";
import { records, scratch } from "../memory/scratch";
import { HAS_RIGID } from "../physics/pack-tables";
import { Entities } from "../state/tables";

export const CAPACITY = HAS_RIGID ? Entities.table.capacity : 0;
const LEVELS = 6;
const FINEST_BITS = CELL_BITS + 1;
const BUCKET_BITS = 33 - clz(CAPACITY | 1);
const SHORT_LIST = 24;

/** Each corner is a vector of x, y, z and the location. */
@final
@unmanaged
class Entry {
  low: v128;
  high: v128;
  /** Zero while it is not filed. */
  cube: i64;
  /** Slots plus one. */
  next: i32;
  previous: i32;
}

const entries = records<Entry>(CAPACITY);
const heads = scratch<i32>(1 << BUCKET_BITS);
/** For each level: how many it holds, and the most that any of them has reached from its middle. */
const populations = scratch<i32>(LEVELS);
const reaches = scratch<i32>(LEVELS);
/** One bit for each slot, to put a long list in order. */
const marks = scratch<u64>((CAPACITY + 63) >> 6);

/** What `search` found last. */
export const nearProps = scratch<i32>(CAPACITY);
let count = 0;

function cubeAt(location: i32, level: i32, x: i32, y: i32, z: i32): i64 {
  const place = ((<i64>(x & 0xfff)) << 24) | ((y & 0xfff) << 12) | (z & 0xfff);
  return ((<i64>(level + 1)) << 48) | ((<i64>location) << 36) | place;
}

function bucketOf(cube: i64): i32 {
  return <i32>((<u64>cube * 0x9e3779b97f4a7c15) >> (<u64>(64 - BUCKET_BITS)));
}

export function file(slot: i32, location: i32, box: Box): void {
  const entry = entries[slot];
  entry.low = i32x4(box.minX, box.minY, box.minZ, location);
  entry.high = i32x4(box.maxX, box.maxY, box.maxZ, location);
  const width = max(box.maxX - box.minX, max(box.maxY - box.minY, box.maxZ - box.minZ));
  const level = min(LEVELS - 1, 32 - clz(width >> FINEST_BITS));
  const shift = FINEST_BITS + level + 1;
  const x = (box.minX + box.maxX) >> shift;
  const cube = cubeAt(location, level, x, (box.minY + box.maxY) >> shift, (box.minZ + box.maxZ) >> shift);
  reaches[level] = max(reaches[level], (width >> 1) + 1);
  if (cube == entry.cube) return;
  unfile(slot);
  const bucket = bucketOf(cube);
  populations[level]++;
  entry.cube = cube;
  entry.previous = 0;
  entry.next = heads[bucket];
  if (entry.next != 0) entries[entry.next - 1].previous = slot + 1;
  heads[bucket] = slot + 1;
}

export function unfile(slot: i32): void {
  const entry = entries[slot];
  if (entry.cube == 0) return;
  if (entry.previous == 0) heads[bucketOf(entry.cube)] = entry.next;
  else entries[entry.previous - 1].next = entry.next;
  if (entry.next != 0) entries[entry.next - 1].previous = entry.previous;
  const level = <i32>(entry.cube >> 48) - 1;
  populations[level]--;
  if (populations[level] == 0) reaches[level] = 0;
  entry.cube = 0;
}

/** Lists in `nearProps` the entries that meet a box, and gives their number. */
export function search(location: i32, box: Box): i32 {
  count = 0;
  let cubes: i64 = 0;
  for (let level = 0; level < LEVELS; level++) if (populations[level] != 0) cubes += cubesIn(box, level);
  const low = i32x4(box.minX, box.minY, box.minZ, location);
  const high = i32x4(box.maxX, box.maxY, box.maxZ, location);
  if (cubes > <i64>Entities.table.rows) return searchAll(low, high);
  for (let level = 0; level < LEVELS; level++) if (populations[level] != 0) searchLevel(level, low, high);
  if (count <= SHORT_LIST) sortFew();
  else sortMany();
  return count;
}

function cubesIn(box: Box, level: i32): i64 {
  const shift = FINEST_BITS + level;
  const across = <i64>(((box.maxX - box.minX) >> shift) + 2) * (((box.maxY - box.minY) >> shift) + 2);
  return across * (((box.maxZ - box.minZ) >> shift) + 2);
}

function meets(entry: Entry, low: v128, high: v128): bool {
  return !v128.any_true(v128.or(i32x4.gt_s(entry.low, high), i32x4.gt_s(low, entry.high)));
}

function searchAll(low: v128, high: v128): i32 {
  for (let slot = 0; slot < Entities.table.rows; slot++) {
    if (entries[slot].cube != 0 && meets(entries[slot], low, high)) nearProps[count++] = slot;
  }
  return count;
}

function searchLevel(level: i32, low: v128, high: v128): void {
  const location = i32x4.extract_lane(low, 3);
  const first = i32x4.shr_s(i32x4.sub(low, i32x4.splat(reaches[level])), FINEST_BITS + level);
  const last = i32x4.shr_s(i32x4.add(high, i32x4.splat(reaches[level])), FINEST_BITS + level);
  for (let x = i32x4.extract_lane(first, 0); x <= i32x4.extract_lane(last, 0); x++) {
    for (let y = i32x4.extract_lane(first, 1); y <= i32x4.extract_lane(last, 1); y++) {
      for (let z = i32x4.extract_lane(first, 2); z <= i32x4.extract_lane(last, 2); z++) {
        inline.always(searchCube(cubeAt(location, level, x, y, z), low, high));
      }
    }
  }
}

function searchCube(cube: i64, low: v128, high: v128): void {
  for (let next = heads[bucketOf(cube)]; next != 0; next = entries[next - 1].next) {
    if (inline.always(meets(entries[next - 1], low, high)) && entries[next - 1].cube == cube) {
      nearProps[count++] = next - 1;
    }
  }
}

function sortFew(): void {
  for (let index = 1; index < count; index++) {
    const slot = nearProps[index];
    let at = index;
    for (; at > 0 && nearProps[at - 1] > slot; at--) nearProps[at] = nearProps[at - 1];
    nearProps[at] = slot;
  }
}

function sortMany(): void {
  let least = i32.MAX_VALUE;
  for (let index = 0; index < count; index++) {
    const slot = nearProps[index];
    marks[slot >> 6] |= (<u64>1) << (<u64>slot);
    least = min(least, slot);
  }
  for (let word = least >> 6, index = 0; index < count; word++) {
    for (let bits = marks[word]; bits != 0; bits &= bits - 1) nearProps[index++] = (word << 6) + <i32>ctz(bits);
    marks[word] = 0;
  }
}
