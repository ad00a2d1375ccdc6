// What players may ask to do with their items.
import { Command, command } from "../commands/bundle";
import { faultOfActing, intend } from "../commands/story-intents";
import { Reasons } from "../state/events";
import { slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Players } from "../state/tables";
import { cancelCraft, craft } from "./crafting";
import { heapBefore } from "./dropping";
import { ItemReasons } from "./events";
import { moveStack } from "./moving";
import { open } from "./opening";
import { countInSlot, itemInSlot, takeFromSlot } from "./slots";
import { HAS_HANDLING, MAX_BATCH, Recipes, Slots, Wares } from "./tables";
import { wieldSelected } from "./tools";

function selectSlot(player: i32, given: Command): i32 {
  if (given.word(0) >= <u32>Slots.table.rows || !Slots.onHotbar[given.word(0)]) return ItemReasons.noSlot;
  Players.selected[player] = <u8>given.word(0);
  wieldSelected(player);
  return Reasons.none;
}

function move(player: i32, given: Command): i32 {
  if (faultOfActing(player) != Reasons.none) return faultOfActing(player);
  return moveStack(player, given.word(0), given.word(1), given.word(2));
}

function drop(player: i32, given: Command): i32 {
  if (given.word(0) >= <u32>Slots.table.rows) return ItemReasons.noSlot;
  if (faultOfActing(player) != Reasons.none) return faultOfActing(player);
  const slot = <i32>given.word(0);
  const item = itemInSlot(player, slot);
  if (item == NONE) return ItemReasons.emptySlot;
  if (Wares.prop[item] == 0) return ItemReasons.cannotDrop;
  const held = countInSlot(player, slot);
  const count = given.word(1) == 0 ? held : <i32>min<u32>(given.word(1), held);
  if (!heapBefore(slotOf(Players.body[player]), item, count)) return Reasons.noRoom;
  takeFromSlot(player, slot, count);
  return Reasons.none;
}

function enqueue(player: i32, given: Command): i32 {
  if (given.word(0) >= <u32>Recipes.table.rows || given.word(1) > <u32>MAX_BATCH) return Reasons.malformed;
  if (faultOfActing(player) != Reasons.none) return faultOfActing(player);
  return craft(player, slotOf(Players.body[player]), given.word(0), max(1, <i32>given.word(1)));
}

function close(player: i32, _given: Command): i32 {
  if (HAS_HANDLING) open(player, NONE);
  return Reasons.none;
}

export function declareItemIntents(): void {
  command("select", 1, (given) => intend(given, selectSlot));
  command("moveStack", 3, (given) => intend(given, move));
  command("drop", 2, (given) => intend(given, drop));
  command("craft", 2, (given) => intend(given, enqueue));
  command("cancelCraft", 1, (given) => intend(given, (player, own) => cancelCraft(player, own.word(0))));
  command("close", 0, (given) => intend(given, close));
}
