// A* over jump points, for ground that is all plain. Of the many equal paths on such ground it follows only those that
// take their diagonal steps first, so a path turns only where a wall has just ended beside it.
// A cell on a diagonal is never queued: the straight jumps that leave it are made on the spot.
import { flipBit, hasBit, nextBit, previousBit } from "./board";
import { cellX, cellY, DIAGONAL, headingX, headingY, STRAIGHT } from "./cells";
import { Grid, Lines } from "./grid";
import { beginSearch, closeBest, NO_HEADING, nodeAt, reach } from "./open-list";
import { charge, NODE_WORK } from "./work";

export function searchJumps(grid: Grid, start: i32, goal: i32): void {
  const alongRow = addStops(grid.rows, cellY(goal), cellX(goal));
  const alongColumn = addStops(grid.columns, cellX(goal), cellY(goal));
  beginSearch(grid, start, goal);
  for (let cell = closeBest(); cell != 0 && cell != goal; cell = closeBest()) expand(grid, cell, goal);
  flipStops(grid.rows, cellY(goal), cellX(goal), alongRow);
  flipStops(grid.columns, cellX(goal), cellY(goal), alongColumn);
}

/** Makes jumps stop at the goal, which saves each of them a comparison. Gives what `flipStops` needs to undo it. */
function addStops(lines: Lines, line: i32, at: i32): i32 {
  const up = i32(!hasBit(lines.stopsUp.line(lines.bytes, line), at));
  const down = i32(!hasBit(lines.stopsDown.line(lines.bytes, line), at));
  flipStops(lines, line, at, up | (down << 1));
  return up | (down << 1);
}

function flipStops(lines: Lines, line: i32, at: i32, which: i32): void {
  if (which & 1) flipBit(lines.stopsUp.line(lines.bytes, line), at);
  if (which & 2) flipBit(lines.stopsDown.line(lines.bytes, line), at);
}

function expand(grid: Grid, cell: i32, goal: i32): void {
  const node = nodeAt(cell);
  const heading = <i32>node.heading;
  charge(NODE_WORK);
  if (heading == NO_HEADING) {
    for (let straight = 0; straight < 8; straight += 2) {
      jumpStraight(grid, cell, node.cost, straight);
      jumpDiagonally(grid, cell, node.cost, straight + 1, goal);
    }
    return;
  }
  jumpStraight(grid, cell, node.cost, heading);
  for (let turn = -1; turn <= 1; turn += 2) {
    const side = (heading + 2 * turn) & 7;
    const x = cellX(cell) + headingX(side);
    const y = cellY(cell) + headingY(side);
    if (grid.costAt(x, y) == 0 || grid.costAt(x - headingX(heading), y - headingY(heading)) != 0) continue;
    jumpStraight(grid, cell, node.cost, side);
    jumpDiagonally(grid, cell, node.cost, (heading + turn) & 7, goal);
  }
}

function jumpStraight(grid: Grid, cell: i32, cost: i64, heading: i32): void {
  const vertical = (heading & 2) != 0;
  const lines = vertical ? grid.columns : grid.rows;
  const line = vertical ? cellX(cell) : cellY(cell);
  const at = vertical ? cellY(cell) : cellX(cell);
  const stop =
    heading < 4
      ? nextBit(lines.stopsUp.line(lines.bytes, line), at + 1)
      : previousBit(lines.stopsDown.line(lines.bytes, line), at - 1);
  if (hasBit(lines.walls.line(lines.bytes, line), stop)) return;
  reach(vertical ? line : stop, vertical ? stop : line, cost + abs(stop - at) * STRAIGHT, cell, heading);
}

/** Most of a search's time is spent here, so the lines' addresses are stepped and not recomputed. */
function jumpDiagonally(grid: Grid, cell: i32, startCost: i64, heading: i32, goal: i32): void {
  const dx = headingX(heading);
  const dy = headingY(heading);
  const rows = grid.rows;
  const columns = grid.columns;
  const rowStep = <usize>(dy * rows.bytes);
  const columnStep = <usize>(dx * columns.bytes);
  let x = cellX(cell);
  let y = cellY(cell);
  let cost = startCost;
  let rowStops = (dx > 0 ? rows.stopsUp : rows.stopsDown).line(rows.bytes, y);
  let rowWalls = rows.walls.line(rows.bytes, y);
  let columnStops = (dy > 0 ? columns.stopsUp : columns.stopsDown).line(columns.bytes, x);
  let columnWalls = columns.walls.line(columns.bytes, x);
  while (
    !(i32(hasBit(rowWalls, x + dx)) | i32(hasBit(columnWalls, y + dy)) | i32(hasBit(rowWalls + rowStep, x + dx)))
  ) {
    x += dx;
    y += dy;
    cost += DIAGONAL;
    rowStops += rowStep;
    rowWalls += rowStep;
    columnStops += columnStep;
    columnWalls += columnStep;
    if (((y << 16) | x) == goal) {
      reach(x, y, cost, cell, heading);
      break;
    }
    const stopX = dx > 0 ? nextBit(rowStops, x + 1) : previousBit(rowStops, x - 1);
    if (!hasBit(rowWalls, stopX)) reach(stopX, y, cost + abs(stopX - x) * STRAIGHT, cell, dx > 0 ? 0 : 4);
    const stopY = dy > 0 ? nextBit(columnStops, y + 1) : previousBit(columnStops, y - 1);
    if (!hasBit(columnWalls, stopY)) reach(x, stopY, cost + abs(stopY - y) * STRAIGHT, cell, dy > 0 ? 2 : 6);
  }
  charge(abs(x - cellX(cell)));
}
