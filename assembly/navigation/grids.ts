// The grid caches: one for each ground and each body size that the pack uses, built when first asked for.
import { records, scratch, shared } from "../memory/scratch";
import { Solids } from "../pack/space-tables";
import { Grounds, Locations, Types } from "../pack/tables";
import { scramble } from "../state/hash";
import { Edits, Entities, LocationStates } from "../state/tables";
import { buildGrid } from "./grid-build";
import { BODY_SIZES, bodySizeOf, Grid, Lines } from "./grid";

/** In place of a body size: the grid for sight, in a pack that has footprints or solids. */
const SIGHT = BODY_SIZES;
const GRIDS_PER_GROUND = BODY_SIZES + 1;
const GRID_COUNT = Grounds.table.capacity * GRIDS_PER_GROUND;
const grids = records<Grid>(GRID_COUNT);
const lines = records<Lines>(GRID_COUNT * 2);
const groundKeys = scratch<u64>(Grounds.table.capacity);

/** One bit per body size, and one for `SIGHT`. Size 0 is always there. */
const USED_SIZES = usedBodySizes();
export const LARGEST_GRID_CELLS = largestGridCells();
const GRIDS_START = shared().memoryEnd;
// The memory is not there yet, so a stand-in takes each grid's addresses, only to find where they end.
const standIn = changetype<Grid>(memory.data(offsetof<Grid>(), 8));
standIn.rows = standIn.columns = changetype<Lines>(memory.data(offsetof<Lines>(), 8));
for (let index = 0; index < GRID_COUNT; index++) layOut(standIn, index);

function usedBodySizes(): i32 {
  let sizes = Solids.table.capacity == 0 ? 1 : 1 | (1 << SIGHT);
  for (let type = 0; type < Types.table.capacity; type++) {
    sizes |= 1 << bodySizeOf(Types.radius[type]);
    if (Types.footprintWidth[type] != 0) sizes |= 1 << SIGHT;
  }
  return sizes;
}

function largestGridCells(): i32 {
  let cells = 0;
  for (let location = 0; location < Locations.table.capacity; location++) {
    cells = max(cells, (<i32>Locations.width[location] + 2) * (<i32>Locations.height[location] + 2));
  }
  return cells;
}

export function isBodySizeUsed(bodySize: i32): bool {
  return bodySize < BODY_SIZES && ((USED_SIZES >> bodySize) & 1) != 0;
}

function layOut(grid: Grid, index: i32): void {
  const kind = index % GRIDS_PER_GROUND;
  grid.ground = index / GRIDS_PER_GROUND;
  grid.seesOver = kind == SIGHT;
  grid.bodySize = kind == SIGHT ? 0 : kind;
  const location = Grounds.location[grid.ground];
  if ((USED_SIZES >> kind) & 1) grid.layOut(Locations.width[location], Locations.height[location]);
}

export function prepareGrids(): void {
  const end = shared().memoryEnd;
  shared().memoryEnd = GRIDS_START;
  for (let index = 0; index < GRID_COUNT; index++) {
    grids[index].rows = lines[index * 2];
    grids[index].columns = lines[index * 2 + 1];
    layOut(grids[index], index);
  }
  shared().memoryEnd = end;
}

export function groundOf(location: i32): i32 {
  return <i32>Locations.firstGround[location] + <i32>LocationStates.mode[location];
}

export function gridOf(location: i32, bodySize: i32): Grid {
  const grid = grids[groundOf(location) * GRIDS_PER_GROUND + bodySize];
  if (!grid.built) buildGrid(grid);
  return grid;
}

export function sightGridOf(location: i32): Grid {
  return gridOf(location, (USED_SIZES >> SIGHT) & 1 ? SIGHT : 0);
}

export function gridFor(slot: i32): Grid {
  return gridOf(Entities.location[slot], bodySizeOf(Types.radius[Entities.type[slot]]));
}

/** Call after the edits may have changed. A grid whose edits have the same content as before is kept. */
export function refreshGrids(): void {
  groundKeys.clear(Grounds.table.rows);
  for (let row = 0; row < Edits.table.rows; row++) {
    if (Edits.strip[row] == 0) continue;
    const cells = ((<u64>Edits.blocked[row]) << 32) | Edits.opened[row];
    groundKeys[Edits.ground[row]] += scramble(scramble(((<u64>Edits.covered[row]) << 32) | Edits.strip[row]) ^ cells);
  }
  for (let index = 0; index < GRID_COUNT; index++) {
    const grid = grids[index];
    if (grid.key != groundKeys[grid.ground]) grid.built = false;
    grid.key = groundKeys[grid.ground];
  }
}

export function forgetGrids(): void {
  for (let index = 0; index < GRID_COUNT; index++) grids[index].built = false;
}
