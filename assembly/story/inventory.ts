// What each player carries. In all of the story's files a player is a row, or `NONE`.
import { dropBefore } from "../inventory/dropping";
import { arrangeItem, roomFor } from "../inventory/slots";
import { HAS_SLOTS, MAX_STACK } from "../inventory/tables";
import { clamp } from "../maths/fixed";
import { Items } from "../pack/story-tables";
import { emitFor, Events } from "../state/events";
import { slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { MAX_ITEMS_HELD, Players, Presence } from "../state/tables";

export function itemCount(player: i32, item: i32): i32 {
  return player == NONE ? 0 : Players.items[player * Items.table.rows + item];
}

/** What the players who are present have between them. */
export function partyCount(item: i32): i32 {
  let count = 0;
  for (let player = 0; player < Players.table.rows; player++) {
    if (Players.presence[player] == <u8>Presence.Present) count += itemCount(player, item);
  }
  return count;
}

/** Taking more than there is takes what there is. What has no room is dropped, or waits for some if it cannot be. */
export function changeItems(player: i32, item: i32, change: i32): void {
  if (player == NONE) return;
  const body = HAS_SLOTS && change > 0 ? slotOf(Players.body[player]) : NONE;
  const spare = body == NONE ? 0 : min(change - roomFor(player, item), MAX_STACK);
  changeTotal(player, item, spare > 0 && dropBefore(body, item, spare) ? change - spare : change);
  if (HAS_SLOTS) arrangeItem(player, item);
}

/** The caller sees to the slots. */
export function changeTotal(player: i32, item: i32, change: i32): void {
  const before = itemCount(player, item);
  const after = <i32>clamp<i64>(<i64>before + change, 0, MAX_ITEMS_HELD);
  Players.items[player * Items.table.rows + item] = after;
  if (after != before)
    emitFor(after > before ? Events.itemGained : Events.itemLost, player, item).value = abs(after - before);
}
