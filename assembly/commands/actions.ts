// A player's actions: whether one is legal, what it costs, and taking it.
import { spawn } from "../characters/lifecycle";
import { square } from "../maths/fixed";
import { Vector, xOf, yOf } from "../maths/vector";
import { applyEdits } from "../navigation/edits";
import { faultOfPlacing } from "../navigation/placing";
import { Actions, Aim, Offers, Settings } from "../pack/tables";
import { runRule, runTriggers } from "../rules/machine";
import { Trigger, trigger } from "../rules/triggers";
import { onMap } from "../space/bounds";
import { snap } from "../space/footprints";
import { distanceSquared, isWithin } from "../space/queries";
import { emit, Events, Reasons } from "../state/events";
import { isAlive, slotOf, slotOfId } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Players, Room } from "../state/tables";
import { Command, command } from "./bundle";
import { isPresent } from "./intents";
import { canAfford, pay } from "./prices";

/** The action that is being considered. Entities are slots, and whatever it lacks is `NONE`. */
@final
@unmanaged
class Attempt {
  player: i32;
  action: i32;
  offer: i32;
  type: i32;
  body: i32;
  target: i32;
  point: Vector;
}

const attempt = changetype<Attempt>(memory.data(offsetof<Attempt>(), 8));
/** Stands in for an action's trigger while its condition is worked out. */
const asked = changetype<Trigger>(memory.data(offsetof<Trigger>(), 4));

/** Why a player may not take an action, or `Reasons.none`. `choice` is a type plus one. It may draw random numbers. */
export function faultOfAction(player: i32, action: u32, choice: u32, point: Vector, targetId: i32): i32 {
  if (action >= <u32>Actions.table.rows) return Reasons.malformed;
  if (!isPresent(player)) return Reasons.notPresent;
  const location = Players.location[player - 1];
  const offer = findOffer(action, choice);
  attempt.player = player;
  attempt.action = action;
  attempt.offer = offer;
  attempt.type = offer == NONE ? NONE : <i32>Offers.type[offer] - 1;
  attempt.body = slotOf(Players.body[player - 1]);
  attempt.target = Actions.aim[action] == <u8>Aim.Entity ? slotOfId(targetId) : NONE;
  attempt.point = onMap(location, xOf(point), yOf(point));
  if (Actions.aim[action] == <u8>Aim.Cell)
    attempt.point = snap(places() ? attempt.type : NONE, location, attempt.point);
  return offer == NONE && Actions.offerCount[action] != 0 ? Reasons.notOffered : faultOfAttempt();
}

/** An action with one offer needs no choice. */
function findOffer(action: i32, choice: u32): i32 {
  const first = <i32>Actions.firstOffer[action];
  const count = <i32>Actions.offerCount[action];
  for (let offer = first; offer < first + count; offer++) {
    if (<u32>Offers.type[offer] == choice || (choice == 0 && count == 1)) return offer;
  }
  return NONE;
}

function places(): bool {
  return Actions.places[attempt.action] != 0 && attempt.type != NONE;
}

function faultOfAttempt(): i32 {
  const action = attempt.action;
  if (Settings.playerType[0] != 0 && !isAlive(attempt.body) && !Actions.whileDead[action]) return Reasons.dead;
  if (Players.watching[attempt.player - 1]) return Reasons.watching;
  if (Players.actionReadyAt[cooldownIndex()] > Room.tick[0]) return Reasons.coolingDown;
  const fault = faultOfAim();
  if (fault != Reasons.none) return fault;
  if (!canAfford(attempt.player - 1, attempt.offer)) return Reasons.tooDear;
  aim(asked);
  asked.code = Actions.allowed[action];
  if (asked.code != 0 && runRule(asked, attempt.body, attempt.target) == 0) return Reasons.notAllowed;
  if (!places()) return Reasons.none;
  const route = <i32>Actions.keepOpen[action] - 1;
  return faultOfPlacing(attempt.player, attempt.type, Players.location[attempt.player - 1], attempt.point, route);
}

function faultOfAim(): i32 {
  const body = attempt.body;
  const range = Actions.range[attempt.action];
  if (Actions.aim[attempt.action] == <u8>Aim.None) return Reasons.none;
  if (Actions.aim[attempt.action] == <u8>Aim.Entity) {
    const target = attempt.target;
    if (!isAlive(target) || Entities.location[target] != Players.location[attempt.player - 1]) return Reasons.badTarget;
    return range == 0 || (body != NONE && isWithin(body, target, range)) ? Reasons.none : Reasons.outOfRange;
  }
  const near = body != NONE && distanceSquared(body, xOf(attempt.point), yOf(attempt.point)) <= square(range);
  return range == 0 || near ? Reasons.none : Reasons.outOfRange;
}

function cooldownIndex(): i32 {
  return (attempt.player - 1) * Actions.table.rows + attempt.action;
}

function aim(rule: Trigger): void {
  const kind = <Aim>Actions.aim[attempt.action];
  rule.player = attempt.player;
  rule.chosen = attempt.type;
  rule.location = NONE;
  rule.x = kind == Aim.Point || kind == Aim.Cell ? xOf(attempt.point) : NONE;
  rule.y = yOf(attempt.point);
}

function act(given: Command): i32 {
  const fault = faultOfAction(given.player, given.word(0), given.word(4), given.point(1), given.word(3));
  if (fault != Reasons.none) return fault;
  if (places()) {
    attempt.target = spawn(attempt.type, Players.location[given.player - 1], attempt.point, given.player);
    if (attempt.target == NONE) return Reasons.noRoom;
  }
  pay(given.player - 1, attempt.offer);
  Players.actionReadyAt[cooldownIndex()] = Room.tick[0] + Actions.cooldownTicks[attempt.action];
  const event = emit(Events.acted, attempt.body, attempt.target);
  event.player = given.player;
  event.name = attempt.action;
  aim(trigger(Actions.rule[attempt.action], attempt.body, attempt.target));
  // All of it takes effect at once, so that the next action sees what this one has spent and built.
  runTriggers();
  if (places()) applyEdits();
  return Reasons.none;
}

export function declareActions(): void {
  command("act", 5, act);
}
