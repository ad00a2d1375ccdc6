// A* over jump points, for ground that is all plain. Jumps know nothing of the goal, which lets them be kept. The search
// ends at the first node that can go straight to the goal: its estimate is then exact, and no other is lower.
import { nextBit, previousBit } from "./board";
import { cellX, cellY, DIAGONAL, STRAIGHT } from "./cells";
import { Grid } from "./grid";
import { jumpsFrom } from "./jump-cache";
import { Jumps } from "./jumps";
import { beginSearch, closeBest, nodeAt, reach } from "./open-list";
import { charge, NODE_WORK } from "./work";

/** How many open cells lie beyond the goal, along its row and its column. */
let openLeft = 0;
let openRight = 0;
let openAbove = 0;
let openBelow = 0;

export function searchJumps(grid: Grid, start: i32, goal: i32): void {
  lookFromGoal(grid, cellX(goal), cellY(goal));
  beginSearch(grid, start, goal);
  let work = 0;
  for (let cell = closeBest(); cell != 0 && cell != goal; cell = closeBest()) {
    const node = nodeAt(cell);
    const cost = node.cost;
    const jumps = jumpsFrom(grid, cell, node.heading);
    // The charge is the same whether or not the jumps were already known.
    work += NODE_WORK + jumps.steps;
    const dx = cellX(cell) - cellX(goal);
    const dy = cellY(cell) - cellY(goal);
    if (seesGoal(jumps, dx, dy)) {
      const rest = max(abs(dx), abs(dy)) * STRAIGHT + min(abs(dx), abs(dy)) * (DIAGONAL - STRAIGHT);
      reach(cellX(goal), cellY(goal), cost + rest, cell, 0);
      break;
    }
    for (let index = 0, count = jumps.count; index < count; index++) {
      const jump = jumps.at(index);
      const x = <i32>jump.x;
      const y = <i32>jump.y;
      const costAndHeading = jump.costAndHeading;
      inline.always(reach(x, y, cost + (costAndHeading >> 3), cell, costAndHeading & 7));
    }
  }
  charge(work);
}

function lookFromGoal(grid: Grid, x: i32, y: i32): void {
  const row = grid.rows.walls.line(grid.rows.bytes, y);
  const column = grid.columns.walls.line(grid.columns.bytes, x);
  openLeft = x - 1 - previousBit(row, x);
  openRight = nextBit(row, x) - x - 1;
  openAbove = y - 1 - previousBit(column, y);
  openBelow = nextBit(column, y) - y - 1;
}

/** Whether a diagonal from this offset meets the goal's row or column where that is open as far as the goal. */
function seesGoal(jumps: Jumps, dx: i32, dy: i32): bool {
  const steps = min(abs(dx), abs(dy));
  const left = i32(dx < 0);
  const above = i32(dy < 0);
  const heading = select(3 - 2 * left, 5 + 2 * left, above);
  // One branch, which is nearly always false, is cheaper than three that are as good as random.
  const inRow = i32(abs(dx) - steps <= select(openLeft, openRight, left));
  const inColumn = i32(abs(dy) - steps <= select(openAbove, openBelow, above));
  return (inRow & inColumn & i32(steps <= jumps.stepsOnDiagonal(heading))) != 0;
}
