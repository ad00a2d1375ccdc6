// Crafting queues. The inputs of all that is queued are taken at once, and counted in `reserved` until they are used up
// or given back. This file owns that column, those that start with `queued`, and `recipesOpen`.
import { noteCrafted } from "../progress/goals";
import { holds } from "../rules/machine";
import { triggerFor } from "../rules/triggers";
import { emitFor, Reasons } from "../state/events";
import { isAlive, slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, MAX_ITEMS_HELD, Players, Presence, Room } from "../state/tables";
import { changeItems, changeTotal, itemCount } from "../story/inventory";
import { ItemEvents, ItemReasons } from "./events";
import { isAtHand } from "./opening";
import { hasRoomForAll } from "./slots";
import { Fixtures, MAX_BATCH, Portions, queue, Recipes, Wares } from "./tables";

/** Why an entry of a queue stands still. */
enum Wait {
  None,
  Workstation,
  Room,
}

/** An entry that lacks its workstation looks for one this often, since that goes through every entity. */
const SEARCH_TICKS = 8;

function recipeAt(entry: i32): i32 {
  return <i32>Players.queuedRecipe[entry] - 1;
}

function isWorkstationFor(body: i32, slot: i32, recipe: i32): bool {
  if (slot == NONE || Fixtures.workstation[Entities.type[slot]] != Recipes.workstation[recipe]) return false;
  return isAtHand(body, slot);
}

/** A handle, or zero. */
function findWorkstation(body: i32, recipe: i32): u32 {
  for (let slot = 0; Recipes.workstation[recipe] != 0 && slot < Entities.table.rows; slot++) {
    if (inline.always(isWorkstationFor(body, slot, recipe))) return Entities.handle[slot];
  }
  return 0;
}

function hasInputs(player: i32, recipe: i32, count: i32): bool {
  for (let index = 0; index < <i32>Recipes.inputCount[recipe]; index++) {
    const row = Recipes.firstInput[recipe] + index;
    const item = <i32>Portions.item[row];
    const most = min(itemCount(player, item), MAX_ITEMS_HELD - Players.reserved[player * Wares.table.rows + item]);
    if (Portions.count[row] * count > most) return false;
  }
  return true;
}

/** Changes what is reserved by `count` times a recipe's inputs. With `settles`, the player pays or is repaid that. */
function reserve(player: i32, recipe: i32, count: i32, settles: bool): void {
  for (let index = 0; index < <i32>Recipes.inputCount[recipe]; index++) {
    const row = Recipes.firstInput[recipe] + index;
    const at = player * Wares.table.rows + <i32>Portions.item[row];
    const change = max(Portions.count[row] * count, -Players.reserved[at]);
    Players.reserved[at] += change;
    if (settles) changeItems(player, Portions.item[row], -change);
  }
}

/** The entry that more of a recipe would join: the last if it is the same, or else the next. `NONE` if it is full. */
function entryFor(player: i32, recipe: i32, count: i32): i32 {
  const first = player * queue.rows;
  let next = first;
  while (next < first + queue.rows && recipeAt(next) != NONE) next++;
  if (next > first && recipeAt(next - 1) == recipe && <i32>Players.queuedCount[next - 1] + count <= MAX_BATCH)
    return next - 1;
  return next < first + queue.rows ? next : NONE;
}

/** Gives the reason for refusing, as does the next. */
export function craft(player: i32, body: i32, recipe: i32, count: i32): i32 {
  if (!holds(Recipes.allowed[recipe], player, body, NONE)) return Reasons.notAllowed;
  if (!hasInputs(player, recipe, count)) return ItemReasons.lacksInputs;
  const entry = entryFor(player, recipe, count);
  if (entry == NONE) return ItemReasons.queueFull;
  const workstation = findWorkstation(body, recipe);
  if (workstation == 0 && Recipes.workstation[recipe] != 0) return ItemReasons.noWorkstation;
  Players.queuedCount[entry] = <u16>(count + (recipeAt(entry) == NONE ? 0 : <i32>Players.queuedCount[entry]));
  Players.queuedRecipe[entry] = <u16>(recipe + 1);
  Players.queuedAt[entry] = workstation;
  reserve(player, recipe, count, true);
  return Reasons.none;
}

export function cancelCraft(player: i32, index: u32): i32 {
  const entry = player * queue.rows + <i32>index;
  if (index >= <u32>queue.rows || recipeAt(entry) == NONE) return ItemReasons.notQueued;
  reserve(player, recipeAt(entry), -(<i32>Players.queuedCount[entry]), true);
  removeEntry(player, entry);
  return Reasons.none;
}

function removeEntry(player: i32, entry: i32): void {
  for (const last = (player + 1) * queue.rows - 1; entry <= last; entry++) {
    const moves = entry < last;
    Players.queuedRecipe[entry] = moves ? Players.queuedRecipe[entry + 1] : 0;
    Players.queuedCount[entry] = moves ? Players.queuedCount[entry + 1] : 0;
    Players.queuedWork[entry] = moves ? Players.queuedWork[entry + 1] : 0;
    Players.queuedWait[entry] = moves ? Players.queuedWait[entry + 1] : 0;
    Players.queuedAt[entry] = moves ? Players.queuedAt[entry + 1] : 0;
  }
}

