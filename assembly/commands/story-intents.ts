// What players may ask of the story. Each is refused unless the state offers it to that player just now.
import { respawn } from "../characters/lifecycle";
import { Hints, Items, Messages, speakers, Stops } from "../pack/story-tables";
import { Afterlife, Types } from "../pack/tables";
import { holds, runTriggers } from "../rules/machine";
import { triggerFor } from "../rules/triggers";
import { emitFor, Events, Reasons } from "../state/events";
import { isAlive, slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Players } from "../state/tables";
import { answer, endTalk } from "../story/dialogue";
import { endHint, isShowing } from "../story/hints";
import { changeItems, itemCount } from "../story/inventory";
import { isOpenReply, readChat, sendMessage } from "../story/phone";
import { callTaxi, ride } from "../story/taxi";
import { Command, command } from "./bundle";
import { isPresent } from "./intents";

/** Rules run before and after, so that each intent sees all that the earlier ones have spent and done. */
export function intend(given: Command, handler: (player: i32, given: Command) => i32): i32 {
  if (!isPresent(given.player)) return Reasons.notPresent;
  runTriggers();
  const reason = handler(given.player - 1, given);
  runTriggers();
  return reason;
}

function bodyOf(player: i32): i32 {
  return slotOf(Players.body[player]);
}

export function faultOfActing(player: i32): i32 {
  if (Players.watching[player]) return Reasons.watching;
  return isAlive(bodyOf(player)) ? Reasons.none : Reasons.dead;
}

function useItem(player: i32, given: Command): i32 {
  if (given.word(0) >= <u32>Items.table.rows) return Reasons.malformed;
  const item = <i32>given.word(0);
  if (faultOfActing(player) != Reasons.none) return faultOfActing(player);
  if (itemCount(player, item) == 0) return Reasons.notHeld;
  if (Items.rule[item] == 0) return Reasons.notUsable;
  if (!holds(Items.allowed[item], player, bodyOf(player), NONE)) return Reasons.notAllowed;
  emitFor(Events.itemUsed, player, item);
  if (Items.consumed[item]) changeItems(player, item, -1);
  triggerFor(Items.rule[item], player);
  return Reasons.none;
}

function leaveTalk(player: i32, _given: Command): i32 {
  endTalk(player);
  return Reasons.none;
}

function skip(player: i32, _given: Command): i32 {
  Players.watching[player] = 0;
  return Reasons.none;
}

function dismissHint(player: i32, given: Command): i32 {
  if (given.word(0) >= <u32>Hints.table.rows) return Reasons.malformed;
  if (isShowing(player, given.word(0))) endHint(player, given.word(0));
  return Reasons.none;
}

function read(player: i32, given: Command): i32 {
  if (given.word(0) >= <u32>speakers.rows) return Reasons.malformed;
  readChat(player, given.word(0));
  return Reasons.none;
}

function reply(player: i32, given: Command): i32 {
  if (given.word(0) >= <u32>Messages.table.rows) return Reasons.malformed;
  if (!isOpenReply(given.word(0))) return Reasons.notOffered;
  sendMessage(given.word(0), player);
  return Reasons.none;
}

function call(player: i32, _given: Command): i32 {
  return faultOfActing(player) == Reasons.none ? callTaxi(player, bodyOf(player)) : faultOfActing(player);
}

function board(player: i32, given: Command): i32 {
  if (given.word(0) >= <u32>Stops.table.rows) return Reasons.malformed;
  return faultOfActing(player) == Reasons.none ? ride(player, bodyOf(player), given.word(0)) : faultOfActing(player);
}

function retry(player: i32, _given: Command): i32 {
  const body = bodyOf(player);
  if (body == NONE || isAlive(body) || Types.respawns[Entities.type[body]] != <u8>Afterlife.Retry)
    return Reasons.notAllowed;
  respawn(body);
  return Reasons.none;
}

export function declareStoryIntents(): void {
  command("useItem", 1, (given) => intend(given, useItem));
  command("choose", 2, (given) => intend(given, (player, own) => answer(player, own.word(0), own.word(1))));
  command("endTalk", 0, (given) => intend(given, leaveTalk));
  command("skip", 0, (given) => intend(given, skip));
  command("dismissHint", 1, (given) => intend(given, dismissHint));
  command("readChat", 1, (given) => intend(given, read));
  command("reply", 1, (given) => intend(given, reply));
  command("callTaxi", 0, (given) => intend(given, call));
  command("ride", 1, (given) => intend(given, board));
  command("retry", 0, (given) => intend(given, retry));
}
