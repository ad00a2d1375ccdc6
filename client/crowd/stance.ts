// How the bodies of players under direct control stand and look, as a state has it.
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import type { Role } from "./cast.ts";

const CROUCHED = 1;
const RADIANS_A_STEP = (2 * Math.PI) / 65536;

/** The share of its height that the entity in a row has lost by crouching. */
export function stoopOf(snapshot: Snapshot, row: number, role: Role): number {
  return capsuleValue(snapshot, row, "stance") & CROUCHED ? fullStoop(role) : 0;
}

export function fullStoop({ height, crouchHeight }: Role): number {
  return height > 0 ? 1 - crouchHeight / height : 0;
}

/** Radians, upwards. */
export function pitchOf(snapshot: Snapshot, row: number): number {
  return capsuleValue(snapshot, row, "pitch") * RADIANS_A_STEP;
}

/** Zero for what is nobody's body, and in a replay from before there were such columns. */
function capsuleValue(snapshot: Snapshot, row: number, column: string): number {
  const player = snapshot.column("entities", "player")[row] - 1;
  if (snapshot.column("players", "body")[player] !== snapshot.column("entities", "handle")[row]) return 0;
  return snapshot.row("players", column, player)[0] ?? 0;
}
