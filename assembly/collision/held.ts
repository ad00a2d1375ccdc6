// What a player holds is nothing to their own body: it neither blocks them, nor hits them, nor bears them.
import { HAS_BUILDING } from "../building/tables";
import { capsuleOf } from "../direct/body";
import { slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Players } from "../state/tables";

export function heldByBody(slot: i32): i32 {
  const player = HAS_BUILDING ? capsuleOf(slot) : NONE;
  return player == NONE ? NONE : slotOf(Players.holding[player]);
}
