// A* cell by cell, for weighted ground and for flow fields.
import { cellX, cellY, DIAGONAL, headingX, headingY, STRAIGHT } from "./cells";
import { Grid } from "./grid";
import { beginSearch, closeBest, nodeAt, reach } from "./open-list";
import { charge, NODE_WORK } from "./work";

/** Searches until it closes the goal. With a goal of zero it closes the start's whole region. */
export function searchCells(grid: Grid, start: i32, goal: i32): void {
  beginSearch(grid, start, goal);
  for (let cell = closeBest(); cell != 0 && cell != goal; cell = closeBest()) expand(grid, cell);
}

function expand(grid: Grid, cell: i32): void {
  const x = cellX(cell);
  const y = cellY(cell);
  const cost = nodeAt(cell).cost;
  const here = grid.costAt(x, y);
  charge(NODE_WORK);
  for (let heading = 0; heading < 8; heading++) {
    const nextX = x + headingX(heading);
    const nextY = y + headingY(heading);
    const there = grid.costAt(nextX, nextY);
    if (there == 0 || grid.costAt(nextX, y) == 0 || grid.costAt(x, nextY) == 0) continue;
    // Half of a step lies in each cell, so it costs the same both ways.
    reach(nextX, nextY, cost + (((heading & 1 ? DIAGONAL : STRAIGHT) * (here + there)) >> 1), cell, heading);
  }
}
