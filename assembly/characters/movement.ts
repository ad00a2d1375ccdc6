// Moves every character one tick. This file owns the columns `x`, `y`, `stall`, `pushX` and `pushY`.
import { angleOf } from "../maths/angle";
import { clamp, HALF, lengthSquared, ONE, scale, square, UNIT } from "../maths/fixed";
import { along, stretch, unitOf, Vector, vector, xOf, yOf } from "../maths/vector";
import { toGrid } from "../navigation/cells";
import { fits, isClear, isShortcut } from "../navigation/clearance";
import { bodySizeOf, clearanceOf, COST_MASK, Grid, NEAR_WALL } from "../navigation/grid";
import { gridOf } from "../navigation/grids";
import { advanceField, advanceLeg, clearanceFor, isWalking, pointOfLeg } from "../navigation/routes";
import { positionOf, setRoute, waypointOf } from "../navigation/routes";
import { Settings, Types } from "../pack/tables";
import { trigger } from "../rules/triggers";
import { areas, forgetNeighbours, sortNeighbours } from "../space/neighbour-grid";
import { awake, awakeCount } from "../state/awake";
import { clockOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Animation, Entities, MAX_PUSH, Route, Stat } from "../state/tables";
import { isPlaying, playAnimation } from "./animation";
import { arrive, forgetCrowds, hasArrived } from "./arrival";
import { slide } from "./slide";
import { raisedBy } from "./stats";
import { deflect, lookAround, safeFraction, steer, touchedArrived, touchedFixed } from "./steering";

/** A walker that is being jostled looks for a better waypoint once in this many ticks. A power of two. */
const REVIEW_TICKS = 4;
/** A knockback covers what is left of it at this rate, each second. */
const PUSH_RATE = 5;

export function moveCharacters(): void {
  sortNeighbours(false);
  forgetCrowds();
  for (let index = 0, count = awakeCount; index < count; index++) {
    const slot = awake[index];
    const type = Entities.type[slot];
    if (Types.step[type] == 0 || Types.projectile[type]) continue;
    const grid = gridOf(Entities.location[slot], bodySizeOf(Types.radius[type]));
    if (!isPlaying(slot, Animation.Death)) move(slot, type, grid);
    if ((Entities.pushX[slot] | Entities.pushY[slot]) != 0) knockBack(slot, grid);
  }
  forgetNeighbours();
}

/** Adds to a character's knockback, which plays out over the next ticks. */
export function push(slot: i32, offset: Vector): void {
  Entities.pushX[slot] = clamp(Entities.pushX[slot] + xOf(offset), -MAX_PUSH, MAX_PUSH);
  Entities.pushY[slot] = clamp(Entities.pushY[slot] + yOf(offset), -MAX_PUSH, MAX_PUSH);
}

function move(slot: i32, type: i32, grid: Grid): void {
  const x = Entities.x[slot];
  const y = Entities.y[slot];
  const radius = Types.radius[type];
  const mass = <i32>Types.mass[type];
  const crowded = mass != 0 && lookAround(areas[Entities.location[slot]], x, y, radius);
  const walking = isWalking(Entities.route[slot]);
  if (!walking && !crowded) return;

  const cell = <i32>grid.cells[toGrid(y) * grid.width + toGrid(x)];
  let fullStep = raisedBy(slot, Stat.Speed, Types.step[type]);
  if ((cell & COST_MASK) > 1) fullStep /= cell & COST_MASK;
  let heading: Vector = 0;
  let step = 0;
  let left = 0;
  if (walking) {
    if (lengthSquared(Entities.waypointX[slot] - x, Entities.waypointY[slot] - y) <= square(fullStep)) {
      passWaypoint(slot, grid);
    }
    const dx = Entities.waypointX[slot] - x;
    const dy = Entities.waypointY[slot] - y;
    heading = unitOf(dx, dy);
    left = along(dx, dy, heading);
    step = min(fullStep, left);
    if (heading != 0) Entities.facing[slot] = angleOf(heading);
  }

  const wanted = crowded
    ? deflect(atMost(steer(slot, x, y, radius, mass, heading, step), fullStep))
    : stretch(heading, step);
  const free = vector(x + xOf(wanted), y + yOf(wanted));
  // With no wall in the cells around, half a cell's move cannot reach one.
  const nearWall = (cell & NEAR_WALL) != 0 || fullStep >= HALF;
  let end = nearWall ? slide(grid, x, y, xOf(wanted), yOf(wanted), clearanceOf(radius)) : free;
  const hitWall = end != free;
  if (crowded) end = keepApart(grid, x, y, end, radius, nearWall);
  Entities.x[slot] = xOf(end);
  Entities.y[slot] = yOf(end);
  if (hitWall) trigger(Types.onTouchWorld[type], slot, NONE);
  if (!walking) return;

  playAnimation(slot, Animation.Walk);
  if (crowded || hitWall || Entities.stall[slot] != 0) {
    noteProgress(slot, along(xOf(end) - x, yOf(end) - y, heading) * 5 >= step);
    if (((clockOf(slot) + slot) & (REVIEW_TICKS - 1)) == 0) reviewWaypoint(slot, grid, hitWall);
  }
  const mayHaveArrived = crowded || left <= fullStep + ONE || Entities.stall[slot] != 0;
  if (mayHaveArrived && hasArrived(slot, crowded && touchedArrived, crowded && touchedFixed)) arrive(slot);
}

