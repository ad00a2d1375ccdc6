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
  if (fits(grid, x + dx, y + dy, clearance) && fits(grid, x + dx, y, clearance)) return vector(x + dx, y + dy);
  if (abs(dx) >= abs(dy)) return strideAlong(grid, false, x, y, dx, dy, clearance);
  return rotl(strideAlong(grid, true, y, x, dy, dx, clearance), 32);
}

/** Here the body goes mostly `ahead`, and a little `aside`. If it is `turned`, those are y and x. */
function strideAlong(
  grid: Grid,
  turned: bool,
  along: i32,
  across: i32,
  ahead: i32,
  aside: i32,
  clearance: i32,
): Vector {
  let side = across + aside;
  if (!fitsAlong(grid, turned, along, side, clearance)) side = againstWall(side, aside, clearance);
  if (fitsAlong(grid, turned, along + ahead, side, clearance)) return vector(along + ahead, side);
  // A body whose edge alone has caught a corner slips round it, unless it is really going the other way.
  const inLine = inLineWithCell(side, clearance);
  const goesAway = ((inLine - side) ^ aside) < 0 && abs(aside) * 4 > abs(ahead) * 3;
  if (!goesAway && fitsAlong(grid, turned, along + ahead, inLine, clearance)) {
    side = clamp(inLine, across - abs(ahead), across + abs(ahead));
    if (side == inLine) return vector(along + ahead / 2, side);
  }
  return vector(againstWall(along + ahead, ahead, clearance), side);
}

function fitsAlong(grid: Grid, turned: bool, along: i32, across: i32, clearance: i32): bool {
  return fits(grid, turned ? across : along, turned ? along : across, clearance);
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