/** Each living player works for a tick on the first entry that does not have to wait. */
export function advanceCrafts(): void {
  for (let player = 0; queue.rows != 0 && player < Players.table.rows; player++) {
    const body = slotOf(Players.body[player]);
    if (Players.presence[player] != <u8>Presence.Present || !isAlive(body)) continue;
    let next = NONE;
    for (let entry = player * queue.rows; entry < (player + 1) * queue.rows && recipeAt(entry) != NONE; entry++) {
      Players.queuedWait[entry] = <u8>waitOf(player, body, entry);
      if (next == NONE && Players.queuedWait[entry] == <u8>Wait.None) next = entry;
    }
    if (next != NONE) work(player, next);
  }
}

function waitOf(player: i32, body: i32, entry: i32): Wait {
  const recipe = recipeAt(entry);
  if (Recipes.workstation[recipe] != 0 && !isWorkstationFor(body, slotOf(Players.queuedAt[entry]), recipe)) {
    const looks = Players.queuedWait[entry] != <u8>Wait.Workstation || (Room.tick[0] + player) % SEARCH_TICKS == 0;
    const found = looks ? findWorkstation(body, recipe) : 0;
    if (found == 0) return Wait.Workstation;
    Players.queuedAt[entry] = found;
  }
  if (Players.queuedWork[entry] + 1 < Recipes.ticks[recipe]) return Wait.None;
  return hasRoomForAll(player, Recipes.firstOutput[recipe], Recipes.outputCount[recipe], 1, 0) ? Wait.None : Wait.Room;
}

function work(player: i32, entry: i32): void {
  const recipe = recipeAt(entry);
  const done = Players.queuedWork[entry] + 1 >= Recipes.ticks[recipe];
  Players.queuedWork[entry] = done ? 0 : Players.queuedWork[entry] + 1;
  if (!done) return;
  if (Players.queuedCount[entry] > 1) Players.queuedCount[entry]--;
  else removeEntry(player, entry);
  reserve(player, recipe, -1, false);
  emitFor(ItemEvents.crafted, player, recipe);
  for (let index = 0; index < <i32>Recipes.outputCount[recipe]; index++) {
    const row = Recipes.firstOutput[recipe] + index;
    changeItems(player, Portions.item[row], Portions.count[row]);
    noteCrafted(player, Portions.item[row], Portions.count[row]);
  }
  triggerFor(Recipes.rule[recipe], player);
}

/** Works out the recipes' conditions, for the host to show. */
export function offerRecipes(): void {
  for (let player = 0; Recipes.table.rows != 0 && player < Players.table.rows; player++) {
    if (Players.presence[player] != <u8>Presence.Present) continue;
    for (let recipe = 0; recipe < Recipes.table.rows; recipe++) {
      const isOpen = holds(Recipes.allowed[recipe], player, slotOf(Players.body[player]), NONE);
      Players.recipesOpen[player * Recipes.table.rows + recipe] = u8(isOpen);
    }
  }
}

/** How many of an item a player's queue needs, by the recipes of this pack. */
function neededOf(player: i32, item: i32): i64 {
  let needed: i64 = 0;
  for (let entry = player * queue.rows; entry < (player + 1) * queue.rows; entry++) {
    const recipe = recipeAt(entry);
    for (let index = 0; recipe != NONE && index < <i32>Recipes.inputCount[recipe]; index++) {
      const row = Recipes.firstInput[recipe] + index;
      if (<i32>Portions.item[row] == item) needed += <i64>Portions.count[row] * Players.queuedCount[entry];
    }
  }
  return needed;
}

function isPaidFor(player: i32): bool {
  for (let item = 0; item < Wares.table.rows; item++) {
    if (neededOf(player, item) > Players.reserved[player * Wares.table.rows + item]) return false;
  }
  return true;
}

/** Drops entries whose recipes are gone, and then the last until the rest are paid for. It refunds what is over. */
export function refitQueue(player: i32): void {
  const first = player * queue.rows;
  for (let entry = first + queue.rows - 1; entry >= first; entry--) {
    if (recipeAt(entry) == NONE || Players.queuedCount[entry] == 0) removeEntry(player, entry);
  }
  for (let entry = first + queue.rows - 1; entry >= first && !isPaidFor(player); entry--) removeEntry(player, entry);
  for (let item = 0; item < Wares.table.rows; item++) {
    const at = player * Wares.table.rows + item;
    const over = min(Players.reserved[at] - <i32>neededOf(player, item), MAX_ITEMS_HELD - itemCount(player, item));
    Players.reserved[at] -= over;
    changeTotal(player, item, over);
  }
}
