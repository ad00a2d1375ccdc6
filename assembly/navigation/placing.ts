// Whether a type may be placed on some cells: they have to be free, and open to building, and must not cut a named route.
import { CELL_BITS } from "../maths/fixed";
import { Vector, xOf, yOf } from "../maths/vector";
import { scratch } from "../memory/scratch";
import { Deed, Markers, NamedRoutes, Spots, Types } from "../pack/tables";
import { cellsAcross, cellsDown, firstCell, hasFootprint } from "../space/footprints";
import { allows } from "../space/permissions";
import { Reasons } from "../state/events";
import { isAlive } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";
import { cellAt } from "./cells";
import { bodySizeOf, COST_MASK, Grid } from "./grid";
import { gridOf, LARGEST_GRID_CELLS } from "./grids";
import { ANY_REGION, nearestCell } from "./regions";

/** Each attempt costs the cells of its map and the rows of entities. A tick takes attempts until this is spent. */
const WORK_PER_TICK = 1 << 22;
let workLeft = 0;

enum Mark {
  Unseen,
  Covered,
  Reached,
}

const ROUTE_CELLS = NamedRoutes.table.capacity == 0 ? 0 : LARGEST_GRID_CELLS;
const marks = scratch<u8>(ROUTE_CELLS);
const queue = scratch<i32>(ROUTE_CELLS);
let queued = 0;

/** The map's cells from the left and top, up to but not including the right and bottom. */
@final
@unmanaged
class Plot {
  location: i32;
  left: i32;
  top: i32;
  right: i32;
  bottom: i32;
}

const plot = changetype<Plot>(memory.data(offsetof<Plot>(), 4));

export function refillPlacingBudget(): void {
  workLeft = WORK_PER_TICK;
}

/** `centre` has been snapped, and `route` may be `NONE`. */
export function faultOfPlacing(player: i32, type: i32, location: i32, centre: Vector, route: i32): i32 {
  if (workLeft <= 0) return Reasons.tooManyPlacements;
  const grid = gridOf(location, 0);
  workLeft -= grid.width * grid.height + Entities.table.rows;
  plot.location = location;
  plot.left = firstCell(xOf(centre), cellsAcross(type));
  plot.top = firstCell(yOf(centre), cellsDown(type));
  plot.right = plot.left + cellsAcross(type);
  plot.bottom = plot.top + cellsDown(type);
  if (!isGroundOpen(grid) || isOccupied(player)) return Reasons.groundTaken;
  if (!isBuildingAllowed()) return Reasons.noBuilding;
  return route != NONE && hasFootprint(type) && cutsRoute(route) ? Reasons.cutsRoute : Reasons.none;
}

function isGroundOpen(grid: Grid): bool {
  if (plot.left < 0 || plot.top < 0 || plot.right > grid.width - 2 || plot.bottom > grid.height - 2) return false;
  for (let y = plot.top; y < plot.bottom; y++) {
    for (let x = plot.left; x < plot.right; x++) if (grid.costAt(x + 1, y + 1) == 0) return false;
  }
  return true;
}

function isBuildingAllowed(): bool {
  for (let y = plot.top; y < plot.bottom; y++) {
    for (let x = plot.left; x < plot.right; x++) {
      if (!allows(Deed.Building, plot.location, x << CELL_BITS, y << CELL_BITS, 0)) return false;
    }
  }
  return true;
}

/** A player's own walkers step aside. */
function isOccupied(player: i32): bool {
  for (let slot = 0; slot < Entities.table.rows; slot++) {
    const type = Entities.type[slot];
    if (Types.mass[type] == 0 || <i32>Entities.location[slot] != plot.location || !isAlive(slot)) continue;
    if (Types.step[type] != 0 && <i32>Entities.player[slot] == player) continue;
    const x = Entities.x[slot] >> CELL_BITS;
    const y = Entities.y[slot] >> CELL_BITS;
    if (x >= plot.left && x < plot.right && y >= plot.top && y < plot.bottom) return true;
  }
  return false;
}

/** Whether a start that can reach an end now could not with the plot blocked. */
function cutsRoute(route: i32): bool {
  const walker = <i32>NamedRoutes.walker[route] - 1;
  const grid = gridOf(plot.location, walker == NONE ? 0 : bodySizeOf(Types.radius[walker]));
  const start = NamedRoutes.start[route];
  const before = countConnected(grid, route, false);
  workLeft -= <i32>Markers.spotCount[start] * grid.height;
  return countConnected(grid, route, true) < before;
}

function countConnected(grid: Grid, route: i32, withPlot: bool): i32 {
  marks.clear(grid.width * grid.height);
  if (withPlot) coverPlot(grid);
  queued = 0;
  const end = NamedRoutes.end[route];
  for (let index = 0; index < <i32>Markers.spotCount[end]; index++) reach(grid, cellOfSpot(grid, end, index));
  for (let next = 0; next < queued; next++) {
    reach(grid, queue[next] - 1);
    reach(grid, queue[next] + 1);
    reach(grid, queue[next] - grid.width);
    reach(grid, queue[next] + grid.width);
  }
  const start = NamedRoutes.start[route];
  let count = 0;
  for (let index = 0; index < <i32>Markers.spotCount[start]; index++) {
    count += i32(marks[cellOfSpot(grid, start, index)] == <u8>Mark.Reached);
  }
  return count;
}

/** On a large body's grid the plot grows as every wall does. */
function coverPlot(grid: Grid): void {
  const grown = grid.bodySize;
  for (let y = max(0, plot.top + 1 - grown); y <= min(grid.height - 1, plot.bottom + grown); y++) {
    for (let x = max(0, plot.left + 1 - grown); x <= min(grid.width - 1, plot.right + grown); x++) {
      marks[y * grid.width + x] = <u8>Mark.Covered;
    }
  }
}

function reach(grid: Grid, index: i32): void {
  if (marks[index] != <u8>Mark.Unseen || (grid.cells[index] & COST_MASK) == 0) return;
  marks[index] = <u8>Mark.Reached;
  queue[queued++] = index;
}

/** The index of the open cell nearest a spot, which may lie under a building. For one elsewhere, that of a wall. */
function cellOfSpot(grid: Grid, marker: i32, index: i32): i32 {
  const spot = <i32>Markers.firstSpot[marker] + index;
  if (<i32>Spots.location[spot] != plot.location) return 0;
  return grid.indexOf(nearestCell(grid, cellAt(Spots.x[spot], Spots.y[spot]), ANY_REGION));
}
