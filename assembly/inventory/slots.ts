// Where a player's items lie. `Players.items` says how many they have, and the slots only arrange them: what is in no
// slot waits for room. So no change of layout can make or lose anything. This file owns `slotItem` and `slotCount`.
import { Items } from "../pack/story-tables";
import { NONE } from "../state/pool";
import { MAX_ITEMS_HELD, Players } from "../state/tables";
import { changeTotal } from "../story/inventory";
import { HAS_SLOTS, Portions, Slots, Wares } from "./tables";
import { wieldSelected } from "./tools";

function indexOf(player: i32, slot: i32): i32 {
  return player * Slots.table.rows + slot;
}

function totalOf(player: i32, item: i32): i32 {
  return Players.items[player * Items.table.rows + item];
}

/** `NONE` for a slot that is empty or does not exist. */
export function itemInSlot(player: i32, slot: u32): i32 {
  return slot < <u32>Slots.table.rows ? <i32>Players.slotItem[indexOf(player, slot)] - 1 : NONE;
}

export function countInSlot(player: i32, slot: i32): i32 {
  return Players.slotCount[indexOf(player, slot)];
}

export function setSlot(player: i32, slot: i32, item: i32, count: i32): void {
  Players.slotItem[indexOf(player, slot)] = <u16>(count == 0 ? 0 : item + 1);
  Players.slotCount[indexOf(player, slot)] = count;
}

/** The most of an item that a slot can hold. */
export function limitOf(slot: i32, item: i32): i32 {
  return Slots.worn[slot] ? i32(<i32>Wares.wornIn[item] == slot + 1) : Wares.stack[item];
}

export function emptySlots(player: i32): i32 {
  let count = 0;
  for (let slot = 0; slot < Slots.table.rows; slot++)
    count += i32(!Slots.worn[slot] && itemInSlot(player, slot) == NONE);
  return count;
}

/** The room on the stacks of an item that are begun. */
function roomOnStacks(player: i32, item: i32): i32 {
  let room = 0;
  for (let slot = 0; slot < Slots.table.rows; slot++) {
    if (itemInSlot(player, slot) == item) room += max(0, limitOf(slot, item) - countInSlot(player, slot));
  }
  return room;
}

/** How many more of an item a player can carry. */
export function roomFor(player: i32, item: i32): i32 {
  const most = MAX_ITEMS_HELD - totalOf(player, item);
  return HAS_SLOTS ? min(most, roomOnStacks(player, item) + emptySlots(player) * Wares.stack[item]) : most;
}

export function hasRoomFor(player: i32, item: i32, count: i32): bool {
  return count <= roomFor(player, item);
}

/** The empty slots that gaining some of an item would fill. */
export function slotsFilledBy(player: i32, item: i32, count: i32): i32 {
  return HAS_SLOTS ? (max(0, count - roomOnStacks(player, item)) + Wares.stack[item] - 1) / Wares.stack[item] : 0;
}

/** Whether those of some rows of `Portions` whose chance is at least `chance` all fit together, `times` over. */
export function hasRoomForAll(player: i32, first: i32, count: i32, times: i32, chance: i32): bool {
  let filled = 0;
  for (let row = first; row < first + count; row++) {
    if (Portions.chance[row] < chance) continue;
    if (!hasRoomFor(player, Portions.item[row], Portions.count[row] * times)) return false;
    filled += slotsFilledBy(player, Portions.item[row], Portions.count[row] * times);
  }
  return filled <= emptySlots(player);
}

/** How many of an item are in no slot. It is negative while the slots hold more than the player has. */
export function waitingOf(player: i32, item: i32): i32 {
  let waiting = totalOf(player, item);
  for (let slot = 0; slot < Slots.table.rows; slot++) {
    if (itemInSlot(player, slot) == item) waiting -= countInSlot(player, slot);
  }
  return waiting;
}

/** Tops up the stacks that are begun, and then fills empty slots from the first. */
function stow(player: i32, item: i32, count: i32): void {
  for (let pass = 0; pass < 2; pass++) {
    for (let slot = 0; count > 0 && slot < Slots.table.rows; slot++) {
      if (Slots.worn[slot] || itemInSlot(player, slot) != (pass == 0 ? item : NONE)) continue;
      const held = pass == 0 ? countInSlot(player, slot) : 0;
      const added = min(count, max(0, Wares.stack[item] - held));
      setSlot(player, slot, item, held + added);
      count -= added;
    }
  }
}

/** Empties the bag from its end, so that the hotbar lasts, and what is worn last of all. */
function unstow(player: i32, item: i32, count: i32): void {
  for (let worn = 0; worn < 2; worn++) {
    for (let slot = Slots.table.rows - 1; count > 0 && slot >= 0; slot--) {
      if (<i32>Slots.worn[slot] != worn || itemInSlot(player, slot) != item) continue;
      const taken = min(count, countInSlot(player, slot));
      setSlot(player, slot, item, countInSlot(player, slot) - taken);
      count -= taken;
    }
  }
}

/** Makes the slots follow a change to the total of an item. */
export function arrangeItem(player: i32, item: i32): void {
  const waiting = waitingOf(player, item);
  const empty = emptySlots(player);
  if (waiting > 0) stow(player, item, waiting);
  else unstow(player, item, -waiting);
  if (emptySlots(player) > empty) arrangeAll(player);
  else wieldSelected(player);
}

/** Lets whatever waits into the room that there is. */
export function arrangeAll(player: i32): void {
  for (let item = 0; item < Items.table.rows; item++) {
    if (totalOf(player, item) != 0) stow(player, item, waitingOf(player, item));
  }
  wieldSelected(player);
}

/** Makes a layout from another pack, or from storage, agree with this pack and with the totals. */
export function refitSlots(player: i32): void {
  if (!HAS_SLOTS) return;
  for (let slot = 0; slot < Slots.table.rows; slot++) {
    const item = itemInSlot(player, slot);
    setSlot(player, slot, item, item == NONE ? 0 : min(countInSlot(player, slot), limitOf(slot, item)));
  }
  for (let slot = 0; slot < Slots.table.rows; slot++) {
    const item = itemInSlot(player, slot);
    if (item != NONE) unstow(player, item, -waitingOf(player, item));
  }
  const selected = <i32>Players.selected[player];
  if (selected >= Slots.table.rows || !Slots.onHotbar[selected]) Players.selected[player] = 0;
  arrangeAll(player);
}

/** Takes some, or adds some if `change` is positive, that go to or come from outside the player. */
function changeSlot(player: i32, slot: i32, item: i32, change: i32): void {
  setSlot(player, slot, item, countInSlot(player, slot) + change);
  changeTotal(player, item, change);
}

export function takeFromSlot(player: i32, slot: i32, count: i32): void {
  const item = itemInSlot(player, slot);
  if (item == NONE) return;
  changeSlot(player, slot, item, -min(count, countInSlot(player, slot)));
  arrangeAll(player);
}
