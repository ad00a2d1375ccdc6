// What containers hold. This file owns the pool of stacks, and the copy that each opener has in `openItem` and
// `openCount`.
import { bottomOf } from "../building/bodies";
import { HALF } from "../maths/fixed";
import { scratch } from "../memory/scratch";
import { positionOf } from "../navigation/routes";
import { Items } from "../pack/story-tables";
import { isRigidType } from "../physics/pack-tables";
import { reportFull } from "../state/events";
import { exists } from "../state/handles";
import { NONE, Pool } from "../state/pool";
import { Entities, MAX_ENTITIES, MAX_ITEMS_HELD, Players } from "../state/tables";
import { changeTotal } from "../story/inventory";
import { lay } from "./dropping";
import { ItemReasons } from "./events";
import { arrangeItem } from "./slots";
import { Stacks } from "./stack-table";
import { Fixtures, HAS_HANDLING, HAS_SLOTS, shelves, Wares } from "./tables";

const stackPool = Pool.at(memory.data(offsetof<Pool>(), 4), Stacks.table, Stacks.holder);
/** For the container that was listed last, the row of `Stacks` at each place, or `NONE`. */
const listed = scratch<i32>(shelves.capacity);
/** Whether a container has gone or changed since the stacks were last looked over. */
let unsettled = false;

export function forgetStacks(): void {
  stackPool.forget();
}

export function slotsOf(container: i32): i32 {
  return HAS_HANDLING && container != NONE ? Fixtures.containerSlots[Entities.type[container]] : 0;
}

export function isContainerEmpty(container: i32): bool {
  for (let row = 0; row < Stacks.table.rows; row++) if (Stacks.holder[row] == Entities.handle[container]) return false;
  return true;
}

/** The next three functions are about this container until another is listed. */
export function listStacks(container: i32): void {
  const slots = slotsOf(container);
  for (let place = 0; place < shelves.rows; place++) listed[place] = NONE;
  for (let row = 0; slots != 0 && row < Stacks.table.rows; row++) {
    if (Stacks.holder[row] == Entities.handle[container] && <i32>Stacks.place[row] < slots)
      listed[Stacks.place[row]] = row;
  }
}

export function itemAtPlace(place: i32): i32 {
  return listed[place] == NONE ? NONE : <i32>Stacks.item[listed[place]] - 1;
}

export function countAtPlace(place: i32): i32 {
  return itemAtPlace(place) == NONE ? 0 : Stacks.count[listed[place]];
}

/** Gives false, and changes nothing, if that takes a row and the pool has none. */
export function setPlace(container: i32, place: i32, item: i32, count: i32): bool {
  const row = listed[place] == NONE ? stackPool.take() : listed[place];
  if (row == NONE) {
    reportFull(ItemReasons.stacks);
    return false;
  }
  Stacks.holder[row] = Entities.handle[container];
  Stacks.place[row] = <u8>place;
  Stacks.item[row] = <u16>(item + 1);
  Stacks.count[row] = count;
  listed[place] = count == 0 ? NONE : row;
  if (count == 0) stackPool.release(row);
  return true;
}

/** Copies the listed container to a player. */
export function showStacks(player: i32): void {
  for (let place = 0; place < shelves.rows; place++) {
    Players.openItem[player * shelves.rows + place] = <u16>(itemAtPlace(place) + 1);
    Players.openCount[player * shelves.rows + place] = countAtPlace(place);
  }
}

export function showToOpeners(container: i32): void {
  listStacks(container);
  for (let player = 0; player < Players.table.rows; player++) {
    if (Players.opened[player] == Entities.handle[container]) showStacks(player);
  }
}

/** Call it before an entity is removed, or becomes another type. */
export function noteContainer(slot: i32): void {
  if (slotsOf(slot) != 0) unsettled = true;
}

export function refitContainers(): void {
  unsettled = true;
}

/** Finds a place for whatever has lost its own. Gives whether it looked, since what it spills can set off rules. */
export function settleContainers(): bool {
  if (!unsettled) return false;
  unsettled = false;
  for (let row = 0; row < Stacks.table.rows; row++) settleStack(row);
  return true;
}

function settleStack(row: i32): void {
  const holder = Stacks.holder[row];
  const container = <i32>(holder & (MAX_ENTITIES - 1));
  const item = <i32>Stacks.item[row] - 1;
  const count = Stacks.count[row];
  const place = <i32>Stacks.place[row];
  const isKnown = holder != 0 && container < Entities.table.rows && Entities.handle[container] == holder;
  if (!isKnown || item == NONE || count == 0) return stackPool.release(row);
  const slots = exists(container) ? slotsOf(container) : 0;
  const kept = place < slots ? min(count, Wares.stack[item]) : 0;
  if (kept == count) return;
  if (kept == 0) stackPool.release(row);
  else Stacks.count[row] = kept;
  const left = slots == 0 ? count : putAway(container, item, count - kept);
  if (left != 0) spill(container, place, item, left);
  if (exists(container) && HAS_HANDLING) showToOpeners(container);
}

/** Tops up a container's stacks, and then fills its empty places. Gives how many did not fit. */
function putAway(container: i32, item: i32, count: i32): i32 {
  listStacks(container);
  for (let pass = 0; pass < 2; pass++) {
    for (let place = 0; count > 0 && place < slotsOf(container); place++) {
      if (itemAtPlace(place) != (pass == 0 ? item : NONE)) continue;
      const added = min(count, Wares.stack[item] - countAtPlace(place));
      if (added > 0 && setPlace(container, place, item, countAtPlace(place) + added)) count -= added;
    }
  }
  return count;
}

/** What cannot lie in the world goes to the container's owner. Lots that can fall start one above another. */
function spill(container: i32, place: i32, item: i32, count: i32): void {
  const prop = HAS_HANDLING ? <i32>Wares.prop[item] - 1 : NONE;
  const lift = prop != NONE && isRigidType(prop) ? (place & 15) * HALF : 0;
  if (prop != NONE && lay(container, positionOf(container), bottomOf(container) + lift, item, count)) return;
  const owner = <i32>Entities.player[container] - 1;
  if (owner == NONE || owner >= Players.table.rows) return;
  changeTotal(owner, item, min(count, MAX_ITEMS_HELD - Players.items[owner * Items.table.rows + item]));
  if (HAS_SLOTS) arrangeItem(owner, item);
}
