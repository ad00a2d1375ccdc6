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
/** A walker that has made no progress for this long stops where it is, if that is near enough or in its crowd. */
const PATIENCE_SECONDS = 4;
const NEAR_ENOUGH = 2 * ONE;

const arrivedByGoal = IntMap.at(memory.data(offsetof<IntMap>(), 4), Entities.table.capacity);
let counted = false;

export function forgetCrowds(): void {
  counted = false;
}

export function hasArrived(slot: i32, touchedArrived: bool, touchedFixed: bool): bool {
  const pursuing = Entities.target[slot] != 0;
  const impatient = <i32>Entities.stall[slot] >= PATIENCE_SECONDS * <i32>Settings.ticksPerSecond[0] && !pursuing;
  if (touchedArrived && impatient) return true;
  if (!isOnLastLeg(slot)) return false;
  const left = distanceSquared(slot, Entities.waypointX[slot], Entities.waypointY[slot]);
  if (left <= square(ON_THE_SPOT) || (impatient && left <= square(NEAR_ENOUGH))) return true;
  if (touchedFixed && !pursuing && isEndCovered(slot)) return true;
  // A disc that holds n bodies loosely has about 1.5 n times the square of their radius, and this one is at its edge.
  return touchedArrived && !pursuing && left <= square(radiusOf(slot)) * ((crowdAtGoal(slot) * 3) / 2 + 8);
}

/** A pursuer that can get no nearer waits there, and keeps its order. */
export function arrive(slot: i32): void {
  setRoute(slot, Route.Arrived);
  setWaypoint(slot, positionOf(slot));
  startAnimation(slot, Animation.Idle);
  Entities.stall[slot] = 0;
  if (Entities.target[slot] != 0) return;
  Entities.order[slot] = <u8>Order.None;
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
