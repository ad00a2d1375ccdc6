// What a walker does about its route when a crowd is in the way. Shortest paths all touch the same corners, and in a
// crowd not everybody can. This file owns the columns `stall` and `held`.
import { ONE, scale, UNIT } from "../maths/fixed";
import { along, stretch, Vector, vector, xOf, yOf } from "../maths/vector";
import { isClear, isShortcut } from "../navigation/clearance";
import { Grid } from "../navigation/grid";
import { gridFor } from "../navigation/grids";
import { wasWaiting } from "../navigation/planner";
import { advanceField, advanceLeg, clearanceFor, pointOfLeg, positionOf } from "../navigation/routes";
import { setRoute, setWaypoint, waypointOf } from "../navigation/routes";
import { Settings } from "../pack/tables";
import { onMap } from "../space/bounds";
import { Sorted } from "../space/neighbour-grid";
import { NONE } from "../state/pool";
import { randomBelow } from "../state/random";
import { Entities, Room, Route } from "../state/tables";
import { arrive, hasArrived, NEAR_ENOUGH } from "./arrival";
import { Met, Mover } from "./movers";

/** A walker that is jostled reviews its route once in this many ticks. A power of two. */
const REVIEW_TICKS = 4;
/** The parts of a step that count as progress: towards the end of a walk, and through a crowd. */
const PROGRESS = (UNIT * 10) / 100;
const HELD_PROGRESS = (UNIT * 20) / 100;
/** Within this distance of a corner, a walker looks past it. */
const CORNER_SIGHT = 16 * ONE;
/** How many reviews, at ten ticks a second, a walker stands in a jam before it tries a way round. */
const HOLD = 2;
const DETOUR = 12 * ONE;

export function followProgress(slot: i32, mover: Mover): void {
  const due = ((Room.tick[0] + slot) & (REVIEW_TICKS - 1)) == 0;
  if (due && mover.met & (Met.Somebody | Met.Wall)) review(slot, mover);
  if (mover.left <= mover.step + NEAR_ENOUGH || mover.met & (Met.Arrived | Met.Fixed)) tryToArrive(slot, mover);
}

function tryToArrive(slot: i32, mover: Mover): void {
  Entities.stall[slot] = <u16>min(tally(Entities.stall[slot], mover, PROGRESS), u16.MAX_VALUE);
  if (hasArrived(slot, (mover.met & Met.Arrived) != 0, (mover.met & Met.Fixed) != 0)) arrive(slot);
}

function headingOf(mover: Mover): Vector {
  return vector(mover.headingX, mover.headingY);
}

/** Counts down if the mover made a part of its step, and up if it did not. */
function tally(count: i32, mover: Mover, part: i32): i32 {
  const advanced = along(mover.dx, mover.dy, headingOf(mover)) >= scale(min(mover.step, mover.left), part);
  return max(0, count + select(-1, 1, advanced));
}

function review(slot: i32, mover: Mover): void {
  const route = <Route>Entities.route[slot];
  Entities.held[slot] = <u8>min(tally(Entities.held[slot], mover, HELD_PROGRESS), u8.MAX_VALUE);
  if (mover.left > CORNER_SIGHT && route != Route.Field && !(mover.met & Met.Wall) && Entities.held[slot] == 0) return;
  const grid = gridFor(slot);
  const leg = <i32>Entities.leg[slot] - 1;
  if (route == Route.Field) {
    advanceField(slot, grid);
  } else if (leg != NONE && isShortcut(grid, positionOf(slot), pointOfLeg(slot, grid, leg), clearanceFor(slot))) {
    advanceLeg(slot, grid);
  } else if (mover.met & Met.Wall && !isClear(grid, positionOf(slot), waypointOf(slot), clearanceFor(slot) / 4)) {
    // It has been pushed to the wrong side of a wall.
    Entities.route[slot] = <u8>Route.Wanted;
  } else if (leg != NONE && isJammed(slot, mover) && !wasWaiting(slot)) {
    // A path that has only just been planned is given its chance first.
    leaveJam(slot, mover, grid);
  }
}

/** Whether it is held up by one who is really going the other way, and not just coming at one door from another side. */
function isJammed(slot: i32, mover: Mover): bool {
  if (<i32>Entities.held[slot] * 10 < HOLD * <i32>Settings.ticksPerSecond[0] || !(mover.met & Met.Oncoming))
    return false;
  const other = Sorted.slot[mover.oncoming];
  const alongX = <i64>(Entities.goalX[slot] - mover.x) * (Entities.goalX[other] - mover.x);
  return alongX + <i64>(Entities.goalY[slot] - mover.y) * (Entities.goalY[other] - mover.y) < 0;
}

/** Walks off to one side, if there is room, and plans again from there. That often finds another gap. */
function leaveJam(slot: i32, mover: Mover, grid: Grid): void {
  const distance = DETOUR / 2 + <i32>randomBelow(DETOUR);
  const offset = stretch(headingOf(mover), randomBelow(2) == 0 ? distance : -distance);
  const aside = onMap(Entities.location[slot], mover.x - yOf(offset), mover.y + xOf(offset));
  if (!isShortcut(grid, positionOf(slot), aside, clearanceFor(slot))) return;
  setRoute(slot, Route.PartOfPath);
  setWaypoint(slot, aside);
  Entities.held[slot] = 0;
}
