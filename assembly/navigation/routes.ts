// A walker's route: the waypoint that it is heading for, and the legs or the flow field that give the next ones.
// This file owns the columns `route`, `waypointX`, `waypointY`, `leg` and `field`, and the table of legs.
import { Vector, vector, xOf, yOf } from "../maths/vector";
import { Types } from "../pack/tables";
import { legPool } from "../state/pool";
import { Entities, Fields, Legs, Route } from "../state/tables";
import { cellAt, centreOf } from "./cells";
import { fits, isClear } from "./clearance";
import { cellAhead } from "./flow-fields";
import { clearanceOf, Grid } from "./grid";

export function positionOf(slot: i32): Vector {
  return vector(Entities.x[slot], Entities.y[slot]);
}

export function waypointOf(slot: i32): Vector {
  return vector(Entities.waypointX[slot], Entities.waypointY[slot]);
}

export function goalCellOf(slot: i32): i32 {
  return cellAt(Entities.goalX[slot], Entities.goalY[slot]);
}

export function clearanceFor(slot: i32): i32 {
  return clearanceOf(Types.radius[Entities.type[slot]]);
}

export function isWalking(route: Route): bool {
  return <u32>(route - Route.Wanted) <= <u32>(Route.Field - Route.Wanted);
}

export function isOnLastLeg(slot: i32): bool {
  return Entities.route[slot] == <u8>Route.Path && Entities.leg[slot] == 0;
}

export function setWaypoint(slot: i32, point: Vector): void {
  Entities.waypointX[slot] = xOf(point);
  Entities.waypointY[slot] = yOf(point);
}

/** Lets go of the legs and the field. */
export function setRoute(slot: i32, route: Route): void {
  while (Entities.leg[slot] != 0) takeLeg(slot);
  Entities.field[slot] = 0;
  Entities.route[slot] = <u8>route;
}

/** Where to stand in a route's last cell: on the goal itself, if that is in the cell and clear of walls. */
export function endPoint(slot: i32, grid: Grid, cell: i32): Vector {
  const x = Entities.goalX[slot];
  const y = Entities.goalY[slot];
  return cellAt(x, y) == cell && fits(grid, x, y, clearanceFor(slot)) ? vector(x, y) : centreOf(cell);
}

export function pointOfLeg(slot: i32, grid: Grid, leg: i32): Vector {
  return Legs.next[leg] == 0 ? endPoint(slot, grid, Legs.cell[leg]) : centreOf(Legs.cell[leg]);
}

/** Makes the next leg the waypoint. */
export function advanceLeg(slot: i32, grid: Grid): void {
  setWaypoint(slot, pointOfLeg(slot, grid, Entities.leg[slot] - 1));
  takeLeg(slot);
}

/** Takes a new waypoint from the walker's field. The last stretch is an ordinary path, with no legs. */
export function advanceField(slot: i32, grid: Grid): void {
  const field = <i32>Entities.field[slot] - 1;
  const cell = cellAhead(field, positionOf(slot), cellAt(Entities.x[slot], Entities.y[slot]), clearanceFor(slot));
  if (cell == 0) {
    setRoute(slot, Route.Wanted);
  } else if (cell == Fields.goal[field]) {
    setRoute(slot, Route.Path);
    setWaypoint(slot, endPoint(slot, grid, cell));
  } else {
    setWaypoint(slot, centreOf(cell));
  }
}

/** Whether no wall lies across the rest of a path. */
export function isPathClear(slot: i32, grid: Grid): bool {
  const clearance = clearanceFor(slot);
  let from = waypointOf(slot);
  if (!isClear(grid, positionOf(slot), from, clearance)) return false;
  for (let leg = <i32>Entities.leg[slot], count = 0; leg != 0; leg = Legs.next[leg - 1]) {
    assert(count++ < Legs.table.capacity, "a path loops");
    const to = pointOfLeg(slot, grid, leg - 1);
    if (!isClear(grid, from, to, clearance)) return false;
    from = to;
  }
  return true;
}

function takeLeg(slot: i32): void {
  const leg = <i32>Entities.leg[slot] - 1;
  Entities.leg[slot] = Legs.next[leg];
  legPool.release(leg);
}
