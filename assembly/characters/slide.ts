// Moves a body among the walls. It depends on nothing but the grid, so a client can predict with it.
import { CELL_BITS, clamp, HALF, ONE } from "../maths/fixed";
import { Vector, vector, xOf, yOf } from "../maths/vector";
import { fits } from "../navigation/clearance";
import { Grid } from "../navigation/grid";

/** Less than half a cell, so that no stride can cross a wall or leave the border. */
const STRIDE = (ONE * 7) / 16;

/** A body that starts in a wall stays where it is. */
export function slide(grid: Grid, x: i32, y: i32, dx: i32, dy: i32, clearance: i32): Vector {
  let at = vector(x, y);
  if (!fits(grid, x, y, clearance)) return at;
  let leftX = dx;
  let leftY = dy;
  for (let strides = max(abs(dx), abs(dy)) / STRIDE + 1; strides > 1; strides--) {
    const strideX = leftX / strides;
    const strideY = leftY / strides;
    at = stride(grid, xOf(at), yOf(at), strideX, strideY, clearance);
    leftX -= strideX;
    leftY -= strideY;
  }
  return stride(grid, xOf(at), yOf(at), leftX, leftY, clearance);
}

function stride(grid: Grid, x: i32, y: i32, dx: i32, dy: i32, clearance: i32): Vector {
  let endX = x + dx;
  let endY = y + dy;
  if (!fits(grid, endX, y, clearance)) {
    endX = againstWall(endX, dx, clearance);
    // A body whose edge alone has caught a corner slips round it, unless it is really going the other way.
    const inLine = inLineWithCell(y, clearance);
    const slip = slipTowards(inLine - y, dy, abs(x + dx - endX), abs(dx));
    if (slip != 0 && fits(grid, x + dx, inLine, clearance)) endY = y + slip;
  }
  if (!fits(grid, endX, endY, clearance)) {
    const blockedY = endY;
    endY = againstWall(blockedY, blockedY - y, clearance);
    const inLine = inLineWithCell(endX, clearance);
    const slip = slipTowards(inLine - endX, dx, abs(blockedY - endY), abs(dy));
    const opens = slip != 0 && fits(grid, inLine, blockedY, clearance);
    if (opens && fits(grid, endX + slip, endY, clearance)) endX += clamp(slip, x - endX - abs(dy), x - endX + abs(dy));
  }
  return vector(endX, endY);
}

/** Where a body comes to rest along one axis, given that `blocked` puts its leading edge in a wall. */
function againstWall(blocked: i32, direction: i32, clearance: i32): i32 {
  if (direction > 0) return (((blocked + clearance - 1) >> CELL_BITS) << CELL_BITS) - clearance;
  return ((((blocked - clearance) >> CELL_BITS) + 1) << CELL_BITS) + clearance;
}

/** The nearest coordinate at which the whole body is in the row or column of its centre. */
function inLineWithCell(coordinate: i32, clearance: i32): i32 {
  const middle = (coordinate & ~(ONE - 1)) + HALF;
  return clamp(coordinate, middle - HALF + clearance, middle + HALF - clearance);
}

/** How far to slip, given the offset that would clear the corner and how far the body was going sideways anyway. */
function slipTowards(needed: i32, sideways: i32, lost: i32, forwards: i32): i32 {
  if ((needed ^ sideways) < 0 && abs(sideways) * 2 > forwards) return 0;
  const slip = clamp(needed, -lost, lost);
  return (slip ^ sideways) >= 0 && abs(sideways) > abs(slip) ? 0 : slip;
}
