// Gives routes to the walkers that want one, within the tick's work budget. A search always finishes, and what it spends
// beyond the budget is a debt that the next ticks pay.
import { Column } from "../memory/column";
import { IntMap } from "../memory/int-map";
import { scratch } from "../memory/scratch";
import { Settings, Types } from "../pack/tables";
import { isOnMap } from "../space/bounds";
import { isRunning } from "../state/awake";
import { slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Fields, Room, Route } from "../state/tables";
import { cellAt } from "./cells";
import { fieldPrice, findField, releaseUnusedFields, requestField } from "./flow-fields";
import { Grid } from "./grid";
import { gridFor } from "./grids";
import { findPath } from "./path";
import { nearestCell, regionOf } from "./regions";
import { advanceField, clearanceFor, endPoint, goalCellOf, positionOf, setRoute, setWaypoint } from "./routes";
import { followCorners, seesShortcut } from "./smoothing";
import { charge, REQUEST_WORK, workDone } from "./work";

/**
 * The default budget for a second, whatever the tick rate. It spreads new goals for a whole crowd over a second or two, so
 * that no tick is much slower than the rest.
 */
const LEAST_WORK = 3_000_000;
const WORK_PER_ENTITY = 300;
/** A field is worth its price to this many walkers, and on a large map to one for each `FIELD_CELLS_PER_WALKER`. */
const LEAST_FIELD_WALKERS = 16;
const FIELD_CELLS_PER_WALKER = 256;

/** In slot order. */
const waiting = scratch<i32>(Entities.table.capacity);
const walkersByGoal = IntMap.at(memory.data(offsetof<IntMap>(), 4), Entities.table.capacity);
let waitingCount = 0;
let madeRoomForFields = false;

/** Players' walkers go first and keep their own debt, so no other search can ever hold them up. */
export function planRoutes(): void {
  const budget = workBudget();
  listWaiting();
  madeRoomForFields = false;
  serve(true, budget - Room.playerPathDebt[0], Room.playerPathCursor);
  Room.playerPathDebt[0] = max(0, Room.playerPathDebt[0] - budget + workDone());
  serve(false, budget - Room.pathDebt[0], Room.pathCursor);
  // Players who never stop asking must not run up a debt that would starve the others long after.
  Room.pathDebt[0] = max(0, min(Room.pathDebt[0] - budget + workDone(), max(Room.pathDebt[0], workDone())));
}

/** Whether a walker was waiting for the planner at the start of this tick. */
export function wasWaiting(slot: i32): bool {
  let low = 0;
  for (let high = waitingCount; low < high;) {
    const middle = (low + high) >> 1;
    if (waiting[middle] < slot) low = middle + 1;
    else high = middle;
  }
  return low < waitingCount && waiting[low] == slot;
}

function workBudget(): i32 {
  if (Settings.pathBudget[0] != 0) return Settings.pathBudget[0];
  return max(LEAST_WORK, WORK_PER_ENTITY * Entities.table.rows) / <i32>Settings.ticksPerSecond[0];
}

function listWaiting(): void {
  waitingCount = 0;
  for (let first = 0; first < Entities.table.rows; first += 16) {
    const routes = v128.load(Entities.route.addressOf(first));
    for (let bits = i8x16.bitmask(i8x16.eq(routes, i8x16.splat(<i8>Route.Wanted))); bits != 0; bits &= bits - 1) {
      const slot = first + ctz(bits);
      if (isRunning(Entities.location[slot])) waiting[waitingCount++] = slot;
    }
  }
  walkersByGoal.reset(waitingCount);
  for (let index = 0; index < waitingCount; index++) walkersByGoal.increment(goalCellOf(waiting[index]));
}

function serve(players: bool, allowance: i32, cursor: Column<i32>): void {
  let first = 0;
  while (first < waitingCount && waiting[first] < cursor[0]) first++;
  cursor[0] = 0;
  for (let index = first; index < first + waitingCount; index++) {
    const slot = waiting[index < waitingCount ? index : index - waitingCount];
    if ((Entities.player[slot] != 0) != players) continue;
    if (workDone() >= allowance) {
      cursor[0] = slot;
      return;
    }
    plan(slot);
  }
}

function plan(slot: i32): void {
  assert(isOnMap(Entities.location[slot], Entities.x[slot], Entities.y[slot]), "a walker is off its map");
  const grid = gridFor(slot);
  const start = cellAt(Entities.x[slot], Entities.y[slot]);
  const region = regionOf(grid, start);
  const goal = region == NONE ? start : nearestCell(grid, goalCellOf(slot), region);
  const end = region == NONE ? positionOf(slot) : endPoint(slot, grid, goal);
  charge(REQUEST_WORK);
  if (goal == start || seesShortcut(grid, positionOf(slot), end, clearanceFor(slot))) {
    setRoute(slot, Route.Path);
    setWaypoint(slot, end);
    return;
  }
  const field = fieldFor(slot, grid, goal);
  if (field == NONE) {
    followCorners(slot, grid, findPath(grid, start, goal, false), end);
  } else if (Fields.readyAt[field] <= Room.tick[0]) {
    setRoute(slot, Route.Field);
    Entities.field[slot] = <u8>(field + 1);
    advanceField(slot, grid);
  } else {
    // This keeps the field from being released while the walker waits for it.
    Entities.field[slot] = <u8>(field + 1);
  }
}

function fieldFor(slot: i32, grid: Grid, goal: i32): i32 {
  const location = Entities.location[slot];
  const field = findField(location, grid.bodySize, goal);
  if (field != NONE || !isGoalShared(slot, grid)) return field;
  if (Fields.table.rows == Fields.table.capacity && !madeRoomForFields) {
    madeRoomForFields = true;
    releaseUnusedFields();
  }
  const requested = requestField(location, grid.bodySize, goal, Room.tick[0] + fieldPrice(grid) / workBudget());
  if (requested != NONE) charge(fieldPrice(grid));
  return requested;
}

function isGoalShared(slot: i32, grid: Grid): bool {
  // A field to something that moves would be out of date before it had paid for itself.
  const target = slotOf(Entities.target[slot]);
  if (target != NONE && Types.step[Entities.type[target]] != 0) return false;
  const enough = max(LEAST_FIELD_WALKERS, grid.openCells / FIELD_CELLS_PER_WALKER);
  return Entities.sharedGoal[slot] != 0 || walkersByGoal.get(goalCellOf(slot)) >= enough;
}
