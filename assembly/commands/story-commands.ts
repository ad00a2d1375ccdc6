// What scripts and plugins may do to the story. The room lets no player send these. A player is named in a word.
import { setPose } from "../characters/poses";
import { Table } from "../memory/table";
import { Cutscenes, Dialogues, Functions, Hints, Items, LocationVariables } from "../pack/story-tables";
import { Messages, poses, Quests } from "../pack/story-tables";
import { entityVariables, Locations, PlayerVariables, Zones } from "../pack/tables";
import { runTriggers } from "../rules/machine";
import { trigger } from "../rules/triggers";
import { setArea } from "../space/areas";
import { switchZone } from "../space/zones";
import { Reasons } from "../state/events";
import { slotOf, slotOfId } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, LocationStates, Players, Presence } from "../state/tables";
import { playCutscene } from "../story/cutscenes";
import { talk } from "../story/dialogue";
import { showHint } from "../story/hints";
import { changeItems } from "../story/inventory";
import { sendMessage } from "../story/phone";
import { setHidden } from "../story/presence";
import { Change, changeQuest } from "../story/quests";
import { setAlarm } from "../story/visits";
import { Command, command } from "./bundle";

/** Word 0 is a row of `rows`, and word 1 is a player's id or zero. The rules that it sets off run at once. */
function forPlayer(given: Command, rows: Table, apply: (row: i32, player: i32, given: Command) => void): i32 {
  if (given.word(0) >= <u32>rows.rows || given.word(1) > <u32>Players.table.rows) return Reasons.malformed;
  const player = <i32>given.word(1) - 1;
  if (player != NONE && Players.presence[player] == <u8>Presence.Unused) return Reasons.notPresent;
  apply(given.word(0), player, given);
  runTriggers();
  return Reasons.none;
}

/** The same, for a command whose word 2 is a location. */
function inLocation(given: Command, rows: Table, apply: (row: i32, player: i32, given: Command) => void): i32 {
  return given.word(2) < <u32>Locations.table.rows ? forPlayer(given, rows, apply) : Reasons.malformed;
}

/** Word 0 is a row of `rows`, and word 1 is an entity's id. */
function forEntity(given: Command, rows: Table, apply: (row: i32, slot: i32, given: Command) => void): i32 {
  if (given.word(0) >= <u32>rows.rows) return Reasons.malformed;
  if (slotOfId(given.word(1)) == NONE) return Reasons.noSuchEntity;
  apply(given.word(0), slotOfId(given.word(1)), given);
  return Reasons.none;
}

function bodyOf(player: i32): i32 {
  return player == NONE ? NONE : slotOf(Players.body[player]);
}

/** With a target, that is `self` and the player's body is `other`. Otherwise the body is `self`. */
function callFunction(row: i32, player: i32, given: Command): void {
  const target = slotOfId(given.word(3));
  const rule = trigger(
    Functions.rule[row],
    target == NONE ? bodyOf(player) : target,
    target == NONE ? NONE : bodyOf(player),
  );
  rule.player = player + 1;
  rule.location = given.word(2);
  rule.amount = given.word(4);
}

function setPlayerVariable(variable: i32, player: i32, given: Command): void {
  if (player != NONE) Players.variables[player * PlayerVariables.table.rows + variable] = given.word(2);
}

function setLocationVariable(given: Command): i32 {
  if (given.word(0) >= <u32>LocationVariables.table.rows || given.word(1) >= <u32>Locations.table.rows)
    return Reasons.malformed;
  LocationStates.variables[given.word(1) * LocationVariables.table.rows + given.word(0)] = given.word(2);
  return Reasons.none;
}

function setEntityVariable(variable: i32, slot: i32, given: Command): void {
  Entities.variables[slot * entityVariables.rows + variable] = given.word(2);
}

function changeZone(given: Command, apply: (zone: i32, flag: bool) => void): i32 {
  if (given.word(0) >= <u32>Zones.table.rows) return Reasons.malformed;
  apply(given.word(0), given.word(1) != 0);
  return Reasons.none;
}

function hide(given: Command): i32 {
  if (slotOfId(given.word(0)) == NONE) return Reasons.noSuchEntity;
  setHidden(slotOfId(given.word(0)), given.word(1) != 0);
  return Reasons.none;
}

function alarm(given: Command): i32 {
  if (given.word(0) >= <u32>Locations.table.rows) return Reasons.malformed;
  setAlarm(given.word(0), given.word(1), given.word(2));
  return Reasons.none;
}

function progress(row: i32, player: i32, given: Command): void {
  if (given.word(2) <= <u32>Change.Activate) changeQuest(row, given.word(2), player);
}

export function declareStoryCommands(): void {
  command("give", 3, (given) =>
    forPlayer(given, Items.table, (item, player, own) => changeItems(player, item, own.word(2))),
  );
  command("changeQuest", 3, (given) => forPlayer(given, Quests.table, progress));
  command("sendMessage", 2, (given) =>
    forPlayer(given, Messages.table, (message, player) => sendMessage(message, player)),
  );
  command("showHint", 2, (given) => forPlayer(given, Hints.table, (hint, player) => showHint(player, hint)));
  command("talk", 3, (given) =>
    forPlayer(given, Dialogues.table, (row, player, own) => talk(player, row, slotOfId(own.word(2)))),
  );
  command("playCutscene", 3, (given) =>
    inLocation(given, Cutscenes.table, (row, player, own) => playCutscene(row, own.word(2), bodyOf(player))),
  );
  command("call", 5, (given) => inLocation(given, Functions.table, callFunction));
  command("setPlayerVariable", 3, (given) => forPlayer(given, PlayerVariables.table, setPlayerVariable));
  command("setLocationVariable", 3, setLocationVariable);
  command("setEntityVariable", 3, (given) => forEntity(given, entityVariables, setEntityVariable));
  command("setPose", 2, (given) => forEntity(given, poses, (pose, slot) => setPose(slot, pose + 1)));
  command("setHidden", 2, hide);
  command("setZone", 2, (given) => changeZone(given, switchZone));
  command("setArea", 2, (given) => changeZone(given, setArea));
  command("setAlarm", 3, alarm);
}
