// The part of a compiled pack that says what can be carried, gathered and made.
import { integer, optional, packTable, reference } from "../memory/declare";
import { MAX_RANGE, MAX_TICKS } from "../pack/tables";

export const MAX_STACK = 1_000_000;
export const MAX_CONTAINER_SLOTS = 128;
export const MAX_BATCH = 999;
export const MAX_DEFENCE = 90;
export const CERTAIN = 1_000_000;

/** One row if the pack uses anything here, so that other packs hold no state for it. */
export const handling = packTable("handling", 0, 1);
export const HAS_HANDLING = handling.capacity != 0;
/** A row for each slot of the largest container, and one for each place in a player's crafting queue. */
export const shelves = packTable("shelves", 0, MAX_CONTAINER_SLOTS);
export const queue = packTable("queue", 0, 8);
export const toolKinds = packTable("toolKinds", 0, 254);
export const workstations = packTable("workstations", 0, 254);

/** A player's slots: the hotbar, the rest of the bag, and then those for armour. With none, items are plain counts. */
export namespace Slots {
  export const table = packTable("slots", 0, 144);
  export const onHotbar = integer<u8>("onHotbar", 0, 1);
  export const worn = integer<u8>("worn", 0, 1);
}

export const HAS_SLOTS = Slots.table.capacity != 0;

/** What a tool does in place of an attack. */
export enum Work {
  None,
  Physgun,
  Weld,
  Hinge,
  Rope,
}

/** A row for each item, if the pack has `handling`. */
export namespace Wares {
  export const table = packTable("wares", 0, 1024);
  export const stack = integer<i32>("stack", 1, MAX_STACK);
  /** The types that it is dropped as, and placed as. */
  export const prop = optional<u16>("prop", "types");
  export const place = optional<u16>("place", "types");
  export const toolKind = optional<u8>("toolKind", "toolKinds");
  /** What it multiplies the yield of a resource of its kind by. */
  export const power = integer<u8>("power", 0, 100);
  export const does = integer<u8>("does", 0, Work.Rope);
  /** As a type's. */
  export const attackRange = integer<i32>("attackRange", 0, MAX_RANGE);
  export const firstStrike = integer<u16>("firstStrike");
  export const strikeCount = integer<u8>("strikeCount", 0, 8);
  export const comboTicks = integer<i32>("comboTicks", 0, MAX_TICKS);
  export const wornIn = optional<u8>("wornIn", "slots");
  /** The percentage of damage that it stops. */
  export const defence = integer<u8>("defence", 0, MAX_DEFENCE);
}

/** A row for each type, if the pack has `handling`: what using one does. */
export namespace Fixtures {
  export const table = packTable("fixtures", 0, 65534);
  /** Whether it is a container, a workstation, a market or a board. */
  export const opens = integer<u8>("opens", 0, 1);
  export const containerSlots = integer<u8>("containerSlots", 0, MAX_CONTAINER_SLOTS);
  export const workstation = optional<u8>("workstation", "workstations");
  export const resource = optional<u16>("resource", "resources");
  /** What one that nobody dropped is picked up as. */
  export const item = optional<u16>("item", "items");
}

/** The inputs and outputs of recipes, and the yields of resources. No list has an item twice. */
export namespace Portions {
  export const table = packTable("portions", 0, 1 << 20);
  export const item = reference<u16>("item", "items");
  export const count = integer<i32>("count", 1, MAX_STACK);
  /** Out of `CERTAIN`. Only a yield has less. */
  export const chance = integer<i32>("chance", 0, CERTAIN);
}

export namespace Resources {
  export const table = packTable("resources", 0, 65534);
  export const firstYield = integer<i32>("firstYield", 0, 1 << 20);
  export const yieldCount = integer<u8>("yieldCount", 0, 16);
  export const uses = integer<u16>("uses", 1, u16.MAX_VALUE);
  export const paceTicks = integer<i32>("paceTicks", 1, MAX_TICKS);
  /** From the latest gathering until it is whole again. Zero is never. */
  export const regrowTicks = integer<i32>("regrowTicks", 0, MAX_TICKS);
  export const spentPose = optional<u8>("spentPose", "poses");
  export const toolKind = optional<u8>("toolKind", "toolKinds");
  export const needsTool = integer<u8>("needsTool", 0, 1);
  export const allowed = reference<u32>("allowed", "code");
  export const rule = reference<u32>("rule", "code");
}

export namespace Recipes {
  export const table = packTable("recipes", 0, 1024);
  export const firstInput = integer<i32>("firstInput", 0, 1 << 20);
  export const inputCount = integer<u8>("inputCount", 0, 16);
  export const firstOutput = integer<i32>("firstOutput", 0, 1 << 20);
  export const outputCount = integer<u8>("outputCount", 0, 16);
  export const ticks = integer<i32>("ticks", 1, MAX_TICKS);
  export const workstation = optional<u8>("workstation", "workstations");
  export const allowed = reference<u32>("allowed", "code");
  export const rule = reference<u32>("rule", "code");
}
