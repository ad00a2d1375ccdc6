// Grids have a blocked border one cell wide, so that no search needs a bounds check. Grid coordinates count it:
// the map's cell (0, 0) is the grid's (1, 1). A packed cell is its grid y and x in 16 bits each, and is never zero.
import { CELL_BITS, HALF, ONE } from "../maths/fixed";
import { Vector, vector } from "../maths/vector";

/** What a straight step and a diagonal one cost on plain ground. Their ratio is √2 to seven digits. */
export const STRAIGHT = 2378;
export const DIAGONAL = 3363;

export function packCell(x: i32, y: i32): i32 {
  return (y << 16) | x;
}

export function cellX(cell: i32): i32 {
  return cell & 0xffff;
}

export function cellY(cell: i32): i32 {
  return cell >> 16;
}

export function toGrid(coordinate: i32): i32 {
  return (coordinate >> CELL_BITS) + 1;
}

export function cellAt(x: i32, y: i32): i32 {
  return packCell(toGrid(x), toGrid(y));
}

export function centreOf(cell: i32): Vector {
  return vector(cellX(cell) * ONE - HALF, cellY(cell) * ONE - HALF);
}

/** The eight headings are numbered from +x towards +y, so the odd ones are diagonal. */
const HEADINGS = memory.data<i8>([1, 1, 0, -1, -1, -1, 0, 1, 1, 1]);
/** The heading of a search's first node. */
export const NO_HEADING = 8;

export function headingX(heading: i32): i32 {
  return load<i8>(HEADINGS + heading);
}

export function headingY(heading: i32): i32 {
  return load<i8>(HEADINGS + ((heading + 6) & 7));
}
