// Giving orders. This file owns the columns `order`, `target`, `goalX`, `goalY` and `sharedGoal`.
import { angleOf } from "../maths/angle";
import { ONE, square } from "../maths/fixed";
import { stretch, unitOf, Vector, vector, xOf, yOf } from "../maths/vector";
import { isWalking, setRoute, setWaypoint } from "../navigation/routes";
import { Types } from "../pack/tables";
import { onMap } from "../space/bounds";
import { distanceSquared } from "../space/queries";
import { isAlive } from "../state/handles";
import { Animation, Entities, Order, Route } from "../state/tables";
import { isPlaying, startAnimation } from "./animation";

export function canWalk(slot: i32): bool {
  return isAlive(slot) && Types.step[Entities.type[slot]] != 0 && !Types.projectile[Entities.type[slot]];
}

/** Whether an entity can take another as its target. */
export function canTarget(slot: i32, target: i32): bool {
  return target != slot && isAlive(target) && Entities.location[target] == Entities.location[slot];
}

/** `order` is any that has no target. */
export function goTo(slot: i32, order: Order, point: Vector, shared: bool): void {
  const goal = onMap(Entities.location[slot], xOf(point), yOf(point));
  if (isAlreadyGoing(slot, goal)) return;
  Entities.order[slot] = <u8>order;
  Entities.target[slot] = 0;
  Entities.sharedGoal[slot] = u8(shared);
  setRoute(slot, Route.None);
  headFor(slot, goal);
}

function isAlreadyGoing(slot: i32, goal: Vector): bool {
  if (vector(Entities.goalX[slot], Entities.goalY[slot]) != goal) return false;
  if (isWalking(Entities.route[slot])) return Entities.target[slot] == 0;
  const stayedPut = distanceSquared(slot, Entities.waypointX[slot], Entities.waypointY[slot]) <= square(ONE);
  return Entities.route[slot] == <u8>Route.Arrived && Entities.order[slot] == <u8>Order.None && stayedPut;
}

/** Until the planner answers, a walker keeps to the route that it has, or sets out straight for the goal. */
export function headFor(slot: i32, goal: Vector): void {
  Entities.goalX[slot] = xOf(goal);
  Entities.goalY[slot] = yOf(goal);
  if (!isWalking(Entities.route[slot])) {
    setWaypoint(slot, goal);
    Entities.stall[slot] = 0;
  }
  Entities.field[slot] = 0;
  Entities.route[slot] = <u8>Route.Wanted;
}

/** `order` is `Chase` or `Use`. */
export function follow(slot: i32, order: Order, target: i32): void {
  if (Entities.order[slot] == <u8>order && Entities.target[slot] == Entities.handle[target]) return;
  stop(slot);
  Entities.order[slot] = <u8>order;
  Entities.target[slot] = Entities.handle[target];
}

export function flee(slot: i32, threat: i32, distance: i32): void {
  const dx = Entities.x[slot] - Entities.x[threat];
  const dy = Entities.y[slot] - Entities.y[threat];
  const away = stretch(unitOf((dx | dy) == 0 ? 1 : dx, dy), distance);
  goTo(slot, Order.Flee, vector(Entities.x[slot] + xOf(away), Entities.y[slot] + yOf(away)), false);
}

/** Ends the order, and with it any swing. */
export function stop(slot: i32): void {
  Entities.order[slot] = <u8>Order.None;
  Entities.target[slot] = 0;
  Entities.sharedGoal[slot] = 0;
  Entities.stall[slot] = 0;
  setRoute(slot, Route.None);
  if (isPlaying(slot, Animation.Walk) || isPlaying(slot, Animation.Attack)) startAnimation(slot, Animation.Idle);
}

export function face(slot: i32, x: i32, y: i32): void {
  const dx = x - Entities.x[slot];
  const dy = y - Entities.y[slot];
  if ((dx | dy) != 0) Entities.facing[slot] = angleOf(unitOf(dx, dy));
}
