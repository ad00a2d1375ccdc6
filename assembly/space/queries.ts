// Point, radius and ray queries. Their results go on a stack, because rules nest them: a caller notes `foundCount`,
// reads what lies above it, and then drops it.
import { heightBetween } from "../direct/body";
import { CELL_BITS, clamp, lengthSquared, ONE, square, squareRoot, UNIT_BITS } from "../maths/fixed";
import { along, stretch, unitOf, Vector, vector, xOf, yOf } from "../maths/vector";
import { scratch } from "../memory/scratch";
import { toGrid } from "../navigation/cells";
import { isClear } from "../navigation/clearance";
import { sightGridOf } from "../navigation/grids";
import { Factions, Types } from "../pack/tables";
import { Reasons, reportFull } from "../state/events";
import { doomed, isAlive } from "../state/handles";
import { HAS_HURTABLE_PASSIVE, HAS_PASSIVE } from "../state/passive";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";
import { hasLineOfSight, hasRelief } from "./line-of-sight";
import { areas, bucketStarts, noteFactions, Sorted, sortNeighbours } from "./neighbour-grid";
import { pickProps, takePicked } from "./props";

const FOUND_CAPACITY = Entities.table.capacity * 4;
export const found = scratch<i32>(FOUND_CAPACITY);
export let foundCount = 0;
/** In place of a set of factions: everything, even what cannot be hurt. */
export const ANYTHING = -1;
const EVERY_FACTION = 0xffff;
/** A pile of bodies that all look for each other would take quadratic time. A body that is looked at costs one. */
const SEARCH_WORK_PER_TICK = 1 << 25;
const WORK_OF_A_FIND = 3;
let searchWorkLeft = 0;
const LARGEST_RADIUS = largestRadius();

function largestRadius(): i32 {
  let largest = 0;
  for (let type = 0; type < Types.table.capacity; type++) largest = max(largest, Types.radius[type]);
  return largest;
}

export function dropFound(count: i32): void {
  foundCount = count;
}

export function hasRoomToFind(): bool {
  return foundCount + Entities.table.rows <= FOUND_CAPACITY;
}

export function enemiesOf(slot: i32): i32 {
  return Factions.enemies[Entities.faction[slot]];
}

export function isEnemy(slot: i32, other: i32): bool {
  return slot != other && Entities.health[other] > 0 && ((enemiesOf(slot) >> Entities.faction[other]) & 1) != 0;
}

export function radiusOf(slot: i32): i32 {
  return Types.radius[Entities.type[slot]];
}

export function distanceSquared(slot: i32, x: i32, y: i32): i64 {
  return lengthSquared(Entities.x[slot] - x, Entities.y[slot] - y);
}

/** Whether the edges of two bodies are within `range` of each other. */
export function isWithin(slot: i32, other: i32, range: i32): bool {
  const reach = range + radiusOf(slot) + radiusOf(other);
  if (distanceSquared(slot, Entities.x[other], Entities.y[other]) > square(reach)) return false;
  return heightBetween(slot, other) <= range;
}

export function refillSearchBudget(): void {
  searchWorkLeft = SEARCH_WORK_PER_TICK;
}

/**
 * Finds the bodies that reach into a circle, unless the tick's budget is spent. `sortNeighbours` must have run.
 * Of passive entities it finds only those that can be hurt.
 */
export function findWithin(location: i32, x: i32, y: i32, radius: i32, factions: i32): void {
  findSorted(location, x, y, radius, factions);
  if (HAS_HURTABLE_PASSIVE) findPassive(location, x, y, radius, factions & EVERY_FACTION);
}

/** The same, with every passive entity too. */
export function findEverything(location: i32, x: i32, y: i32, radius: i32): void {
  findSorted(location, x, y, radius, ANYTHING);
  if (HAS_PASSIVE) findPassive(location, x, y, radius, ANYTHING);
}

function findPassive(location: i32, x: i32, y: i32, radius: i32, factions: i32): void {
  if (searchWorkLeft <= 0) return reportFull(Reasons.searches);
  searchWorkLeft -= pickProps(location, x, y, radius + LARGEST_RADIUS);
  for (let slot = takePicked(); slot != NONE; slot = takePicked()) {
    const isWanted = factions == ANYTHING || (Entities.health[slot] > 0 && (factions >> Entities.faction[slot]) & 1);
    if (!isWanted || doomed[slot] || <i32>Entities.location[slot] != location) continue;
    if (distanceSquared(slot, x, y) > square(radius + radiusOf(slot))) continue;
    found[foundCount++] = slot;
    searchWorkLeft -= WORK_OF_A_FIND;
  }
}

/** Only what is in the neighbour grid. */
export function findSorted(location: i32, x: i32, y: i32, radius: i32, factions: i32): void {
  const area = areas[location];
  if (area.population == 0) return;
  if (searchWorkLeft <= 0) return reportFull(Reasons.searches);
  if (factions != ANYTHING) noteFactions();
  const foundBefore = foundCount;
  let work = 0;
  const reach = radius + LARGEST_RADIUS;
  const left = area.firstBucket + area.columnAt(x - reach);
  const right = area.firstBucket + area.columnAt(x + reach) + 1;
  const wanted = i16x8.splat(<i16>factions);
  for (let row = area.rowAt(y - reach), last = area.rowAt(y + reach); row <= last; row++) {
    const end = bucketStarts[right + row * area.columns];
    for (let first = bucketStarts[left + row * area.columns]; first < end; first += 8) {
      const unwanted = i16x8.eq(v128.and(v128.load(Sorted.factionBit.addressOf(first)), wanted), i16x8.splat(0));
      let bits = (factions == ANYTHING ? -1 : ~i16x8.bitmask(unwanted)) & ((1 << min(8, end - first)) - 1);
      work += 1 + popcnt(bits);
      for (; bits != 0; bits &= bits - 1) {
        const slot = Sorted.slot[first + ctz(bits)];
        const inside = distanceSquared(slot, x, y) <= square(radius + radiusOf(slot));
        if (inside && !doomed[slot] && <i32>Entities.location[slot] == location) found[foundCount++] = slot;
      }
    }
  }
  searchWorkLeft -= work + (foundCount - foundBefore) * WORK_OF_A_FIND;
}

