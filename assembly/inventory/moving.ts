// Moving stacks between the slots of a player and those of the container that they have open.
import { Reasons } from "../state/events";
import { NONE } from "../state/pool";
import { MAX_ITEMS_HELD } from "../state/tables";
import { changeTotal, itemCount } from "../story/inventory";
import { countAtPlace, itemAtPlace, listStacks, setPlace, showToOpeners, slotsOf } from "./containers";
import { ItemReasons } from "./events";
import { openedBy } from "./opening";
import { arrangeAll, countInSlot, itemInSlot, limitOf, setSlot } from "./slots";
import { Slots, Wares } from "./tables";

/** The number of the open container's first slot. */
const FIRST_SHELF = 256;
/** In place of a slot to move to. */
const ELSEWHERE = 512;

enum Area {
  Hotbar = 1,
  Bag = 2,
  Armour = 4,
  Container = 8,
}

/** The slots that one player can reach, under one numbering. */
@final
@unmanaged
class Reach {
  player: i32;
  container: i32;

  has(slot: u32): bool {
    return slot < <u32>Slots.table.rows || slot - FIRST_SHELF < <u32>slotsOf(this.container);
  }

  item(slot: i32): i32 {
    return slot < FIRST_SHELF ? itemInSlot(this.player, slot) : itemAtPlace(slot - FIRST_SHELF);
  }

  count(slot: i32): i32 {
    if (this.item(slot) == NONE) return 0;
    return slot < FIRST_SHELF ? countInSlot(this.player, slot) : countAtPlace(slot - FIRST_SHELF);
  }

  /** How many of an item a slot could take from another, if it held `held` of them. */
  room(slot: i32, from: i32, item: i32, held: i32): i32 {
    if (slot >= FIRST_SHELF) return Wares.stack[item] - held;
    const room = limitOf(slot, item) - held;
    return from < FIRST_SHELF ? room : min(room, MAX_ITEMS_HELD - itemCount(this.player, item));
  }

  /** It fails only for an empty slot of the container. */
  set(slot: i32, item: i32, count: i32): bool {
    if (slot >= FIRST_SHELF) return setPlace(this.container, slot - FIRST_SHELF, item, count);
    setSlot(this.player, slot, item, count);
    return true;
  }

  /** Keeps the player's totals, when some of an item have gone from one slot to another. */
  account(from: i32, to: i32, item: i32, count: i32): void {
    changeTotal(this.player, item, count * (i32(to < FIRST_SHELF) - i32(from < FIRST_SHELF)));
  }
}

const reach = changetype<Reach>(memory.data(offsetof<Reach>(), 4));

function areaOf(slot: i32): Area {
  if (slot >= FIRST_SHELF) return Area.Container;
  return Slots.worn[slot] ? Area.Armour : Slots.onHotbar[slot] ? Area.Hotbar : Area.Bag;
}

/** A count of zero, or of more than there is, moves all. Gives the reason for refusing. */
export function moveStack(player: i32, from: u32, to: u32, count: u32): i32 {
  reach.player = player;
  reach.container = openedBy(player);
  if (!reach.has(from) || (to != ELSEWHERE && !reach.has(to))) return ItemReasons.noSlot;
  listStacks(reach.container);
  if (reach.count(from) == 0) return ItemReasons.emptySlot;
  if (from == to) return Reasons.none;
  const wanted = <i32>(count == 0 ? reach.count(from) : min<u32>(count, reach.count(from)));
  const reason = to == ELSEWHERE ? sendElsewhere(from, wanted) : moveTo(from, to, wanted);
  arrangeAll(player);
  if (slotsOf(reach.container) != 0) showToOpeners(reach.container);
  return reason;
}

function moveTo(from: i32, to: i32, count: i32): i32 {
  const there = reach.item(to);
  if (there == NONE || there == reach.item(from)) return pour(from, to, count);
  return count == reach.count(from) ? swap(from, to) : ItemReasons.doesNotFit;
}

/** Moves as many as fit onto a slot that is empty, or has the same item. */
function pour(from: i32, to: i32, count: i32): i32 {
  const item = reach.item(from);
  const held = reach.count(from);
  const moved = min(count, reach.room(to, from, item, reach.count(to)));
  if (moved <= 0) return ItemReasons.doesNotFit;
  // The source goes first, so that a whole stack can move within a container while the pool is full.
  reach.set(from, item, held - moved);
  if (!reach.set(to, item, reach.count(to) + moved)) {
    reach.set(from, item, held);
    return ItemReasons.noStacks;
  }
  reach.account(from, to, item, moved);
  return Reasons.none;
}

function swap(from: i32, to: i32): i32 {
  const item = reach.item(from);
  const count = reach.count(from);
  const other = reach.item(to);
  const otherCount = reach.count(to);
  if (count > reach.room(to, from, item, 0) || otherCount > reach.room(from, to, other, 0))
    return ItemReasons.doesNotFit;
  reach.set(from, other, otherCount);
  reach.set(to, item, count);
  reach.account(from, to, item, count);
  reach.account(to, from, other, otherCount);
  return Reasons.none;
}

/** Into or out of the open container, or else on or off the body, or else on or off the hotbar. */
function sendElsewhere(from: i32, count: i32): i32 {
  const area = areaOf(from);
  const wornIn = <i32>Wares.wornIn[reach.item(from)] - 1;
  if (area == Area.Container || area == Area.Armour) return spread(from, count, Area.Hotbar | Area.Bag);
  if (slotsOf(reach.container) != 0) return spread(from, count, Area.Container);
  if (wornIn != NONE) return moveTo(from, wornIn, count);
  return spread(from, count, area == Area.Hotbar ? Area.Bag : Area.Hotbar);
}

/** Tops up the stacks in some areas, and then fills their empty slots. */
function spread(from: i32, count: i32, areas: i32): i32 {
  const item = reach.item(from);
  const kept = reach.count(from) - count;
  const first = areas == Area.Container ? FIRST_SHELF : 0;
  let reason = ItemReasons.doesNotFit;
  for (let pass = 0; pass < 2; pass++) {
    for (let to = first; reach.has(to) && reach.count(from) > kept; to++) {
      if (!(areaOf(to) & areas) || reach.item(to) != (pass == 0 ? item : NONE)) continue;
      const result = pour(from, to, reach.count(from) - kept);
      if (reason != Reasons.none) reason = result;
    }
  }
  return reason;
}
