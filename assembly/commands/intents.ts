// What players may ask for. The kernel alone decides whether it is legal.
import { canTarget, canWalk, face, follow, goTo, stop } from "../characters/orders";
import { square } from "../maths/fixed";
import { xOf, yOf } from "../maths/vector";
import { Actions, Aim, Types } from "../pack/tables";
import { runRule, runTriggers } from "../rules/machine";
import { Trigger, trigger } from "../rules/triggers";
import { onMap } from "../space/bounds";
import { distanceSquared, isWithin } from "../space/queries";
import { emit, Events, Reasons } from "../state/events";
import { isAlive, slotOf, slotOfId } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Order, Players, Presence, Room } from "../state/tables";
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
    if (reason == Reasons.none) reason = order(slot, given);
    if (!reported) refuse(given.player, slot, reason);
    if (reason != Reasons.none) reported = true;
  }
  return Reasons.none;
}

function faultOfOrdering(player: i32, slot: i32): i32 {
  if (slot == NONE) return Reasons.noSuchEntity;
  if (player != AUTHORITY && <i32>Entities.player[slot] != player) return Reasons.notYours;
  if (Types.projectile[Entities.type[slot]]) return Reasons.cannotMove;
  return isAlive(slot) ? Reasons.none : Reasons.dead;
}

function orderMove(slot: i32, given: Command): i32 {
  if (!canWalk(slot)) return Reasons.cannotMove;
  goTo(slot, Order.GoTo, given.point(0), false);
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
  if (Types.onUsed[Entities.type[target]] == 0) return Reasons.notUsable;
  follow(slot, Order.Use, target);
  return Reasons.none;
}

/** Stands in for an action's trigger while its condition is worked out. */
const asked = changetype<Trigger>(memory.data(offsetof<Trigger>(), 4));

function act(given: Command): i32 {
  if (given.word(0) >= <u32>Actions.table.rows) return Reasons.malformed;
  if (!isPresent(given.player)) return Reasons.notPresent;
  const action = <i32>given.word(0);
  const cooldown = (given.player - 1) * Actions.table.rows + action;
  const body = slotOf(Players.body[given.player - 1]);
  const target = Actions.aim[action] == <u8>Aim.Entity ? slotOfId(given.word(3)) : NONE;
  if (!isAlive(body) && !Actions.whileDead[action]) return Reasons.dead;
  if (Players.actionReadyAt[cooldown] > Room.tick[0]) return Reasons.coolingDown;
  aim(asked, given, action);
  const fault = faultOfAim(given.player, action, body, target);
  if (fault != Reasons.none) return fault;
  asked.code = Actions.allowed[action];
  if (asked.code != 0 && runRule(asked, body, target) == 0) return Reasons.notAllowed;

  Players.actionReadyAt[cooldown] = Room.tick[0] + Actions.cooldownTicks[action];
  const event = emit(Events.acted, body, target);
  event.player = given.player;
  event.name = action;
  aim(trigger(Actions.rule[action], body, target), given, action);
  // The rule runs at once, so that the condition of the next action sees what this one has spent.
  runTriggers();
  return Reasons.none;
}

function aim(rule: Trigger, given: Command, action: i32): void {
  const point = onMap(Players.location[given.player - 1], xOf(given.point(1)), yOf(given.point(1)));
  rule.player = given.player;
  rule.x = Actions.aim[action] == <u8>Aim.Point ? xOf(point) : NONE;
  rule.y = yOf(point);
}

function faultOfAim(player: i32, action: i32, body: i32, target: i32): i32 {
  const range = Actions.range[action];
  if (Actions.aim[action] == <u8>Aim.None) return Reasons.none;
  if (Actions.aim[action] == <u8>Aim.Entity) {
    if (!isAlive(target) || Entities.location[target] != Players.location[player - 1]) return Reasons.badTarget;
    return range == 0 || (body != NONE && isWithin(body, target, range)) ? Reasons.none : Reasons.outOfRange;
  }
  const near = range == 0 || (body != NONE && distanceSquared(body, asked.x, asked.y) <= square(range));
  return near ? Reasons.none : Reasons.outOfRange;
}

export function declareIntents(): void {
  command("move", 2, (given) => orderEach(given, 2, orderMove));
  command("stop", 0, (given) => orderEach(given, 0, orderStop));
  command("face", 2, (given) => orderEach(given, 2, orderFace));
  command("chase", 1, (given) => orderEach(given, 1, orderChase));
  command("use", 1, (given) => orderEach(given, 1, orderUse));
  command("act", 4, act);
}
