// What a player may ask to do with their items. Slots count from 0: the hotbar, the rest of the bag, and then armour.

/** The number of the open container's first slot. */
export const FIRST_CONTAINER_SLOT = 256;
/** As `to`: into or out of the open container, or else on or off the body, or else on or off the hotbar. */
export const ELSEWHERE = 512;
/** The most of a recipe that one entry of a queue makes. */
export const MAX_BATCH = 999;

export type ItemIntent =
  | { readonly kind: "select"; readonly slot: number }
  /** Without a count it moves all that fit, or swaps with a stack of another item. */
  | { readonly kind: "moveStack"; readonly from: number; readonly to: number; readonly count?: number }
  /** Without a count it drops the whole stack. */
  | { readonly kind: "drop"; readonly slot: number; readonly count?: number }
  | { readonly kind: "craft"; readonly recipe: string; readonly count?: number }
  /** `index` counts the entries of the queue from 0. */
  | { readonly kind: "cancelCraft"; readonly index: number }
  | { readonly kind: "close" };

export const ITEM_SHAPES = {
  select: { fields: { slot: "count" } },
  moveStack: { fields: { from: "count", to: "count", count: "count" }, optional: ["count"] },
  drop: { fields: { slot: "count", count: "count" }, optional: ["count"] },
  craft: { fields: { recipe: { table: "recipes" }, count: "count" }, optional: ["count"] },
  cancelCraft: { fields: { index: "count" } },
  close: { fields: {} },
} as const;

export type ItemEventKind =
  /** `other`, which is `player`'s, gathered once from `entity`, whose type is `name`. */
  | "gathered"
  /** `value` of the item `name` fell from `other`, and lie in the world as `entity`. */
  | "dropped"
  /** `player` finished one of the recipe `name`. */
  | "crafted";
