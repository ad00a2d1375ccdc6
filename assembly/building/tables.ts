// What a pack says about handling props.
import { ONE } from "../maths/fixed";
import { integer, packTable, reference } from "../memory/declare";
import { MAX_STEP } from "../pack/tables";

const MAX_REACH = 32 * ONE;

/** What a player's selected item, or the pack itself, lets them do. */
export enum Tool {
  None,
  Physgun,
  Weld,
  Hinge,
  Rope,
}

/** One row if any type is rigid or any item is placeable, so that other packs hold no state for building. */
export namespace Building {
  export const table = packTable("building", 0, 1);
  /** One bit for each `Tool` that needs no item. */
  export const tools = integer<u8>("tools", 0, 31);
  /** From a player's eyes. */
  export const reach = integer<i32>("reach", 2 * ONE, MAX_REACH);
  /** In newtons. */
  export const force = integer<i32>("force", 1, 1_000_000);
  /** Both are distances per tick. */
  export const holdStep = integer<i32>("holdStep", 0, MAX_STEP);
  export const throwStep = integer<i32>("throwStep", 0, MAX_STEP);
  export const onPlaced = reference<u32>("onPlaced", "code").per("types");
  export const onGrabbed = reference<u32>("onGrabbed", "code").per("types");
  export const onAttached = reference<u32>("onAttached", "code").per("types");
  export const onBumped = reference<u32>("onBumped", "code").per("types");
}

/** A row for each friend that a player can have. */
export const friendSlots = packTable("friendSlots", 0, 16);

export const HAS_BUILDING = Building.table.capacity != 0;
