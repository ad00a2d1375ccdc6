// Turning one item into an entity, and that entity back into the same item. This file owns `placedFrom`.
import { remove, spawn } from "../characters/lifecycle";
import { overlapsAnything } from "../collision/overlap";
import { Command } from "../commands/bundle";
import { isContainerEmpty } from "../inventory/containers";
import { resourceOf } from "../inventory/gathering";
import { itemInSlot, roomFor, takeFromSlot } from "../inventory/slots";
import { placeOf } from "../inventory/tools";
import { ONE } from "../maths/fixed";
import { vector, xOf, yOf } from "../maths/vector";
import { applyEdits } from "../navigation/edits";
import { faultOfPlacing } from "../navigation/placing";
import { Items } from "../pack/story-tables";
import { Deed } from "../pack/tables";
import { freeze } from "../physics/bodies";
import { isRigidType } from "../physics/pack-tables";
import { Vec, vec } from "../physics/vec";
import { trigger } from "../rules/triggers";
import { isOnMap } from "../space/bounds";
import { hasFootprint, snap } from "../space/footprints";
import { allows } from "../space/permissions";
import { Reasons } from "../state/events";
import { isAlive } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Players } from "../state/tables";
import { changeItems, itemCount } from "../story/inventory";
import { standAt } from "./bodies";
import { announce, PropEvents, PropReasons } from "./events";
import { centre, figureOf, planFigure, readCorner } from "./figure";
import { isHeldByOther } from "./physgun";
import { faultOfReachingFigure } from "./reach";
import { bodyOf, faultOfTarget, readPoint } from "./request";
import { faultOfHandling } from "./rights";
import { Building } from "./tables";

/** How far a placed prop may sink into its neighbours, so that walls can be butted together by eye. */
const TOLERANCE = ONE / 16;

/** Where each thing is among the words of `place`. */
enum Word {
  Slot,
  Item,
  Point,
  Yaw = 5,
}

const spot = vec();
const corner = vec();

export function place(player: i32, given: Command, commits: bool): i32 {
  if (given.word(Word.Item) > <u32>Items.table.rows) return Reasons.malformed;
  const isBySlot = given.word(Word.Item) == 0;
  const item = isBySlot ? itemInSlot(player, given.word(Word.Slot)) : <i32>given.word(Word.Item) - 1;
  if (item == NONE || itemCount(player, item) == 0) return Reasons.notHeld;
  const type = placeOf(item);
  if (type == NONE) return PropReasons.notPlaceable;
  const yaw = <i32>(given.word(Word.Yaw) & 0xffff);
  const fault = faultOfSpot(player, type, readPoint(given, Word.Point, spot), yaw);
  if (fault != Reasons.none || !commits) return fault;

  const slot = spawn(type, Players.location[player], vector(<i32>spot.x, <i32>spot.y), player + 1);
  if (slot == NONE) return Reasons.noRoom;
  if (isBySlot) takeFromSlot(player, given.word(Word.Slot), 1);
  else changeItems(player, item, -1);
  Entities.placedFrom[slot] = <u16>(item + 1);
  standAt(slot, <i32>spot.z, yaw);
  freeze(slot);
  if (hasFootprint(type)) applyEdits();
  announce(PropEvents.placed, player, slot, bodyOf(player)).name = item;
  trigger(Building.onPlaced[type], slot, bodyOf(player)).player = player + 1;
  return Reasons.none;
}

/** What is not rigid stands on the floor, on free cells, and `at` is moved there. */
function faultOfSpot(player: i32, type: i32, at: Vec, yaw: i32): i32 {
  const location = <i32>Players.location[player];
  if (!isOnMap(location, <i32>at.x, <i32>at.y)) return PropReasons.overlaps;
  let point = vector(<i32>at.x, <i32>at.y);
  if (hasFootprint(type)) point = snap(type, location, point);
  at.set(xOf(point), yOf(point), isRigidType(type) ? at.z : 0);
  planFigure(type, xOf(point), yOf(point), <i32>at.z, yaw);
  const fault = faultOfReachingFigure();
  if (fault == PropReasons.tooFar) return fault;
  const blocked = isRigidType(type)
    ? faultOfRoom(type, location, yaw)
    : faultOfPlacing(player + 1, type, location, point, NONE);
  if (blocked != Reasons.none) return blocked;
  return fault != Reasons.none || hasFreeRow() ? fault : Reasons.noRoom;
}

function faultOfRoom(type: i32, location: i32, yaw: i32): i32 {
  if (!mayBuildAt(location, centre)) return Reasons.noBuilding;
  for (let index = 0; index < 8; index++)
    if (!mayBuildAt(location, readCorner(index, corner))) return Reasons.noBuilding;
  const overlaps = overlapsAnything(type, location, <i32>centre.x, <i32>centre.y, <i32>centre.z, yaw, TOLERANCE);
  return overlaps ? PropReasons.overlaps : Reasons.none;
}

function mayBuildAt(location: i32, at: Vec): bool {
  return !isOnMap(location, <i32>at.x, <i32>at.y) || allows(Deed.Building, location, <i32>at.x, <i32>at.y, <i32>at.z);
}

function hasFreeRow(): bool {
  if (Entities.table.rows < Entities.table.capacity) return true;
  for (let slot = 0; slot < Entities.table.rows; slot++) if (Entities.handle[slot] == 0) return true;
  return false;
}

export function packUp(player: i32, slot: i32, commits: bool): i32 {
  let fault = faultOfTarget(player, slot);
  if (fault != Reasons.none) return fault;
  const item = <i32>Entities.placedFrom[slot] - 1;
  if (item == NONE || !isAlive(slot)) return PropReasons.notPlaced;
  fault = faultOfHandling(player, slot);
  if (fault != Reasons.none) return fault;
  figureOf(slot);
  fault = faultOfReachingFigure();
  if (fault != Reasons.none) return fault;
  if (isRigidType(Entities.type[slot]) && isHeldByOther(player, slot)) return PropReasons.heldByOther;
  if (!isContainerEmpty(slot)) return PropReasons.notEmpty;
  // Placing it again would make it whole.
  if (resourceOf(slot) != NONE && Entities.gathered[slot] != 0) return PropReasons.regrowing;
  if (roomFor(player, item) < 1) return PropReasons.cannotCarry;
  if (!commits) return Reasons.none;
  announce(PropEvents.packedUp, player, slot, bodyOf(player)).name = item;
  remove(slot);
  changeItems(player, item, 1);
  applyEdits();
  return Reasons.none;
}
