// Bringing a stored character back: their record before they join, and their body and belongings after.
import { setDeeded, setGuest } from "../building/rights";
import { become, place, teleport } from "../characters/lifecycle";
import { factionOf } from "../characters/sides";
import { capsuleOf } from "../direct/body";
import { clamp, MAX_COORDINATE } from "../maths/fixed";
import { vector } from "../maths/vector";
import { Entry, Kind, MANIFEST, What } from "../memory/manifest";
import { entityVariables, Locations, Settings, Types } from "../pack/tables";
import { Reasons } from "../state/events";
import { isAlive, slotOf, slotOfId } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Players, Presence } from "../state/tables";
import { AUTHORITY, Command, command } from "./bundle";
import { isPresent } from "./intents";
import { startRecord } from "./players";

const BODY_WORDS = 6;

function clearRecord(given: Command): i32 {
  if (given.player == AUTHORITY || isPresent(given.player)) return Reasons.alreadyPresent;
  startRecord(given.player - 1, given.word(0) != 0);
  Players.presence[given.player - 1] = <u8>Presence.Away;
  return Reasons.none;
}

/** Word 0 counts the columns of `Players`, and the rest are that column's values for the player. */
function restoreColumn(given: Command): i32 {
  if (given.player == AUTHORITY || Players.presence[given.player - 1] != <u8>Presence.Away)
    return Reasons.alreadyPresent;
  let column = Players.table.firstColumn;
  for (let left = given.word(0); left > 0 && column.what == What.Column; left--) column = column.next;
  if (!isRestorable(column)) return Reasons.malformed;
  const bytes = abs(column.bytes);
  if ((given.count - 1) * bytes != column.size) return Reasons.malformed;
  for (let index = 1; index < given.count; index++) if (!admits(column, given.word(index))) return Reasons.malformed;
  for (let index = 1; index < given.count; index++) {
    const at = column.address + <usize>((given.player - 1) * column.size + (index - 1) * bytes);
    if (bytes == 1) store<u8>(at, given.word(index));
    else if (bytes == 2) store<u16>(at, given.word(index));
    else store<u32>(at, given.word(index));
  }
  return Reasons.none;
}

function isRestorable(column: Entry): bool {
  if (column.what != What.Column || !column.durable || column.address == Players.presence.address) return false;
  return column.kind == Kind.Number || column.kind == Kind.Optional;
}

function admits(column: Entry, value: u32): bool {
  if (column.kind == Kind.Optional) return value <= <u32>rowsOf(column.text);
  if (column.bytes > 0) return value >= <u32>column.least && value <= <u32>column.most;
  return <i32>value >= column.least && <i32>value <= column.most;
}

/** Equal literals share one address. */
function rowsOf(name: string): i32 {
  for (let entry = changetype<Entry>(MANIFEST); entry.what != 0; entry = entry.next) {
    if (entry.what == What.Table && changetype<usize>(entry.name) == changetype<usize>(name))
      return load<i32>(entry.address);
  }
  return 0;
}

/** Its type plus one if that has changed, location, x, y, facing and health, then its variables, and perhaps z. */
function restoreBody(given: Command): i32 {
  if (!isPresent(given.player)) return Reasons.notPresent;
  const body = slotOf(Players.body[given.player - 1]);
  const isPlace = given.word(1) < <u32>Locations.table.rows && given.word(1) + 1 != <u32>Settings.limbo[0];
  const extraWords = given.count - BODY_WORDS - entityVariables.rows;
  if (given.word(0) > <u32>Types.table.rows || !isPlace || <u32>extraWords > 1) return Reasons.malformed;
  if (!isAlive(body)) return Reasons.none;
  if (given.word(0) != 0) become(body, given.word(0) - 1);
  teleport(body, given.word(1), vector(given.word(2), given.word(3)));
  if (extraWords == 1 && capsuleOf(body) != NONE) {
    Entities.z[body] = clamp<i32>(given.word(given.count - 1), 0, MAX_COORDINATE);
    place(body, vector(given.word(2), given.word(3)));
  }
  Entities.facing[body] = <u16>given.word(4);
  Entities.health[body] = min<u32>(max<u32>(1, given.word(5)), Entities.health[body]);
  for (let index = 0; index < entityVariables.rows; index++) {
    Entities.variables[body * entityVariables.rows + index] = given.word(BODY_WORDS + index);
  }
  return Reasons.none;
}

/** The entities that are named, unless they are those of somebody who is here, become the player's. */
function reclaim(given: Command): i32 {
  if (!isPresent(given.player)) return Reasons.notPresent;
  setGuest(given.player - 1, false);
  for (let index = 0; index < given.count; index++) {
    const slot = slotOfId(given.word(index));
    if (slot == NONE || isPresent(Entities.player[slot])) continue;
    Entities.player[slot] = <u16>given.player;
    setDeeded(slot, false);
    Entities.faction[slot] = factionOf(slot);
  }
  return Reasons.none;
}

export function declareCharacterCommands(): void {
  command("clearRecord", 1, clearRecord);
  command("restoreColumn", 1, restoreColumn);
  command("restoreBody", BODY_WORDS, restoreBody);
  command("reclaim", 0, reclaim);
}
