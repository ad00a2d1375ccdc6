// Turns the corners that a search found into a walker's legs, leaving out each corner that the walker can cut.
import { Vector } from "../maths/vector";
import { Reasons, reportFull } from "../state/events";
import { legPool, NONE } from "../state/pool";
import { Entities, Legs, Route } from "../state/tables";
import { centreOf } from "./cells";
import { isClear, isShortcut, sweepWork } from "./clearance";
import { Grid } from "./grid";
import { corners } from "./path";
import { clearanceFor, positionOf, setRoute, setWaypoint } from "./routes";
import { charge } from "./work";

export function seesShortcut(grid: Grid, from: Vector, to: Vector, clearance: i32): bool {
  charge(sweepWork(from, to));
  return isShortcut(grid, from, to, clearance);
}

export function followCorners(slot: i32, grid: Grid, count: i32, end: Vector): void {
  const clearance = clearanceFor(slot);
  let anchor = positionOf(slot);
  let lastLeg = NONE;
  setRoute(slot, Route.Path);
  let hasWaypoint = false;
  for (let index = count - 1; index >= 0; index--) {
    if (index > 0) {
      const next = index == 1 ? end : centreOf(corners[index - 1]);
      // The first corner is the walker's own cell, which it needs only to get clear of a wall.
      if (index == count - 1 ? isClear(grid, anchor, next, clearance) : seesShortcut(grid, anchor, next, clearance)) {
        continue;
      }
    }
    anchor = index == 0 ? end : centreOf(corners[index]);
    if (hasWaypoint) {
      lastLeg = appendLeg(slot, lastLeg, corners[index]);
      if (lastLeg == NONE) return;
    } else {
      setWaypoint(slot, anchor);
      hasWaypoint = true;
    }
  }
}

/** With no room for the leg, the path ends early, and the walker asks again when it gets there. */
function appendLeg(slot: i32, lastLeg: i32, cell: i32): i32 {
  const leg = legPool.take();
  if (leg == NONE) {
    reportFull(Reasons.legs);
    Entities.route[slot] = <u8>Route.PartOfPath;
    return NONE;
  }
  Legs.cell[leg] = cell;
  if (lastLeg == NONE) Entities.leg[slot] = leg + 1;
  else Legs.next[lastLeg] = leg + 1;
  return leg;
}
