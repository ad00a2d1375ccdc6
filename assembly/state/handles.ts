// Finding an entity. A handle is its slot plus a generation, which comes from its id, so a free row can be all zeros.
import { IntMap } from "../memory/int-map";
import { scratch } from "../memory/scratch";
import { NONE } from "./pool";
import { Animation, Entities, LocationStates, MAX_ENTITIES } from "./tables";

const GENERATIONS = 32767;

/** Set for entities that were removed in this tick. Their slots stay taken until it ends. */
export const doomed = scratch<u8>(Entities.table.capacity);

export function makeHandle(slot: i32, id: i32): u32 {
  return <u32>((id % GENERATIONS) + 1) * MAX_ENTITIES + slot;
}

/** Zero for `NONE`. */
export function handleOf(slot: i32): u32 {
  return slot == NONE ? 0 : Entities.handle[slot];
}

export function idOf(slot: i32): i32 {
  return slot == NONE ? 0 : Entities.id[slot];
}

/** `NONE` if the entity is gone. */
export function slotOf(handle: u32): i32 {
  const slot = <i32>(handle & (MAX_ENTITIES - 1));
  return handle != 0 && slot < Entities.table.rows && Entities.handle[slot] == handle && !doomed[slot] ? slot : NONE;
}

export function exists(slot: i32): bool {
  return slot != NONE && Entities.handle[slot] != 0 && !doomed[slot];
}

export function isAlive(slot: i32): bool {
  return exists(slot) && Entities.animation[slot] != <u8>Animation.Death;
}

export function clockOf(slot: i32): i32 {
  return LocationStates.clock[Entities.location[slot]];
}

// A cache from id to slot plus one. Entries of removed entities stay until it is next rebuilt.
const slotsById = IntMap.at(memory.data(offsetof<IntMap>(), 4), Entities.table.capacity * 2 + 64);
/** How many more ids the cache can take. It is out of date when this is negative. */
let spareIds = -1;

export function slotOfId(id: i32): i32 {
  if (id <= 0) return NONE;
  if (spareIds < 0) indexIds();
  const slot = slotsById.get(id) - 1;
  return exists(slot) && Entities.id[slot] == id ? slot : NONE;
}

export function rememberId(slot: i32): void {
  if (spareIds >= 0 && --spareIds >= 0) slotsById.set(Entities.id[slot], slot + 1);
}

export function forgetIds(): void {
  spareIds = -1;
}

function indexIds(): void {
  const rows = Entities.table.rows;
  spareIds = rows + 64;
  slotsById.reset(rows + spareIds);
  for (let slot = 0; slot < rows; slot++) if (Entities.id[slot] != 0) slotsById.set(Entities.id[slot], slot + 1);
}
