// These repeat the bounds in assembly/progress/tables.ts.

export const MAX_LEVELS = 100;
/** Of experience, a tally and a reputation, on either side of zero. */
export const MAX_SCORE = 1_000_000_000;
export const MAX_PRICE = 1_000_000;
export const MAX_STOCK = 1_000_000;
/** The units in one `buy` or `sell`. */
export const MAX_TRADE = 1000;
export const MAX_GOALS = 16;
export const MAX_GOAL_COUNT = 1_000_000;

export const PROGRESS_ROWS = {
  skills: 64,
  unlocks: 256,
  stats: 128,
  reputations: 64,
  jobs: 254,
  markets: 254,
  goods: 2048,
} as const;
