// The nodes and the queue that every search uses. A search finishes before the next begins.
import { records, scratch } from "../memory/scratch";
import { cellX, cellY, DIAGONAL, NO_HEADING, packCell, STRAIGHT } from "./cells";
import { Grid } from "./grid";
import { LARGEST_GRID_CELLS } from "./grids";

@final
@unmanaged
export class Node {
  /** From the start. A long path on a large map needs more than 32 bits. */
  cost: i64;
  parent: i32;
  /** The search that last reached it. The other fields mean nothing in any other. */
  search: u16;
  /** The heading of the step that ends here. */
  heading: u8;
  closed: bool;
}

const nodes = records<Node>(LARGEST_GRID_CELLS);
/**
 * A binary heap that starts at 1. A key is the estimate above 12 bits each of y and x, so ties go to the lower cell
 * index. A node whose cost falls is queued again, and its old key is passed over.
 */
const HEAP_CAPACITY = LARGEST_GRID_CELLS + LARGEST_GRID_CELLS / 4 + 16;
const heap = scratch<i64>(HEAP_CAPACITY + 2);
let heapSize = 0;
let search = 0;
let gridWidth = 0;
let goalX = 0;
let goalY = 0;

/** With a goal of zero there is no estimate, and the search spreads evenly. */
export function beginSearch(grid: Grid, start: i32, goal: i32): void {
  if (++search > <i32>u16.MAX_VALUE) {
    memory.fill(nodes.address, 0, LARGEST_GRID_CELLS * offsetof<Node>());
    search = 1;
  }
  heapSize = 0;
  gridWidth = grid.width;
  goalX = cellX(goal);
  goalY = cellY(goal);
  reach(cellX(start), cellY(start), 0, 0, NO_HEADING);
}

export function nodeAt(cell: i32): Node {
  return nodes[cellY(cell) * gridWidth + cellX(cell)];
}

export function wasReached(cell: i32): bool {
  return <i32>nodeAt(cell).search == search;
}

/** Offers a way to a cell, which is kept if it is the cheapest so far. */
export function reach(x: i32, y: i32, cost: i64, parent: i32, heading: i32): void {
  const node = nodes[y * gridWidth + x];
  if (<i32>node.search == search && node.cost <= cost) return;
  node.cost = cost;
  node.parent = parent;
  node.search = <u16>search;
  node.heading = <u8>heading;
  node.closed = false;
  if (heapSize == HEAP_CAPACITY) dropOldKeys();
  siftUp(++heapSize, keyOf(x, y, cost));
}

/** Closes the most promising cell and gives it, or zero when none is left. */
export function closeBest(): i32 {
  while (heapSize > 0) {
    const cell = cellOfKey(popKey());
    const node = nodeAt(cell);
    if (node.closed) continue;
    node.closed = true;
    return cell;
  }
  return 0;
}

function keyOf(x: i32, y: i32, cost: i64): i64 {
  const dx = abs(x - goalX);
  const dy = abs(y - goalY);
  const estimate = goalX == 0 ? 0 : max(dx, dy) * STRAIGHT + min(dx, dy) * (DIAGONAL - STRAIGHT);
  return ((cost + estimate) << 24) | (y << 12) | x;
}

function cellOfKey(key: i64): i32 {
  return packCell((<i32>key) & 0xfff, ((<i32>key) >> 12) & 0xfff);
}

function siftUp(from: i32, key: i64): void {
  const keys = heap;
  let hole = from;
  // The zero at index 0 is no greater than any key, and ends the loop.
  for (let parent = keys[hole >> 1]; key < parent; parent = keys[hole >> 1]) {
    keys[hole] = parent;
    hole >>= 1;
  }
  keys[hole] = key;
}

/** Sinks the hole all the way and then lifts the last key into it: the way down needs no unpredictable branch. */
function popKey(): i64 {
  const keys = heap;
  const top = keys[1];
  const last = keys[heapSize];
  keys[heapSize] = i64.MAX_VALUE;
  const size = --heapSize;
  let hole = 1;
  for (let child = 2; child <= size; child = hole * 2) {
    child += i32(keys[child + 1] < keys[child]);
    keys[hole] = keys[child];
    hole = child;
  }
  siftUp(hole, last);
  return top;
}

/** Leaves one key for each open node, which frees at least a fifth of the heap. */
function dropOldKeys(): void {
  const size = heapSize;
  heapSize = 0;
  for (let index = 1; index <= size; index++) {
    const key = heap[index];
    const cell = cellOfKey(key);
    if (!nodeAt(cell).closed && key == keyOf(cellX(cell), cellY(cell), nodeAt(cell).cost)) siftUp(++heapSize, key);
  }
}
