// Whether the items of an exchange fit.
import { Costs, Offers } from "../pack/tables";
import { NONE } from "../state/pool";
import { MAX_ITEMS_HELD } from "../state/tables";
import { itemCount } from "../story/inventory";
import { countInSlot, emptySlots, itemInSlot, slotsFilledBy, waitingOf } from "./slots";
import { Slots } from "./tables";

function amountIn(offer: i32, item: i32): i32 {
  for (let index = 0; offer != NONE && index < <i32>Offers.costCount[offer]; index++) {
    const cost = <i32>Offers.firstCost[offer] + index;
    if (<i32>Costs.item[cost] == item + 1) return Costs.amount[cost];
  }
  return 0;
}

/** The slots of the bag that losing some of an item would empty. What waits goes first, and then the last slots. */
function slotsFreedBy(player: i32, item: i32, count: i32): i32 {
  let freed = 0;
  count -= waitingOf(player, item);
  for (let slot = Slots.table.rows - 1; slot >= 0 && count > 0; slot--) {
    if (Slots.worn[slot] || itemInSlot(player, slot) != item) continue;
    count -= countInSlot(player, slot);
    freed += i32(count >= 0);
  }
  return freed;
}

/** Whether the items of one offer fit once another has been paid. Either may be `NONE`. */
export function hasRoomForOffer(player: i32, gained: i32, paid: i32): bool {
  let empty = emptySlots(player);
  for (let index = 0; paid != NONE && index < <i32>Offers.costCount[paid]; index++) {
    const item = <i32>Costs.item[<i32>Offers.firstCost[paid] + index] - 1;
    if (item != NONE) empty += slotsFreedBy(player, item, amountIn(paid, item) - amountIn(gained, item));
  }
  for (let index = 0; gained != NONE && index < <i32>Offers.costCount[gained]; index++) {
    const item = <i32>Costs.item[<i32>Offers.firstCost[gained] + index] - 1;
    const count = item == NONE ? 0 : amountIn(gained, item) - amountIn(paid, item);
    if (count <= 0) continue;
    if (count > MAX_ITEMS_HELD - itemCount(player, item)) return false;
    empty -= slotsFilledBy(player, item, count);
  }
  return empty >= 0;
}
