// Commands that change the world outright. The room lets no player send them.
import { remove, spawn, teleport } from "../characters/lifecycle";
import { setCells, setMode } from "../navigation/edits";
import { Locations, mods, RoomVariables, Settings, Types } from "../pack/tables";
import { decorate } from "../space/decoration";
import { Reasons } from "../state/events";
import { slotOfId } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, LocationStates, Room } from "../state/tables";
import { openLocation } from "../story/visits";
import { AUTHORITY, Command, command } from "./bundle";
import { isPresent } from "./intents";

function isLocation(word: u32): bool {
  return word < <u32>Locations.table.rows && word + 1 != <u32>Settings.limbo[0];
}

function spawnEntity(given: Command): i32 {
  if (given.word(0) >= <u32>Types.table.rows || !isLocation(given.word(1))) return Reasons.malformed;
  if (given.player != AUTHORITY && !isPresent(given.player)) return Reasons.notPresent;
  if (given.word(4) > <u32>mods.rows) return Reasons.malformed;
  if (Types.local[given.word(0)]) decorate(given.word(0), given.word(1), given.point(2), 0);
  const slot = Types.local[given.word(0)] ? NONE : spawn(given.word(0), given.word(1), given.point(2), given.player);
  if (slot != NONE && given.word(4) != 0) Entities.mod[slot] = <u8>given.word(4);
  return Reasons.none;
}

function removeEntity(given: Command): i32 {
  const slot = slotOfId(given.word(0));
  if (slot == NONE) return Reasons.noSuchEntity;
  remove(slot);
  return Reasons.none;
}

function teleportEntity(given: Command): i32 {
  if (!isLocation(given.word(1))) return Reasons.malformed;
  const slot = slotOfId(given.word(0));
  if (slot == NONE) return Reasons.noSuchEntity;
  teleport(slot, given.word(1), given.point(2));
  return Reasons.none;
}

function cells(given: Command, index: i32): i32 {
  return min(given.word(index), 1 << 16);
}

function changeCells(given: Command): i32 {
  if (!isLocation(given.word(0))) return Reasons.malformed;
  setCells(given.word(0), cells(given, 1), cells(given, 2), cells(given, 3), cells(given, 4), given.word(5) != 0);
  return Reasons.none;
}

function changeMode(given: Command): i32 {
  if (!isLocation(given.word(0)) || given.word(1) >= <u32>Locations.modeCount[given.word(0)]) return Reasons.malformed;
  setMode(given.word(0), given.word(1));
  return Reasons.none;
}

function keepRunning(given: Command): i32 {
  if (!isLocation(given.word(0))) return Reasons.malformed;
  LocationStates.keptRunning[given.word(0)] = u8(given.word(1) != 0);
  if (given.word(1) != 0) openLocation(given.word(0), NONE);
  return Reasons.none;
}

function setVariable(given: Command): i32 {
  if (given.word(0) >= <u32>RoomVariables.table.rows) return Reasons.malformed;
  Room.variables[given.word(0)] = given.word(1);
  return Reasons.none;
}

export function declarePrivilegedCommands(): void {
  command("spawn", 5, spawnEntity);
  command("remove", 1, removeEntity);
  command("teleport", 4, teleportEntity);
  command("setCells", 6, changeCells);
  command("setMode", 2, changeMode);
  command("keepRunning", 2, keepRunning);
  command("setVariable", 2, setVariable);
}
