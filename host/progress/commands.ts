// What players may ask of markets, boards and unlocks.

export type ProgressIntent =
  /** At the market that the player has open. `limit` refuses a total above it, or for a sale below it. */
  | { readonly kind: "buy" | "sell"; readonly item: string; readonly count: number; readonly limit?: number }
  /** From the board that the player has open. */
  | { readonly kind: "takeJob"; readonly job: string }
  /** Hands in the player's job, at an open board that offers it. */
  | { readonly kind: "finishJob" }
  | { readonly kind: "dropJob" }
  /** Buys an unlock. */
  | { readonly kind: "learn"; readonly unlock: string };

const trade = { fields: { item: { table: "items" }, count: "count", limit: "count" }, optional: ["limit"] } as const;

export const PROGRESS_SHAPES = {
  buy: trade,
  sell: trade,
  takeJob: { fields: { job: { table: "jobs" } } },
  finishJob: { fields: {} },
  dropJob: { fields: {} },
  learn: { fields: { unlock: { table: "unlocks" } } },
} as const;

export type ProgressEventKind =
  /** `player` gained `value` experience in the skill `name`. */
  | "xpGained"
  /** `player` reached level `value` of the skill `name`. */
  | "levelGained"
  /** `player` got the unlock `name`. `value` is 1 if they paid for it. */
  | "learned"
  /** The reputation `name` of `player` changed by `value`. */
  | "reputed"
  /** `name` is the job, here and in the next two. */
  | "jobTaken"
  | "jobFinished"
  | "jobDropped"
  /** `player` bought or sold `value` of the item `name`. A `traded` follows. */
  | "bought"
  | "sold"
  /** The money of `player` changed by `value` at the market `name`. */
  | "traded";
