// What `use` does to a lot that lies in the world, a resource, or something that opens.
import { faultOfHandling } from "../building/rights";
import { refuse } from "../commands/bundle";
import { capsuleOf } from "../direct/body";
import { HALF, ONE } from "../maths/fixed";
import { scratch } from "../memory/scratch";
import { Reasons } from "../state/events";
import { clockOf, isAlive } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Players } from "../state/tables";
import { itemOf, pickUp } from "./dropping";
import { ItemReasons } from "./events";
import { faultOfGathering, gather, resourceOf } from "./gathering";
import { faultOfOpening, open } from "./opening";
import { roomFor } from "./slots";
import { Fixtures, HAS_HANDLING } from "./tables";
import { wearerOf } from "./tools";

/** From edge to edge. A player who steers by hand does not have to be walked up to what they point at. */
const CAPSULE_REACH = 2 * ONE + HALF;
const WALKER_REACH = ONE;

enum Use {
  None,
  PickUp,
  Gather,
  Open,
}

/** The uses of this tick that wait for everybody to have moved, since they can spawn. A target has at most one. */
const CAPACITY = HAS_HANDLING ? Entities.table.capacity : 0;
const users = scratch<i32>(CAPACITY);
const targets = scratch<i32>(CAPACITY);
let useCount = 0;

function useOf(user: i32, target: i32): Use {
  const player = <i32>Entities.player[user] - 1;
  if (!HAS_HANDLING || <u32>player >= <u32>Players.table.rows) return Use.None;
  if (itemOf(target) != NONE) return Use.PickUp;
  if (resourceOf(target) != NONE) return Use.Gather;
  return Fixtures.opens[Entities.type[target]] && wearerOf(user) != NONE ? Use.Open : Use.None;
}

export function isHandled(user: i32, target: i32): bool {
  return useOf(user, target) != Use.None;
}

export function reachOfHands(user: i32): i32 {
  return capsuleOf(user) == NONE ? WALKER_REACH : CAPSULE_REACH;
}

/** Whether a user has to wait, with its order, for the pace of gathering. */
export function isTooSoon(user: i32, target: i32): bool {
  return useOf(user, target) == Use.Gather && clockOf(user) < Entities.readyAt[user];
}

function faultOfUsing(user: i32, target: i32): i32 {
  const use = useOf(user, target);
  const player = <i32>Entities.player[user] - 1;
  if (use == Use.Gather) return faultOfGathering(player, user, target);
  if (use == Use.Open) return faultOfOpening(player, target);
  return roomFor(player, itemOf(target)) == 0 ? ItemReasons.bagFull : faultOfHandling(player, target);
}

/** Gives false if the use is refused. */
export function beginUse(user: i32, target: i32): bool {
  if (!isHandled(user, target)) return true;
  const reason = faultOfUsing(user, target);
  refuse(Entities.player[user], user, reason);
  if (reason != Reasons.none) return false;
  users[useCount] = user;
  targets[useCount++] = target;
  return true;
}

/** Commands apply before the clocks advance, so for them the tick is one `ticksAhead` of its clock. */
export function finishUses(ticksAhead: i32 = 0): void {
  for (let index = 0; index < useCount; index++) {
    const user = users[index];
    const target = targets[index];
    const use = isAlive(user) && isAlive(target) ? useOf(user, target) : Use.None;
    const player = <i32>Entities.player[user] - 1;
    if (use == Use.PickUp) pickUp(player, target);
    else if (use == Use.Gather) gather(player, user, target, clockOf(user) + ticksAhead);
    else if (use == Use.Open) open(player, target);
  }
  useCount = 0;
}