export function findInLocation(location: i32): void {
  for (let slot = 0; slot < Entities.table.rows; slot++) {
    const here = Entities.handle[slot] != 0 && <i32>Entities.location[slot] == location;
    if (here && !doomed[slot]) found[foundCount++] = slot;
  }
}

/** Whether no wall stands between one entity's centre and the near edge of another, which may itself be in a wall. */
export function canSee(slot: i32, other: i32): bool {
  if (hasRelief(Entities.location[slot])) return hasLineOfSight(slot, other);
  const x = Entities.x[slot];
  const y = Entities.y[slot];
  const dx = Entities.x[other] - x;
  const dy = Entities.y[other] - y;
  const direction = unitOf(dx, dy);
  const distance = along(dx, dy, direction) - radiusOf(other) - ONE / 4;
  if (distance <= 0) return true;
  const offset = stretch(direction, distance);
  // Rounding must not carry the end past the other's centre, and so perhaps off the map.
  const end = vector(x + clamp(xOf(offset), min(0, dx), max(0, dx)), y + clamp(yOf(offset), min(0, dy), max(0, dy)));
  return isClear(sightGridOf(Entities.location[slot]), vector(x, y), end, 1);
}

/** The nearest living enemy that an entity can see within a range, or `NONE`. */
export function nearestEnemy(slot: i32, range: i32): i32 {
  const x = Entities.x[slot];
  const y = Entities.y[slot];
  const first = foundCount;
  sortNeighbours(false);
  findWithin(Entities.location[slot], x, y, range, enemiesOf(slot));
  let nearest = NONE;
  let least = i64.MAX_VALUE;
  for (let index = first; index < foundCount; index++) {
    const other = found[index];
    const distance = distanceSquared(other, x, y);
    if (other == slot || distance > least || (distance == least && other > nearest)) continue;
    if (!isAlive(other) || !canSee(slot, other)) continue;
    nearest = other;
    least = distance;
  }
  dropFound(first);
  return nearest;
}

/** How far a ray goes before it enters a wall, up to `length`. It starts on the map. */
export function distanceToWall(location: i32, x: i32, y: i32, direction: Vector, length: i32): i32 {
  const grid = sightGridOf(location);
  let cellX = toGrid(x);
  let cellY = toGrid(y);
  let distance = 0;
  while (grid.costAt(cellX, cellY) != 0) {
    const acrossX = distanceToEdge(x, cellX, xOf(direction));
    const acrossY = distanceToEdge(y, cellY, yOf(direction));
    if (min(acrossX, acrossY) >= length) return length;
    distance = <i32>min(acrossX, acrossY);
    if (acrossX <= acrossY) cellX += xOf(direction) > 0 ? 1 : -1;
    else cellY += yOf(direction) > 0 ? 1 : -1;
  }
  return distance;
}

function distanceToEdge(from: i32, cell: i32, direction: i32): i64 {
  if (direction == 0) return i64.MAX_VALUE;
  const edge = (direction > 0 ? cell : cell - 1) << CELL_BITS;
  return ((<i64>(edge - from)) << UNIT_BITS) / direction;
}

/**
 * The first living body that a circle of `radius` meets along a ray, as a vector of its slot and the distance. The slot
 * is `NONE` if it meets none. With `ANYTHING` it looks for solid bodies, other than those that cover its start.
 */
export function firstOnRay(
  location: i32,
  from: Vector,
  direction: Vector,
  length: i32,
  radius: i32,
  factions: i32,
  ignored: i32,
): Vector {
  const half = stretch(direction, length / 2);
  const first = foundCount;
  findWithin(location, xOf(from) + xOf(half), yOf(from) + yOf(half), length / 2 + radius + ONE, factions);
  let best = vector(NONE, length);
  for (let index = first; index < foundCount; index++) {
    const slot = found[index];
    if (slot == ignored || !isAlive(slot)) continue;
    const distance = distanceToBody(slot, from, direction, radius);
    if (factions == ANYTHING && (distance == 0 || Types.mass[Entities.type[slot]] == 0)) continue;
    // The distance is in the high half, so this also gives a tie to the lower slot.
    best = min(best, vector(slot, distance));
  }
  dropFound(first);
  return best;
}

function distanceToBody(slot: i32, from: Vector, direction: Vector, radius: i32): i32 {
  const dx = Entities.x[slot] - xOf(from);
  const dy = Entities.y[slot] - yOf(from);
  const reachSquared = square(radius + radiusOf(slot));
  if (lengthSquared(dx, dy) <= reachSquared) return 0;
  const ahead = along(dx, dy, direction);
  const aside = along(dy, -dx, direction);
  if (ahead <= 0 || square(aside) > reachSquared) return i32.MAX_VALUE;
  return max(1, ahead - squareRoot(reachSquared - square(aside)));
}
