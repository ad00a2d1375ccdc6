// What a player's tool and armour do for their body. This file owns `wielded`.
import { isPlaying, startAnimation } from "../characters/animation";
import { Types } from "../pack/tables";
import { slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Animation, Entities, Players } from "../state/tables";
import { itemInSlot } from "./slots";
import { HAS_HANDLING, HAS_SLOTS, MAX_DEFENCE, Slots, Wares, Work } from "./tables";

/** The item in the selected slot, or `NONE`. */
export function wieldedBy(player: i32): i32 {
  return HAS_SLOTS && player != NONE ? <i32>Players.wielded[player] - 1 : NONE;
}

export function toolDoes(player: i32): i32 {
  return wieldedBy(player) == NONE ? Work.None : Wares.does[wieldedBy(player)];
}

/** The type that an item is placed as, or `NONE`. */
export function placeOf(item: i32): i32 {
  return HAS_HANDLING ? <i32>Wares.place[item] - 1 : NONE;
}

/** A change of weapon ends the swing and its combo, but not its cooldown. */
export function wieldSelected(player: i32): void {
  const body = slotOf(Players.body[player]);
  const before = body == NONE ? NONE : weaponOf(body);
  Players.wielded[player] = <u16>(itemInSlot(player, Players.selected[player]) + 1);
  if (body == NONE || weaponOf(body) == before || Types.projectile[Entities.type[body]]) return;
  if (isPlaying(body, Animation.Attack)) startAnimation(body, Animation.Idle);
  Entities.strike[body] = <u16>max(0, strikeCountOf(body) - 1);
}

/** The row of the player whose body an entity is, or `NONE`. */
export function wearerOf(slot: i32): i32 {
  const player = <i32>Entities.player[slot] - 1;
  return player != NONE && Players.body[player] == Entities.handle[slot] ? player : NONE;
}

/** The item whose attack, or lack of one, stands in for that of an entity's type, or `NONE`. */
function weaponOf(slot: i32): i32 {
  const item = HAS_SLOTS ? wieldedBy(wearerOf(slot)) : NONE;
  return item != NONE && (Wares.strikeCount[item] | Wares.does[item]) != 0 ? item : NONE;
}

export function strikeCountOf(slot: i32): i32 {
  const item = inline.always(weaponOf(slot));
  return item == NONE ? Types.strikeCount[Entities.type[slot]] : Wares.strikeCount[item];
}

export function firstStrikeOf(slot: i32): i32 {
  const item = inline.always(weaponOf(slot));
  return item == NONE ? Types.firstStrike[Entities.type[slot]] : Wares.firstStrike[item];
}

export function attackRangeOf(slot: i32): i32 {
  const item = inline.always(weaponOf(slot));
  return item == NONE ? Types.attackRange[Entities.type[slot]] : Wares.attackRange[item];
}

export function comboTicksOf(slot: i32): i32 {
  const item = inline.always(weaponOf(slot));
  return item == NONE ? Types.comboTicks[Entities.type[slot]] : Wares.comboTicks[item];
}

/** The damage that gets through what an entity wears, rounded up. */
export function throughArmour(slot: i32, amount: i32): i32 {
  const player = HAS_SLOTS ? wearerOf(slot) : NONE;
  if (player == NONE) return amount;
  let defence = 0;
  for (let worn = Slots.table.rows - 1; worn >= 0 && Slots.worn[worn]; worn--) {
    if (itemInSlot(player, worn) != NONE) defence += Wares.defence[itemInSlot(player, worn)];
  }
  return <i32>((<i64>amount * (100 - min(defence, MAX_DEFENCE)) + 99) / 100);
}
