// What each character with a target does in this tick: close in, strike, use it, or give up.
import { capsuleOf } from "../direct/body";
import { attackRangeOf, strikeCountOf } from "../inventory/tools";
import { beginUse, finishUses, isHandled, isTooSoon, reachOfHands } from "../inventory/using";
import { HALF, lengthSquared, ONE, square } from "../maths/fixed";
import { beginStrike, isWindingUp } from "../combat/strikes";
import { scratch } from "../memory/scratch";
import { positionOf, setRoute } from "../navigation/routes";
import { Types } from "../pack/tables";
import { trigger } from "../rules/triggers";
import { mayFight } from "../space/permissions";
import { canSee, distanceSquared, isEnemy, isWithin } from "../space/queries";
import { nextAwakeWith } from "../state/awake";
import { emit, Events } from "../state/events";
import { slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Animation, Entities, Order, Route } from "../state/tables";
import { isPlaying, startAnimation } from "./animation";
import { canTarget, canWalk, face, headFor, stop } from "./orders";

/** How near a character comes to use something, or to keep somebody company. */
const ARM_LENGTH = HALF;

/** Set for what has been used in this tick. A second user waits, and so sees what rules and scripts made of the first. */
const inUse = scratch<u8>(Entities.table.capacity);
/** One more than the last slot that is set. That entity may have gone since. */
let rowsInUse = 0;

export function pursueTargets(): void {
  for (let slot = nextAwakeWith(Entities.target, 0); slot != NONE; slot = nextAwakeWith(Entities.target, slot + 1)) {
    if (!isWindingUp(slot)) pursue(slot, slotOf(Entities.target[slot]));
  }
  if (rowsInUse != 0) inUse.clear(rowsInUse);
  rowsInUse = 0;
}

function pursue(slot: i32, target: i32): void {
  const order = <Order>Entities.order[slot];
  if (!canTarget(slot, target)) return giveUp(slot);
  const fights = order != Order.Use && strikeCountOf(slot) != 0 && isEnemy(slot, target);
  if (fights && !mayFight(target)) return giveUp(slot);
  const inReach = isWithin(slot, target, fights ? attackRangeOf(slot) : reachOf(slot, target));
  if (!inReach || (fights && !mayFight(slot)) || !canSee(slot, target)) {
    if (order == Order.None || !canWalk(slot)) giveUp(slot);
    else closeIn(slot, target);
    return;
  }
  if (order != Order.None) setRoute(slot, Route.None);
  if (isPlaying(slot, Animation.Walk)) startAnimation(slot, Animation.Idle);
  face(slot, Entities.x[target], Entities.y[target]);
  if (fights) beginStrike(slot, target);
  else if (order == Order.Use) use(slot, target);
}

function reachOf(slot: i32, target: i32): i32 {
  return Entities.order[slot] == <u8>Order.Use && isHandled(slot, target) ? reachOfHands(slot) : ARM_LENGTH;
}

/** A capsule in reach does not wait for its turn, since an input of the same tick would end the order. */
export function useAtOnce(slot: i32, target: i32): void {
  if (capsuleOf(slot) == NONE || !isHandled(slot, target)) return;
  if (isWithin(slot, target, reachOfHands(slot)) && canSee(slot, target)) use(slot, target);
  finishUses(1);
}

/** The last swing plays out, and one who was standing its ground stays at rest where it arrived. */
function giveUp(slot: i32): void {
  if (Entities.order[slot] != <u8>Order.None) setRoute(slot, Route.None);
  if (isPlaying(slot, Animation.Walk)) startAnimation(slot, Animation.Idle);
  Entities.order[slot] = <u8>Order.None;
  Entities.target[slot] = 0;
}

/** The further off the target is, the further it may stray from the goal before that is worth a new route. */
function closeIn(slot: i32, target: i32): void {
  const strayed = lengthSquared(Entities.x[target] - Entities.goalX[slot], Entities.y[target] - Entities.goalY[slot]);
  const allowed = max(square(ONE / 4), distanceSquared(slot, Entities.x[target], Entities.y[target]) >> 6);
  if (Entities.route[slot] == <u8>Route.None || strayed > allowed) headFor(slot, positionOf(target));
}

function use(slot: i32, target: i32): void {
  if (inUse[target] || isTooSoon(slot, target)) return;
  inUse[target] = 1;
  rowsInUse = max(rowsInUse, target + 1);
  stop(slot);
  if (!beginUse(slot, target)) return;
  emit(Events.used, target, slot);
  trigger(Types.onUsed[Entities.type[target]], target, slot);
}
