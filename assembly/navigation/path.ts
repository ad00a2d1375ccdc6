import { scratch } from "../memory/scratch";
import { cellX, cellY, packCell } from "./cells";
import { Grid } from "./grid";
import { LARGEST_GRID_CELLS } from "./grids";
import { searchJumps } from "./jump-search";
import { nodeAt, wasReached } from "./open-list";
import { searchCells } from "./plain-search";

/** The last path that was found, from its goal back to its start. Each pair lies on one row, column or diagonal. */
export const corners = scratch<i32>(LARGEST_GRID_CELLS);

/** Finds a cheapest path between two cells of one region, and gives the number of its corners. */
export function findPath(grid: Grid, start: i32, goal: i32, plain: bool): i32 {
  if (plain || grid.weighted) searchCells(grid, start, goal);
  else searchJumps(grid, start, goal);
  // Only a damaged state gets here with a goal out of reach. A trap can be repaired, and an endless walk back cannot.
  assert(wasReached(goal), "a search did not reach its goal");
  let count = addCorner(0, goal);
  for (let cell = goal; cell != start; cell = nodeAt(cell).parent) {
    // A jump is a diagonal and then a straight line, and either may be empty.
    const parent = nodeAt(cell).parent;
    const dx = cellX(cell) - cellX(parent);
    const dy = cellY(cell) - cellY(parent);
    const steps = min(abs(dx), abs(dy));
    count = addCorner(count, packCell(cellX(parent) + sign(dx) * steps, cellY(parent) + sign(dy) * steps));
    count = addCorner(count, parent);
  }
  return count;
}

function sign(value: i32): i32 {
  return i32(value > 0) - i32(value < 0);
}

function stepBetween(from: i32, to: i32): i32 {
  return sign(cellY(to) - cellY(from)) * 3 + sign(cellX(to) - cellX(from));
}

function addCorner(count: i32, cell: i32): i32 {
  if (count > 0 && corners[count - 1] == cell) return count;
  const straightOn =
    count > 1 && stepBetween(corners[count - 2], corners[count - 1]) == stepBetween(corners[count - 1], cell);
  corners[straightOn ? count - 1 : count] = cell;
  return straightOn ? count : count + 1;
}
