// The one rule for where a body may be: its square, `clearance` to each side of its centre, touches no wall.
import { CELL_BITS, ONE } from "../maths/fixed";
import { Vector, xOf, yOf } from "../maths/vector";
import { anyBit, Board } from "./board";
import { toGrid } from "./cells";
import { Grid } from "./grid";

/** The centre must be on the map, or less than half a cell off it. */
export function fits(grid: Grid, x: i32, y: i32, clearance: i32): bool {
  const left = toGrid(x - clearance);
  const right = toGrid(x + clearance - 1);
  const top = toGrid(y - clearance);
  const bottom = toGrid(y + clearance - 1);
  return grid.costAt(left, top) * grid.costAt(right, top) * grid.costAt(left, bottom) * grid.costAt(right, bottom) != 0;
}

/** Whether a body can go straight between two points of the map. */
export function isClear(grid: Grid, from: Vector, to: Vector, clearance: i32): bool {
  return sweep(grid, from, to, clearance, false);
}

/** Whether it can do so on plain ground alone, so that the line is no dearer than the path that it replaces. */
export function isShortcut(grid: Grid, from: Vector, to: Vector, clearance: i32): bool {
  return sweep(grid, from, to, clearance, true);
}

/** What a sweep counts as, in units of search work. */
export function sweepWork(from: Vector, to: Vector): i32 {
  return 2 + (min(abs(xOf(to) - xOf(from)), abs(yOf(to) - yOf(from))) >> (CELL_BITS + 2));
}

/** Takes the lines that run the same way as the sweep, which are the fewer, and tests a stretch of each. */
function sweep(grid: Grid, from: Vector, to: Vector, clearance: i32, plainOnly: bool): bool {
  const steep = abs(yOf(to) - yOf(from)) > abs(xOf(to) - xOf(from));
  const lines = steep ? grid.columns : grid.rows;
  const one = steep ? rotl(from, 32) : from;
  const other = steep ? rotl(to, 32) : to;
  const inOrder = yOf(one) <= yOf(other);
  const board = plainOnly ? lines.rough : lines.walls;
  return sweepLines(board, lines.bytes, inOrder ? one : other, inOrder ? other : one, clearance);
}

/** Here x runs along the lines and y across them, and `to` is not before `from` in y. */
function sweepLines(board: Board, lineBytes: i32, from: Vector, to: Vector, clearance: i32): bool {
  const rise = yOf(to) - yOf(from);
  const slope = rise == 0 ? 0 : ((<i64>(xOf(to) - xOf(from))) << 28) / rise;
  const lastLine = toGrid(yOf(to) + clearance - 1);
  for (let line = toGrid(yOf(from) - clearance); line <= lastLine; line++) {
    // The square overlaps this line between these two rises.
    const enters = max(0, (line - 1) * ONE - clearance - yOf(from));
    const leaves = line * ONE + clearance - yOf(from);
    const enterX = xOf(from) + <i32>((slope * enters) >> 28);
    const leaveX = leaves >= rise ? xOf(to) : xOf(from) + <i32>((slope * leaves) >> 28);
    const first = toGrid(min(enterX, leaveX) - clearance);
    const last = toGrid(max(enterX, leaveX) + clearance - 1);
    if (anyBit(board.line(lineBytes, line), first, last)) return false;
  }
  return true;
}