function atMost(offset: Vector, length: i32): Vector {
  return lengthSquared(xOf(offset), yOf(offset)) <= square(length)
    ? offset
    : stretch(unitOf(xOf(offset), yOf(offset)), length);
}

function keepApart(grid: Grid, x: i32, y: i32, end: Vector, radius: i32, nearWall: bool): Vector {
  const fraction = safeFraction(xOf(end) - x, yOf(end) - y);
  if (fraction == UNIT) return end;
  const endX = x + scale(xOf(end) - x, fraction);
  const endY = y + scale(yOf(end) - y, fraction);
  return !nearWall || fits(grid, endX, endY, clearanceOf(radius)) ? vector(endX, endY) : vector(x, y);
}

function passWaypoint(slot: i32, grid: Grid): void {
  if (Entities.leg[slot] != 0) advanceLeg(slot, grid);
  else if (Entities.route[slot] == <u8>Route.Field) advanceField(slot, grid);
  else if (Entities.route[slot] == <u8>Route.PartOfPath) setRoute(slot, Route.Wanted);
}

function noteProgress(slot: i32, advanced: bool): void {
  Entities.stall[slot] = <u8>clamp(<i32>Entities.stall[slot] + (advanced ? -1 : 1), 0, 255);
}

/** In a crowd not everybody can touch a corner, and some are pushed to the wrong side of one. */
function reviewWaypoint(slot: i32, grid: Grid, hitWall: bool): void {
  const route = <Route>Entities.route[slot];
  const leg = <i32>Entities.leg[slot] - 1;
  const clearance = clearanceFor(slot);
  if (route == Route.Field) {
    advanceField(slot, grid);
  } else if (leg != NONE && isShortcut(grid, positionOf(slot), pointOfLeg(slot, grid, leg), clearance)) {
    advanceLeg(slot, grid);
  } else if (hitWall && route != Route.Wanted && !isClear(grid, positionOf(slot), waypointOf(slot), clearance / 4)) {
    Entities.route[slot] = <u8>Route.Wanted;
  }
}

function knockBack(slot: i32, grid: Grid): void {
  const last = max(abs(Entities.pushX[slot]), abs(Entities.pushY[slot])) < ONE / 8;
  const fraction = last ? UNIT : (UNIT * PUSH_RATE) / <i32>Settings.ticksPerSecond[0];
  const dx = scale(Entities.pushX[slot], fraction);
  const dy = scale(Entities.pushY[slot], fraction);
  const end = slide(grid, Entities.x[slot], Entities.y[slot], dx, dy, clearanceFor(slot));
  if (end != vector(Entities.x[slot] + dx, Entities.y[slot] + dy) && !isPlaying(slot, Animation.Death)) {
    trigger(Types.onTouchWorld[Entities.type[slot]], slot, NONE);
  }
  Entities.x[slot] = xOf(end);
  Entities.y[slot] = yOf(end);
  Entities.pushX[slot] -= dx;
  Entities.pushY[slot] -= dy;
}
