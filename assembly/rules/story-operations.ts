// The instructions that read and change the story. Those that concern a player do nothing without one.
import { setPose } from "../characters/poses";
import { Slots } from "../inventory/tables";
import { setMode } from "../navigation/edits";
import { LocationVariables } from "../pack/story-tables";
import { Code, Locations, Settings, ZoneRuns } from "../pack/tables";
import { setArea } from "../space/areas";
import { exists, slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, LocationStates, Players, Room } from "../state/tables";
import { playCutscene } from "../story/cutscenes";
import { say, talk } from "../story/dialogue";
import { endHint, showHint } from "../story/hints";
import { changeItems, itemCount, partyCount } from "../story/inventory";
import { sendMessage } from "../story/phone";
import { setHidden } from "../story/presence";
import { Change, changeQuest } from "../story/quests";
import { instruction, isRunning, registers, run, spend, subject } from "./machine";

/** What an operation costs if it may go through the objectives of a quest, or a chain of hints. */
const SCANNING_STEPS = 32;
/** Giving and taking go through a player's slots, if they have any. */
const ITEM_STEPS = Slots.table.capacity;

/** Applies `operation` to operand a and a value, unless the rule has failed or cannot pay. */
function effect(row: i32, value: i32, steps: i32, operation: (operand: i32, value: i32) => void): i32 {
  if (spend(steps)) operation(Code.a[row], value);
  return 0;
}

function locationVariableAt(variable: i32): i32 {
  return registers.location * LocationVariables.table.rows + variable;
}

function setLocationVariable(variable: i32, value: i32): void {
  LocationStates.variables[locationVariableAt(variable)] = value;
}

function progress(quest: i32, change: i32): void {
  if (<u32>change <= <u32>Change.Activate) changeQuest(quest, change, registers.player);
}

function setCheckpoint(marker: i32, _unused: i32): void {
  if (registers.player != NONE) Players.checkpoint[registers.player] = <u16>(marker + 1);
}

function setModeEverywhere(mode: i32, _unused: i32): void {
  for (let location = 0; location < Locations.table.rows; location++) {
    const isLimbo = location + 1 == <i32>Settings.limbo[0];
    if (!isLimbo && <u32>mode < <u32>Locations.modeCount[location]) setMode(location, mode);
  }
}

function playHere(cutscene: i32, _unused: i32): void {
  const body = registers.player == NONE ? NONE : slotOf(Players.body[registers.player]);
  playCutscene(cutscene, registers.location, body == NONE ? registers.self : body);
}

function onTarget(row: i32, operation: (slot: i32, operand: i32) => void): i32 {
  if (isRunning() && exists(registers.target)) operation(registers.target, Code.a[row]);
  return 0;
}

/** Whether a column of the entity that operand a names has a value. */
function isOf(row: i32, read: (slot: i32) => i32): i32 {
  const slot = subject(Code.a[row]);
  return i32(slot != NONE && read(slot) == Code.b[row]);
}

function declareQuestions(): void {
  instruction(
    "locationVariable",
    "locationVariables",
    (row) => LocationStates.variables[locationVariableAt(Code.a[row])],
  );
  instruction("isMode", "literal", (row) => i32(<i32>LocationStates.mode[registers.location] == Code.a[row]));
  instruction("itemCount", "items", (row) => itemCount(registers.player, Code.a[row]));
  instruction("partyCount", "items", (row) => (spend(Players.table.rows >> 3) ? partyCount(Code.a[row]) : 0));
  // Operand b has one bit for each `Progress` that counts.
  instruction("isProgress", "quests literal", (row) => (Code.b[row] >> Room.quests[Code.a[row]]) & 1);
  instruction("isSent", "messages", (row) => i32(Room.messages[Code.a[row]] != 0));
  instruction("isPose", "literal poses", (row) => isOf(row, (slot) => <i32>Entities.pose[slot] - 1));
  instruction("isLocation", "literal locations", (row) => isOf(row, (slot) => Entities.location[slot]));
}

function declarePlayerEffects(): void {
  instruction("give", "items code", (row) =>
    effect(row, run(Code.b[row]), ITEM_STEPS, (item, count) => changeItems(registers.player, item, max(0, count))),
  );
  instruction("take", "items code", (row) =>
    effect(row, run(Code.b[row]), ITEM_STEPS, (item, count) => changeItems(registers.player, item, -max(0, count))),
  );
  instruction("showHint", "hints", (row) => effect(row, 0, SCANNING_STEPS, (hint) => showHint(registers.player, hint)));
  instruction("endHint", "hints", (row) => effect(row, 0, SCANNING_STEPS, (hint) => endHint(registers.player, hint)));
  instruction("talk", "dialogues", (row) =>
    effect(row, 0, 0, (dialogue) => talk(registers.player, dialogue, registers.target)),
  );
  instruction("say", "lines", (row) => effect(row, 0, 0, (line) => say(registers.player, line)));
  instruction("checkpoint", "markers", (row) => effect(row, 0, 0, setCheckpoint));
}

function declareSharedEffects(): void {
  instruction("setLocationVariable", "locationVariables code", (row) =>
    effect(row, run(Code.b[row]), 0, setLocationVariable),
  );
  instruction("changeQuest", "quests literal", (row) => effect(row, Code.b[row], SCANNING_STEPS, progress));
  instruction("sendMessage", "messages", (row) =>
    effect(row, 0, 0, (message) => sendMessage(message, registers.player)),
  );
  instruction("playCutscene", "cutscenes", (row) => effect(row, 0, SCANNING_STEPS + Players.table.rows, playHere));
  instruction("setModeEverywhere", "literal", (row) => effect(row, 0, Locations.table.rows, setModeEverywhere));
  instruction("setArea", "zones literal", (row) =>
    effect(row, Code.b[row], min(ZoneRuns.table.rows, 100_000), (zone, blocked) => setArea(zone, blocked != 0)),
  );
  instruction("setPose", "poses", (row) => onTarget(row, (slot, pose) => setPose(slot, pose + 1)));
  instruction("setHidden", "literal", (row) => onTarget(row, (slot, hidden) => setHidden(slot, hidden != 0)));
}

export function declareStoryRules(): void {
  declareQuestions();
  declarePlayerEffects();
  declareSharedEffects();
}
