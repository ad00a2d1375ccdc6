import type { Code } from "./code.ts";

/** Those that have to be aimed at a prop. */
export const PROP_ORDERS = ["grab", "unfreeze", "weld", "hinge", "rope", "detach", "packUp"] as const;

export const BOT_ORDERS = [
  ...(["move", "chase", "use", "flee", "face", "stop", "wait"] as const),
  ...(["select", "place", "throw", "release", "freeze"] as const),
  ...PROP_ORDERS,
] as const;

/** Looks round the bot's body for the nearest entity that passes a filter. */
export interface BotSearch {
  /** Fixed point. */
  readonly radius: number;
  readonly filter: Code;
  /** The search fails unless this many pass. */
  readonly atLeast: number;
}

/** Conditions, and the intent that a bot sends when they hold. It has either an `order` or an `action`. */
export interface BotRule {
  readonly condition?: Code;
  /** In millionths. */
  readonly chance: number;
  /** What the intent is aimed at: a search's result, a row of `placements`, a row of `markers`, or else the body. */
  readonly nearest?: BotSearch;
  readonly placement?: number;
  readonly marker?: number;
  readonly order?: (typeof BOT_ORDERS)[number];
  readonly action?: string;
  /** What to select or place. */
  readonly item?: string;
  /** Fixed point: how far to flee, how far apart props may be joined, or how far from the aim a point may be. */
  readonly distance: number;
}

export interface Bot {
  readonly periodTicks: number;
  /** The first that applies decides. */
  readonly rules: readonly BotRule[];
}
