// Where a search can jump to from a cell that it entered with some heading, on ground that is all plain. Of the many equal
// paths on such ground it follows only those that take their diagonal steps first, so a path turns only where a wall has
// just ended beside it. A cell on a diagonal is never listed: the straight jumps that leave it are.
import { hasBit, nextBit, previousBit } from "./board";
import { cellX, cellY, DIAGONAL, headingX, headingY, NO_HEADING, STRAIGHT } from "./cells";
import { Grid } from "./grid";

@final
@unmanaged
export class Jump {
  x: u16;
  y: u16;
  /** Its cost, above three bits for the heading with which it ends. */
  costAndHeading: i32;
}

/** The jumps themselves follow it in memory. */
@final
@unmanaged
export class Jumps {
  /** How far each diagonal is open, if it is taken at all, in 16 bits each. */
  diagonals: u64;
  /** The steps of all of them. */
  steps: i32;
  count: i32;

  @inline at(index: i32): Jump {
    return changetype<Jump>(changetype<usize>(this) + offsetof<Jumps>() + <usize>index * offsetof<Jump>());
  }

  @inline stepsOnDiagonal(heading: i32): i32 {
    return <u16>(this.diagonals >> ((heading >> 1) * 16));
  }

  /** It always writes, and counts what it wrote unless that ends in a wall: a branch here would be mispredicted. */
  @inline add(x: i32, y: i32, cost: i32, heading: i32, isWall: bool): void {
    const jump = this.at(this.count);
    jump.x = <u16>x;
    jump.y = <u16>y;
    jump.costAndHeading = (cost << 3) | heading;
    this.count += i32(!isWall);
  }
}

/** How many there can be on a grid whose shorter side is this long, with one to spare for `add`. */
export function mostJumps(side: i32): i32 {
  return 8 * side + 5;
}

export function findJumps(grid: Grid, cell: i32, heading: i32, jumps: Jumps): void {
  jumps.diagonals = jumps.steps = jumps.count = 0;
  if (heading == NO_HEADING) {
    for (let straight = 0; straight < 8; straight += 2) {
      jumpStraight(grid, cell, straight, jumps);
      jumpDiagonally(grid, cell, straight + 1, jumps);
    }
    return;
  }
  jumpStraight(grid, cell, heading, jumps);
  for (let turn = -1; turn <= 1; turn += 2) {
    const side = (heading + 2 * turn) & 7;
    const x = cellX(cell) + headingX(side);
    const y = cellY(cell) + headingY(side);
    if (grid.costAt(x, y) == 0 || grid.costAt(x - headingX(heading), y - headingY(heading)) != 0) continue;
    jumpStraight(grid, cell, side, jumps);
    jumpDiagonally(grid, cell, (heading + turn) & 7, jumps);
  }
}

function jumpStraight(grid: Grid, cell: i32, heading: i32, jumps: Jumps): void {
  const vertical = (heading & 2) != 0;
  const lines = vertical ? grid.columns : grid.rows;
  const line = vertical ? cellX(cell) : cellY(cell);
  const at = vertical ? cellY(cell) : cellX(cell);
  const stop =
    heading < 4
      ? nextBit(lines.stopsUp.line(lines.bytes, line), at + 1)
      : previousBit(lines.stopsDown.line(lines.bytes, line), at - 1);
  const isWall = hasBit(lines.walls.line(lines.bytes, line), stop);
  jumps.add(vertical ? line : stop, vertical ? stop : line, abs(stop - at) * STRAIGHT, heading, isWall);
}

/** Most of the time is spent here, so the lines' addresses are stepped and not recomputed. */
function jumpDiagonally(grid: Grid, cell: i32, heading: i32, jumps: Jumps): void {
  const dx = headingX(heading);
  const dy = headingY(heading);
  const rows = grid.rows;
  const columns = grid.columns;
  const rowStep = <usize>(dy * rows.bytes);
  const columnStep = <usize>(dx * columns.bytes);
  let x = cellX(cell);
  let y = cellY(cell);
  let cost = 0;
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
    const stopX = dx > 0 ? nextBit(rowStops, x + 1) : previousBit(rowStops, x - 1);
    jumps.add(stopX, y, cost + abs(stopX - x) * STRAIGHT, 2 - 2 * dx, hasBit(rowWalls, stopX));
    const stopY = dy > 0 ? nextBit(columnStops, y + 1) : previousBit(columnStops, y - 1);
    jumps.add(x, stopY, cost + abs(stopY - y) * STRAIGHT, 4 - 2 * dy, hasBit(columnWalls, stopY));
  }
  const steps = abs(x - cellX(cell));
  jumps.steps += steps;
  jumps.diagonals |= (<u64>steps) << ((heading >> 1) * 16);
}
