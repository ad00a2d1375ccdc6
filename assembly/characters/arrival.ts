// When a walker has arrived: on the end of its path, or at the edge of the crowd that got there first.
import { ONE, square } from "../maths/fixed";
import { IntMap } from "../memory/int-map";
import { goalCellOf, isOnLastLeg, positionOf, setRoute, setWaypoint } from "../navigation/routes";
import { Settings, Types } from "../pack/tables";
import { trigger } from "../rules/triggers";
import {
  ANYTHING,
  distanceSquared,
  dropFound,
  findWithin,
  found,
  foundCount,
  isWithin,
  radiusOf,
} from "../space/queries";
import { emit, Events } from "../state/events";
import { NONE } from "../state/pool";
import { Animation, Entities, Order, Route } from "../state/tables";
import { startAnimation } from "./animation";

const ON_THE_SPOT = ONE / 16;
/**
 * In tenths of a second. A walker that has been stuck for this long stops where it is, if that is near enough or in its
 * crowd. One that cannot yet see its goal waits longer, since it may only be queueing at a door.
 */
const PATIENCE = 40;
const QUEUE_PATIENCE = 120;
/** Several that reach one spot together keep each other off it, so covering it will do after this long. */
const JOSTLE_PATIENCE = 3;
/**
 * A disc that holds n bodies loosely has a squared radius of about 2 n times theirs. Walls may cut that disc, so it
 * grows for each tenth of a second that a walker is stuck. Both are in tenths.
 */
const DISC = 20;
const DISC_GROWTH = 6;
export const NEAR_ENOUGH = 2 * ONE;

const arrivedByGoal = IntMap.at(memory.data(offsetof<IntMap>(), 4), Entities.table.capacity);
let counted = false;

export function forgetCrowds(): void {
  counted = false;
}

export function hasArrived(slot: i32, touchedArrived: bool, touchedFixed: bool): bool {
  const left = distanceSquared(slot, Entities.waypointX[slot], Entities.waypointY[slot]);
  const lastLeg = isOnLastLeg(slot);
  if (lastLeg && left <= square(ON_THE_SPOT)) return true;
  if (Entities.target[slot] != 0) return false;
  const stalled = (<i32>Entities.stall[slot] * 10) / <i32>Settings.ticksPerSecond[0];
  if (!lastLeg) return touchedArrived && stalled >= QUEUE_PATIENCE;
  if (stalled >= PATIENCE && (touchedArrived || left <= square(NEAR_ENOUGH))) return true;
  if (stalled >= JOSTLE_PATIENCE && left <= square(radiusOf(slot))) return true;
  if (touchedFixed && isEndCovered(slot)) return true;
  if (!touchedArrived) return false;
  const radius = radiusOf(slot);
  return left * 10 <= square(radius) * (crowdAtGoal(slot) + 6) * (DISC + stalled * DISC_GROWTH);
}

/** A pursuer that can get no nearer waits there, and keeps its order. */
export function arrive(slot: i32): void {
  setRoute(slot, Route.Arrived);
  setWaypoint(slot, positionOf(slot));
  startAnimation(slot, Animation.Idle);
  Entities.stall[slot] = 0;
  if (Entities.target[slot] != 0) return;
  Entities.order[slot] = <u8>Order.None;
  Entities.marchTo[slot] = 0;
  emit(Events.arrived, slot);
  trigger(Types.onArrived[Entities.type[slot]], slot, NONE);
}

/** Whether a body that cannot move stands too near the end of the path for the walker to get there. */
function isEndCovered(slot: i32): bool {
  const first = foundCount;
  findWithin(Entities.location[slot], Entities.waypointX[slot], Entities.waypointY[slot], radiusOf(slot), ANYTHING);
  let covered = false;
  for (let index = first; index < foundCount; index++) {
    const type = Entities.type[found[index]];
    if (Types.step[type] == 0 && Types.mass[type] != 0 && isWithin(slot, found[index], ON_THE_SPOT)) covered = true;
  }
  dropFound(first);
  return covered;
}

function crowdAtGoal(slot: i32): i32 {
  if (!counted) {
    counted = true;
    arrivedByGoal.reset(Entities.table.rows);
    for (let other = 0; other < Entities.table.rows; other++) {
      if (Entities.route[other] == <u8>Route.Arrived) arrivedByGoal.increment(goalCellOf(other));
    }
  }
  return arrivedByGoal.get(goalCellOf(slot));
}
