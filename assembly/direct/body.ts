// Which entities are capsules, and how tall any body stands.
import { capsules, Types } from "../pack/tables";
import { NONE } from "../state/pool";
import { Entities, Players, Posture } from "../state/tables";

export const HAS_CAPSULES = capsules.capacity != 0;

/** The row of the player whose capsule an entity is, or `NONE`. Any other entity of a direct type walks the grid. */
export function capsuleOf(slot: i32): i32 {
  if (!HAS_CAPSULES || slot == NONE || !Types.direct[Entities.type[slot]]) return NONE;
  const player = <i32>Entities.player[slot] - 1;
  if (player == NONE || player >= Players.table.rows) return NONE;
  return Players.body[player] == Entities.handle[slot] ? player : NONE;
}

export function isCrouched(slot: i32): bool {
  const player = capsuleOf(slot);
  return player != NONE && (Players.stance[player] & Posture.Crouched) != 0;
}

export function heightOf(slot: i32): i32 {
  const type = Entities.type[slot];
  return isCrouched(slot) ? Types.crouchHeight[type] : Types.height[type];
}

/** Above its feet. */
export function eyesOf(slot: i32): i32 {
  const type = Entities.type[slot];
  const height = heightOf(slot);
  return isCrouched(slot) ? max(height / 2, Types.eyes[type] - Types.height[type] + height) : Types.eyes[type];
}

export function pitchOf(slot: i32): i32 {
  const player = capsuleOf(slot);
  return player == NONE ? 0 : Players.pitch[player];
}

/** The gap from the head of one body to the feet of the other. It is zero unless one of them is a capsule. */
export function heightBetween(slot: i32, other: i32): i32 {
  if (!HAS_CAPSULES || (capsuleOf(slot) == NONE && capsuleOf(other) == NONE)) return 0;
  const above = Entities.z[other] - Entities.z[slot];
  return max(0, max(above - heightOf(slot), -above - heightOf(other)));
}
