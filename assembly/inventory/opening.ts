// What each player has open. This file owns `opened`.
import { faultOfHandling } from "../building/rights";
import { ONE } from "../maths/fixed";
import { canTarget } from "../characters/orders";
import { isWithin } from "../space/queries";
import { Reasons } from "../state/events";
import { handleOf, isAlive, slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Players } from "../state/tables";
import { listStacks, showStacks, slotsOf } from "./containers";
import { Fixtures, HAS_HANDLING } from "./tables";

/** From edge to edge, how far a player can be from what they have open, or from a workstation. */
const WORKING_RANGE = 4 * ONE;

export function isAtHand(body: i32, slot: i32): bool {
  return isAlive(body) && canTarget(body, slot) && isWithin(body, slot, WORKING_RANGE);
}

/** Only a container is anybody's to refuse. */
export function faultOfOpening(player: i32, slot: i32): i32 {
  return slotsOf(slot) == 0 ? Reasons.none : faultOfHandling(player, slot);
}

/** The entity that a player has open and may use just now, or `NONE`. */
export function openedBy(player: i32): i32 {
  const slot = HAS_HANDLING ? slotOf(Players.opened[player]) : NONE;
  if (!isAtHand(slotOf(Players.body[player]), slot) || !Fixtures.opens[Entities.type[slot]]) return NONE;
  return faultOfOpening(player, slot) == Reasons.none ? slot : NONE;
}

/** With `NONE` it closes. */
export function open(player: i32, slot: i32): void {
  Players.opened[player] = handleOf(slot);
  listStacks(slot);
  showStacks(player);
}

export function closeAbandoned(): void {
  for (let player = 0; HAS_HANDLING && player < Players.table.rows; player++) {
    if (Players.opened[player] != 0 && openedBy(player) == NONE) open(player, NONE);
  }
}
