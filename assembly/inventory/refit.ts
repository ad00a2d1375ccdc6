// Makes items that come from storage, or from another version of the pack, agree with this one.
import { remove } from "../characters/lifecycle";
import { NONE } from "../state/pool";
import { Entities, Players, Presence } from "../state/tables";
import { refitContainers } from "./containers";
import { refitQueue } from "./crafting";
import { refitNode } from "./gathering";
import { open } from "./opening";
import { refitSlots } from "./slots";
import { HAS_HANDLING } from "./tables";

export function refitBelongings(player: i32): void {
  if (!HAS_HANDLING) return;
  refitQueue(player);
  refitSlots(player);
  open(player, NONE);
}

export function refitItems(): void {
  refitContainers();
  if (!HAS_HANDLING) return;
  for (let player = 0; player < Players.table.rows; player++) {
    if (Players.presence[player] != <u8>Presence.Unused) refitBelongings(player);
  }
  for (let slot = 0; slot < Entities.table.rows; slot++) if (Entities.handle[slot] != 0) refitEntity(slot);
}

/** A lot of an item that the pack no longer has goes with it. */
function refitEntity(slot: i32): void {
  refitNode(slot);
  if (Entities.item[slot] == 0 && Entities.itemCount[slot] != 0) remove(slot);
}
