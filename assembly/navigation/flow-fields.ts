// A flow field gives, for every cell of a region, the next step towards one goal. Its request is state. Its steps are a
// cache, which is charged to the budget when it is requested and never when it is built.
import { Vector } from "../maths/vector";
import { records, scratch } from "../memory/scratch";
import { fieldPool, NONE } from "../state/pool";
import { Entities, Fields } from "../state/tables";
import { cellX, cellY, centreOf, headingX, headingY, NO_HEADING, packCell } from "./cells";
import { isShortcut } from "./clearance";
import { Grid } from "./grid";
import { gridOf, LARGEST_GRID_CELLS } from "./grids";
import { nodeAt } from "./open-list";
import { searchCells } from "./plain-search";
import { regionOf } from "./regions";
import { NODE_WORK, setWorkDone, workDone } from "./work";

/** How many steps ahead a walker looks for its next waypoint. */
const LOOK_AHEAD = 16;

@final
@unmanaged
class Built {
  gridKey: u64;
  grid: usize;
  goal: i32;
}

const built = records<Built>(Fields.table.capacity);
/** For each field and cell, the heading from which the search reached it, or `NO_HEADING`. */
const headings = scratch<u8>(Fields.table.capacity * LARGEST_GRID_CELLS);
const ahead = scratch<i32>(LOOK_AHEAD + 1);

export function fieldPrice(grid: Grid): i32 {
  return grid.openCells * NODE_WORK;
}

export function findField(location: i32, bodySize: i32, goal: i32): i32 {
  for (let field = 0; field < Fields.table.rows; field++) {
    const same = <i32>Fields.location[field] == location && <i32>Fields.bodySize[field] == bodySize;
    if (same && Fields.goal[field] == goal) return field;
  }
  return NONE;
}

/** `NONE` if every row is taken. */
export function requestField(location: i32, bodySize: i32, goal: i32, readyAt: i32): i32 {
  const field = fieldPool.take();
  if (field == NONE) return NONE;
  Fields.goal[field] = goal;
  Fields.location[field] = <u16>location;
  Fields.bodySize[field] = <u8>bodySize;
  Fields.readyAt[field] = readyAt;
  return field;
}

/** A field is kept after its last walker has left it, until this is called to make room. */
export function releaseUnusedFields(): void {
  let used: u64 = 0;
  for (let slot = 0; slot < Entities.table.rows; slot++) {
    if (Entities.field[slot] != 0) used |= (<u64>1) << (<u64>Entities.field[slot] - 1);
  }
  for (let field = 0; field < Fields.table.rows; field++) if (!((used >> field) & 1)) fieldPool.release(field);
}

/** A cell some way down the field that a body can walk straight to, or zero if the field does not reach `cell`. */
export function cellAhead(field: i32, position: Vector, cell: i32, clearance: i32): i32 {
  const grid = gridOf(Fields.location[field], Fields.bodySize[field]);
  const first = ensureBuilt(field, grid);
  let steps = 0;
  ahead[0] = cell;
  for (; steps < LOOK_AHEAD; steps++) {
    const heading = <i32>headings[first + grid.indexOf(ahead[steps])];
    if (heading == NO_HEADING) break;
    ahead[steps + 1] = packCell(cellX(ahead[steps]) - headingX(heading), cellY(ahead[steps]) - headingY(heading));
  }
  if (steps == 0) return cell == Fields.goal[field] ? cell : 0;
  while (steps > 1 && !isShortcut(grid, position, centreOf(ahead[steps]), clearance)) steps = (steps * 2) / 3;
  return ahead[steps];
}

export function forgetFields(): void {
  for (let field = 0; field < Fields.table.capacity; field++) built[field].goal = 0;
}

/** Gives the index of the field's first heading. */
function ensureBuilt(field: i32, grid: Grid): i32 {
  const cache = built[field];
  const goal = Fields.goal[field];
  const first = field * LARGEST_GRID_CELLS;
  if (cache.goal == goal && cache.grid == changetype<usize>(grid) && cache.gridKey == grid.key) return first;
  assert(cellX(goal) < grid.width && <u32>cellY(goal) < <u32>grid.height, "a flow field is off its map");
  cache.goal = goal;
  cache.grid = changetype<usize>(grid);
  cache.gridKey = grid.key;
  memory.fill(headings.addressOf(first), <u8>NO_HEADING, grid.width * grid.height);
  if (grid.isOpen(goal)) build(grid, goal, first);
  return first;
}

function build(grid: Grid, goal: i32, first: i32): void {
  const work = workDone();
  searchCells(grid, goal, 0);
  setWorkDone(work);
  const region = regionOf(grid, goal);
  for (let y = 1; y < grid.height - 1; y++) {
    for (let run = grid.firstRun[y]; run < grid.firstRun[y + 1]; run++) {
      if (grid.runRegion[run] != region) continue;
      for (let x = <i32>grid.runStart[run]; x <= <i32>grid.runEnd[run]; x++) {
        headings[first + y * grid.width + x] = nodeAt(packCell(x, y)).heading;
      }
    }
  }
}
