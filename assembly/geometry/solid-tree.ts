// A tree of bounding boxes over each location's solids. It is a cache of the pack, built when first asked for.
// The nodes are in depth-first order, so a search needs no stack: it goes on to the next node, or skips a branch.
import { records, scratch } from "../memory/scratch";
import { Solids } from "../pack/space-tables";
import { Locations } from "../pack/tables";
import { NONE } from "../state/pool";
import { Box } from "./box";

const NODES = countSolids() * 2;
const bounds = records<Box>(NODES);
/** The node after each one's branch. A leaf's is the very next, and its bounds are its solid. */
const skips = scratch<i32>(NODES);
const order = scratch<u16>(Solids.table.capacity);
/** For each location, its root plus one, or zero until it is built. */
const roots = scratch<i32>(Locations.table.capacity);
let nodeCount = 0;

/** Locations may share solids, so this can be more than the table holds. */
function countSolids(): i32 {
  let count = 0;
  for (let location = 0; location < Locations.table.capacity; location++) count += Locations.solidCount[location];
  // The host refuses a pack that needs this much memory, and any more would overflow.
  return min(count, 1 << 25);
}

export function forgetSolidTrees(): void {
  roots.clear(Locations.table.rows);
  nodeCount = 0;
}

export function solidAt(node: i32): Box {
  return bounds[node];
}

/** The first leaf after `node` whose solid meets a box, or `NONE`. Start with `NONE`. */
export function nextSolid(location: i32, near: Box, node: i32): i32 {
  if (Locations.solidCount[location] == 0) return NONE;
  const root = rootOf(location);
  for (let at = node == NONE ? root : node + 1, end = skips[root]; at < end;) {
    if (!bounds[at].meets(near)) at = skips[at];
    else if (bounds[at].isSolid) return at;
    else at++;
  }
  return NONE;
}

function rootOf(location: i32): i32 {
  if (roots[location] == 0) {
    const count = <i32>Locations.solidCount[location];
    for (let index = 0; index < count; index++) order[index] = <u16>(Locations.firstSolid[location] + index);
    roots[location] = nodeCount + 1;
    build(0, count);
  }
  return roots[location] - 1;
}

/** The depth is bounded: a split halves either the spread of the centres along an axis, or the count. */
function build(first: i32, end: i32): void {
  const node = nodeCount++;
  enclose(bounds[node], first, end);
  if (end - first == 1) {
    bounds[node].rises = Solids.rises[order[first]];
    bounds[node].isSolid = true;
    bounds[node].key = first;
  } else {
    const middle = split(first, end);
    build(first, middle);
    build(middle, end);
  }
  skips[node] = nodeCount;
}

function enclose(box: Box, first: i32, end: i32): void {
  box.set(i32.MAX_VALUE, i32.MAX_VALUE, i32.MAX_VALUE, 0, 0, 0);
  for (let index = first; index < end; index++) {
    const row = order[index];
    box.minX = min(box.minX, Solids.minX[row]);
    box.minY = min(box.minY, Solids.minY[row]);
    box.minZ = min(box.minZ, Solids.minZ[row]);
    box.maxX = max(box.maxX, Solids.maxX[row]);
    box.maxY = max(box.maxY, Solids.maxY[row]);
    box.maxZ = max(box.maxZ, Solids.maxZ[row]);
  }
}

/** Twice the middle of a solid along an axis. */
function centreOf(row: i32, axis: i32): i32 {
  if (axis == 0) return Solids.minX[row] + Solids.maxX[row];
  return axis == 1 ? Solids.minY[row] + Solids.maxY[row] : Solids.minZ[row] + Solids.maxZ[row];
}

/** Parts the solids across the axis along which their centres spread most. Gives where the second part starts. */
function split(first: i32, end: i32): i32 {
  let axis = 0;
  let widest = 0;
  let pivot = 0;
  for (let candidate = 0; candidate < 3; candidate++) {
    let least = i32.MAX_VALUE;
    let most = 0;
    for (let index = first; index < end; index++) {
      least = min(least, centreOf(order[index], candidate));
      most = max(most, centreOf(order[index], candidate));
    }
    if (most - least <= widest) continue;
    axis = candidate;
    widest = most - least;
    pivot = least + widest / 2;
  }
  return widest == 0 ? (first + end) / 2 : partition(first, end, axis, pivot);
}

function partition(first: i32, end: i32, axis: i32, pivot: i32): i32 {
  let middle = first;
  for (let index = first; index < end; index++) {
    const row = order[index];
    if (centreOf(row, axis) > pivot) continue;
    order[index] = order[middle];
    order[middle++] = row;
  }
  return middle;
}
