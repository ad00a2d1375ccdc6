// Joining and leaving. The room chooses the player's id.
import { setGuest, vacate } from "../building/rights";
import { remove, spawn } from "../characters/lifecycle";
import { homeOf, takeSide } from "../characters/sides";
import { refitBelongings } from "../inventory/refit";
import { HALF } from "../maths/fixed";
import { vector } from "../maths/vector";
import { bots, Locations, PlayerVariables, Settings, Spots } from "../pack/tables";
import { runTriggers } from "../rules/machine";
import { trigger } from "../rules/triggers";
import { pointNear, randomSpot } from "../space/markers";
import { emit, emitFor, Events, Reasons } from "../state/events";
import { handleOf, slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, NAME_BYTES, Players, Presence } from "../state/tables";
import { AUTHORITY, Command, command } from "./bundle";
import { isPresent } from "./intents";

function join(given: Command): i32 {
  if (given.player == AUTHORITY || given.word(0) > <u32>bots.rows) return Reasons.malformed;
  if (isPresent(given.player)) return Reasons.alreadyPresent;
  const row = given.player - 1;
  const isNew = given.word(1) == 0 || Players.presence[row] == <u8>Presence.Unused;
  if (isNew) startRecord(row, true);
  Players.presence[row] = <u8>Presence.Present;
  Players.bot[row] = <u8>given.word(0);
  for (let index = 0; index < NAME_BYTES; index++) {
    Players.name[row * NAME_BYTES + index] = index + 2 < given.count ? <u8>given.word(index + 2) : 0;
  }
  setGuest(row, true);
  takeSide(row);
  refitBelongings(row);
  const body = giveBody(row);
  emit(Events.joined, body).player = given.player;
  if (isNew) trigger(Settings.onCreate[0], body, NONE).player = given.player;
  trigger(Settings.onJoin[0], body, NONE).player = given.player;
  return Reasons.none;
}

/** With `disown`, whatever an earlier player with this id left behind is nobody's now. */
export function startRecord(row: i32, disown: bool): void {
  if (disown && Players.presence[row] != <u8>Presence.Unused) {
    vacate(row);
    for (let slot = 0; slot < Entities.table.rows; slot++)
      if (<i32>Entities.player[slot] == row + 1) Entities.player[slot] = 0;
  }
  Players.table.rows = max(Players.table.rows, row + 1);
  const seenIn = Players.seenIn[row];
  Players.table.clearRow(row);
  if (seenIn != 0) emitFor(Events.departed, row, 0).location = seenIn - 1;
  for (let index = 0, count = PlayerVariables.table.rows; index < count; index++) {
    Players.variables[row * count + index] = PlayerVariables.initial[index];
  }
}

/** Puts a player at their marker, or in the middle of the first location, and gives them their body. */
export function giveBody(row: i32): i32 {
  const spot = homeOf(row) == NONE ? NONE : randomSpot(homeOf(row));
  const location = spot == NONE ? 0 : <i32>Spots.location[spot];
  Players.location[row] = <u16>location;
  if (Settings.playerType[0] == 0) return NONE;
  const point =
    spot == NONE ? vector(<i32>Locations.width[0] * HALF, <i32>Locations.height[0] * HALF) : pointNear(spot);
  const body = spawn(Settings.playerType[0] - 1, location, point, row + 1);
  Players.body[row] = handleOf(body);
  return body;
}

/** The rule for leaving runs while the body is still there. */
function leave(given: Command): i32 {
  if (!isPresent(given.player)) return Reasons.notPresent;
  const row = given.player - 1;
  Players.presence[row] = <u8>Presence.Away;
  emit(Events.left, slotOf(Players.body[row])).player = given.player;
  trigger(Settings.onLeave[0], slotOf(Players.body[row]), NONE).player = given.player;
  runTriggers();
  const body = slotOf(Players.body[row]);
  if (body != NONE) remove(body);
  return Reasons.none;
}

export function declarePlayerCommands(): void {
  command("join", 2, join);
  command("leave", 0, leave);
}
