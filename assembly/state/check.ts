// What must hold between the columns of the state. The host has already checked each column on its own.
// A checkpoint that passes cannot make a tick trap, hang or read outside a column.
import { faultInStacks } from "../inventory/check";
import { strikeCountOf } from "../inventory/tools";
import { IntMap } from "../memory/int-map";
import { scratch } from "../memory/scratch";
import { cellX, cellY } from "../navigation/cells";
import { STRIP_CELLS } from "../navigation/strips";
import { bodySizeOf } from "../navigation/grid";
import { isBodySizeUsed } from "../navigation/grids";
import { Grounds, Locations, Strikes, Types, ZoneSets } from "../pack/tables";
import { isOnMap } from "../space/bounds";
import { makeHandle, slotOf } from "./handles";
import { NONE } from "./pool";
import { Animation, Edits, Entities, Fields, Legs, LocationStates, Players, Room, Route } from "./tables";

const legsSeen = scratch<u8>(Legs.table.capacity);
const idsSeen = IntMap.at(memory.data(offsetof<IntMap>(), 4), Entities.table.capacity);

export function faultInState(): string | null {
  for (let location = 0; location < LocationStates.table.rows; location++) {
    if (LocationStates.mode[location] >= Locations.modeCount[location]) return "a location is in a mode that it lacks";
  }
  for (let row = 0; row < Edits.table.rows; row++) if (!isEditSound(row)) return "an edit is off its map";
  for (let field = 0; field < Fields.table.rows; field++)
    if (!isFieldSound(field)) return "a flow field is off its map";
  for (let row = 0; row < Players.table.rows; row++) if (!isPlayerSound(row)) return "a player's body is not theirs";
  if (faultInStacks()) return faultInStacks();
  legsSeen.clear(Legs.table.rows);
  idsSeen.reset(Entities.table.rows);
  for (let slot = 0; slot < Entities.table.rows; slot++) {
    const fault = faultInEntity(slot);
    if (fault) return fault;
  }
  for (let leg = 0; leg < Legs.table.rows; leg++) {
    if (!legsSeen[leg] && !Legs.table.isRowClear(leg)) return "a leg belongs to no path";
  }
  return null;
}

function isCellOnMap(location: i32, cell: i32): bool {
  return (
    <u32>(cellX(cell) - 1) < <u32>Locations.width[location] && <u32>(cellY(cell) - 1) < <u32>Locations.height[location]
  );
}

function isEditSound(row: i32): bool {
  const strip = Edits.strip[row];
  if (strip == 0) return Edits.table.isRowClear(row);
  const location = Grounds.location[Edits.ground[row]];
  const lastBit = 31 - <i32>clz(Edits.blocked[row] | Edits.opened[row] | Edits.covered[row] | 1);
  return cellX(strip) % STRIP_CELLS == 1 && isCellOnMap(location, strip) && isCellOnMap(location, strip + lastBit);
}

function isFieldSound(field: i32): bool {
  if (Fields.goal[field] == 0) return Fields.table.isRowClear(field);
  return isCellOnMap(Fields.location[field], Fields.goal[field]) && isBodySizeUsed(Fields.bodySize[field]);
}

function isPlayerSound(row: i32): bool {
  const body = slotOf(Players.body[row]);
  return body == NONE || (<i32>Entities.player[body] == row + 1 && Entities.location[body] == Players.location[row]);
}

function faultInEntity(slot: i32): string | null {
  if (Entities.handle[slot] == 0) return Entities.table.isRowClear(slot) ? null : "a free row is not blank";
  const id = Entities.id[slot];
  const location = Entities.location[slot];
  if (id == 0 || id > Room.lastId[0] || idsSeen.get(id) != 0) return "an entity's id is not its own";
  idsSeen.set(id, 1);
  if (Entities.handle[slot] != makeHandle(slot, id)) return "an entity's handle is not its own";
  if (!isOnMap(location, Entities.x[slot], Entities.y[slot])) return "an entity is off its map";
  if (<i32>Entities.zones[slot] > ZoneSets.table.rows) return "an entity is in zones that do not exist";
  if (!isStrikeSound(slot)) return "an entity has a strike that its type lacks";
  return isRouteSound(slot) ? null : "an entity's route is broken";
}

function isStrikeSound(slot: i32): bool {
  const type = Entities.type[slot];
  const strike = <i32>Entities.strike[slot];
  const attacking = Entities.animation[slot] == <u8>Animation.Attack;
  if (Types.projectile[type]) return strike <= Strikes.table.rows && !attacking && Entities.target[slot] == 0;
  return !attacking || strike < strikeCountOf(slot);
}

function isRouteSound(slot: i32): bool {
  const location = Entities.location[slot];
  const route = <Route>Entities.route[slot];
  const field = <i32>Entities.field[slot] - 1;
  if (route == Route.None) return Entities.leg[slot] == 0 && field == NONE;
  if (!isOnMap(location, Entities.goalX[slot], Entities.goalY[slot])) return false;
  if (!isOnMap(location, Entities.waypointX[slot], Entities.waypointY[slot])) return false;
  if (field == NONE ? route == Route.Field : !suitsField(slot, field)) return false;
  for (let leg = <i32>Entities.leg[slot] - 1; leg != NONE; leg = <i32>Legs.next[leg] - 1) {
    if (legsSeen[leg] || !isCellOnMap(location, Legs.cell[leg])) return false;
    legsSeen[leg] = 1;
  }
  return true;
}

function suitsField(slot: i32, field: i32): bool {
  const sameSize = <i32>Fields.bodySize[field] == bodySizeOf(Types.radius[Entities.type[slot]]);
  return Fields.goal[field] != 0 && Fields.location[field] == Entities.location[slot] && sameSize;
}
