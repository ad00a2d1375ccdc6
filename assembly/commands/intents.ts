// What players may ask for. The kernel alone decides whether it is legal.
import { canTarget, canWalk, face, follow, goTo, stop } from "../characters/orders";
import { march } from "../characters/march";
import { useAtOnce } from "../characters/pursuit";
import { isHandled } from "../inventory/using";
import { xOf, yOf } from "../maths/vector";
import { Types } from "../pack/tables";
import { isRigid } from "../physics/pose";
import { Reasons } from "../state/events";
import { isAlive, slotOf, slotOfId } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Order, Players, Presence } from "../state/tables";
import { endTalk, hasJustBegunTalking } from "../story/dialogue";
import { AUTHORITY, Command, command, refuse } from "./bundle";

const MAX_ORDERED = 1024;

export function isPresent(player: i32): bool {
  return player != AUTHORITY && Players.presence[player - 1] == <u8>Presence.Present;
}

/**
 * Gives an order to each entity named from word `first` on, or to the player's body if none is. Those that can take it
 * do, and the first that cannot is reported.
 */
function orderEach(given: Command, first: i32, order: (slot: i32, given: Command) => i32): i32 {
  if (given.count - first > MAX_ORDERED) return Reasons.malformed;
  if (!isPresent(given.player) && (given.player != AUTHORITY || given.count == first)) return Reasons.notPresent;
  let reported = false;
  for (let index = first; index < max(given.count, first + 1); index++) {
    const slot = index < given.count ? slotOfId(given.word(index)) : slotOf(Players.body[given.player - 1]);
    let reason = faultOfOrdering(given.player, slot);
    if (reason == Reasons.none) reason = replaceOrder(slot, given, order);
    if (!reported) refuse(given.player, slot, reason);
    if (reason != Reasons.none) reported = true;
  }
  return Reasons.none;
}

function replaceOrder(slot: i32, given: Command, order: (slot: i32, given: Command) => i32): i32 {
  const player = given.player - 1;
  const isBody = given.player != AUTHORITY && Players.body[player] == Entities.handle[slot];
  if (given.player != AUTHORITY && Players.watching[player]) return Reasons.watching;
  if (isBody && hasJustBegunTalking(player)) return Reasons.none;
  const marchTo = Entities.marchTo[slot];
  Entities.marchTo[slot] = 0;
  const reason = order(slot, given);
  if (reason != Reasons.none) Entities.marchTo[slot] = marchTo;
  else if (isBody) endTalk(player);
  return reason;
}

function faultOfOrdering(player: i32, slot: i32): i32 {
  if (slot == NONE) return Reasons.noSuchEntity;
  if (player != AUTHORITY && <i32>Entities.player[slot] != player) return Reasons.notYours;
  if (Types.projectile[Entities.type[slot]] || isRigid(slot)) return Reasons.cannotMove;
  return isAlive(slot) ? Reasons.none : Reasons.dead;
}

function orderMove(slot: i32, given: Command): i32 {
  if (!canWalk(slot)) return Reasons.cannotMove;
  goTo(slot, Order.GoTo, given.point(0), false);
  return Reasons.none;
}

function orderAttackMove(slot: i32, given: Command): i32 {
  if (!canWalk(slot)) return Reasons.cannotMove;
  march(slot, given.point(0));
  return Reasons.none;
}

function orderStop(slot: i32, _given: Command): i32 {
  stop(slot);
  return Reasons.none;
}

function orderFace(slot: i32, given: Command): i32 {
  stop(slot);
  face(slot, xOf(given.point(0)), yOf(given.point(0)));
  return Reasons.none;
}

function orderChase(slot: i32, given: Command): i32 {
  const target = slotOfId(given.word(0));
  if (!canTarget(slot, target)) return Reasons.badTarget;
  follow(slot, Order.Chase, target);
  return Reasons.none;
}

function orderUse(slot: i32, given: Command): i32 {
  const target = slotOfId(given.word(0));
  if (!canTarget(slot, target)) return Reasons.badTarget;
  if (Types.onUsed[Entities.type[target]] == 0 && !isHandled(slot, target)) return Reasons.notUsable;
  follow(slot, Order.Use, target);
  useAtOnce(slot, target);
  return Reasons.none;
}

export function declareIntents(): void {
  command("move", 2, (given) => orderEach(given, 2, orderMove));
  command("stop", 0, (given) => orderEach(given, 0, orderStop));
  command("face", 2, (given) => orderEach(given, 2, orderFace));
  command("chase", 1, (given) => orderEach(given, 1, orderChase));
  command("use", 1, (given) => orderEach(given, 1, orderUse));
  command("attackMove", 2, (given) => orderEach(given, 2, orderAttackMove));
}
