// Finds each pair of solid movers that are near enough to mind each other, once.
// Which of a mover's neighbours are near is as good as random, so a branch on it would mostly be mispredicted. Pairs
// are therefore listed with no such branch, four at a time, and handled afterwards in batches.
import { HALF } from "../maths/fixed";
import { scratch } from "../memory/scratch";
import { Locations, Types } from "../pack/tables";
import { Area, areas, bucketStarts, placeOfSlot } from "../space/neighbour-grid";
import { ANYTHING, dropFound, findSorted, found, foundCount } from "../space/queries";
import { Entities } from "../state/tables";
import { LOOK } from "./meeting-columns";
import { meet } from "./meetings";
import { movers } from "./movers";

const POINT_SHIFT = 8;
const BATCH = 512;
/** More than can be near one body on one side, unless they are piled up. */
const MOST_PAIRS_EACH = 40;

/** x and y in 256ths of a cell, 16 bits each. They wrap, which leaves short offsets right. */
const points = scratch<i32>(Entities.table.capacity);
/** The squared distance within which a small body may be near this one. Zero leaves it out of the scan. */
const limits = scratch<i32>(Entities.table.capacity);
const firsts = scratch<i32>(BATCH + MOST_PAIRS_EACH + 16);
const seconds = scratch<i32>(BATCH + MOST_PAIRS_EACH + 16);

/** For each set of four bits, the numbers of those that are set. */
const SET_LANES = memory.data(16 * 16, 16);
for (let bits = 0; bits < 16; bits++) {
  for (let rest = bits, lane = 0; rest != 0; rest &= rest - 1)
    store<i32>(SET_LANES + bits * 16 + lane++ * 4, ctz(rest));
}

/** Bodies that fit in a cell are small. The few that do not would make every scan wider, so they look for themselves. */
const SMALL_RADIUS = largestSmallRadius();

function largestSmallRadius(): i32 {
  let largest = 0;
  for (let type = 0; type < Types.table.capacity; type++) {
    if (Types.mass[type] != 0 && Types.radius[type] <= HALF) largest = max(largest, Types.radius[type]);
  }
  return largest;
}

export function mindNeighbours(): void {
  for (let location = 0; location < Locations.table.rows; location++) {
    const area = areas[location];
    if (area.population == 0) continue;
    const first = bucketStarts[area.firstBucket];
    for (let index = first; index < first + area.population; index++) describe(index, location);
    scanSmall(area, first, first + area.population);
  }
}

function describe(index: i32, location: i32): void {
  const mover = movers[index];
  const reach = ((mover.radius + SMALL_RADIUS + LOOK) >> POINT_SHIFT) + 2;
  points[index] = ((mover.x >> POINT_SHIFT) & 0xffff) | ((mover.y >> POINT_SHIFT) << 16);
  limits[index] = mover.mass != 0 && mover.radius <= HALF ? reach * reach : 0;
  if (mover.mass != 0 && mover.radius > HALF) lookAroundLarge(index, location);
}

function lookAroundLarge(index: i32, location: i32): void {
  const mover = movers[index];
  const first = foundCount;
  findSorted(location, mover.x, mover.y, mover.radius + LOOK, ANYTHING);
  let paired = 0;
  for (let at = first; at < foundCount && paired < MOST_PAIRS_EACH * 8; at++) {
    const other = placeOfSlot[found[at]];
    if (movers[other].mass == 0 || (movers[other].radius > HALF && other <= index)) continue;
    firsts[paired] = index;
    seconds[paired++] = other;
  }
  dropFound(first);
  meet(firsts, seconds, paired);
}

/** Each mover looks at those after it in its own row of buckets, and at the next row, which is as far as it can reach. */
function scanSmall(area: Area, first: i32, end: i32): void {
  const reach = SMALL_RADIUS * 2 + LOOK;
  let count = 0;
  for (let index = first; index < end; index++) {
    if (limits[index] == 0) continue;
    const mover = movers[index];
    const row = area.firstBucket + area.rowAt(mover.y) * area.columns;
    const nextRow = area.firstBucket + area.rowAt(mover.y + reach) * area.columns;
    const right = area.columnAt(mover.x + reach) + 1;
    const from = bucketStarts[nextRow + area.columnAt(mover.x - reach)];
    const most = count + MOST_PAIRS_EACH;
    count = inline.always(listNear(index, index + 1, bucketStarts[row + right], count, most));
    const to = select(bucketStarts[nextRow + right], from, nextRow != row);
    count = inline.always(listNear(index, from, to, count, most));
    if (count < BATCH) continue;
    meet(firsts, seconds, count);
    count = 0;
  }
  meet(firsts, seconds, count);
}

/** One dot product gives four squared distances. Most stretches are no longer than that, so even an empty one is read. */
function listNear(index: i32, from: i32, end: i32, listed: i32, most: i32): i32 {
  const centre = i32x4.splat(points[index]);
  let count = listed;
  let first = from;
  do {
    const offsets = i16x8.sub(v128.load(points.address + <usize>first * 4), centre);
    const near = i32x4.lt_s(i32x4.dot_i16x8_s(offsets, offsets), v128.load(limits.address + <usize>first * 4));
    const bits = i32x4.bitmask(near) & ((1 << min(4, end - first)) - 1);
    v128.store(firsts.addressOf(count), i32x4.splat(index));
    v128.store(seconds.addressOf(count), i32x4.add(v128.load(SET_LANES + <usize>bits * 16), i32x4.splat(first)));
    count += popcnt(bits);
    first += 4;
  } while (first < end && count < most);
  return count;
}
