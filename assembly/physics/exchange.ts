// What other systems hand to a step, and get back from it. Both last for one tick.
import { ONE } from "../maths/fixed";
import { records, scratch } from "../memory/scratch";
import { MAX_BODIES } from "./links";
import { Contacts } from "./state-tables";
import { wake } from "./waking";

/** Bodies that meet more slowly than this neither bump nor bounce. */
export const BUMP_SPEED = ONE;

@final
@unmanaged
export class Bump {
  slot: i32;
  /** A body, a character, or `NONE` for the world. */
  other: i32;
  /** In cells a second. */
  speed: i32;
}

export const bumps = records<Bump>(Contacts.table.capacity);
export let bumpCount = 0;

export function clearBumps(): void {
  bumpCount = 0;
}

export function noteBump(slot: i32, other: i32, speed: i32): void {
  const bump = bumps[bumpCount++];
  bump.slot = slot;
  bump.other = other;
  bump.speed = speed;
}

/** In the step, the number of the body that each awake entity is, or is welded into. It is zero otherwise. */
export const groupOf = scratch<i32>(MAX_BODIES);

export const carried = scratch<u8>(MAX_BODIES);
const carriedSlots = scratch<i32>(MAX_BODIES);
let carriedCount = 0;

/** For this tick's step, a body and all that is welded to it are awake and have no weight. */
export function carry(slot: i32): void {
  wake(slot);
  if (!carried[slot]) carriedSlots[carriedCount++] = slot;
  carried[slot] = 1;
}

export function dropCarried(): void {
  while (carriedCount > 0) carried[carriedSlots[--carriedCount]] = 0;
}
