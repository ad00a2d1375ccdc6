// The words of a pack's progress. Each list has one entry for each row of the kernel's table of that name.

export interface Described {
  readonly name: string;
  readonly description: string;
}

export interface Rank {
  readonly from: number;
  readonly name: string;
}

export interface JobWords {
  readonly title: string;
  readonly text: string;
  /** What a player is told while its condition fails. */
  readonly needs?: string;
}

export interface ProgressWords {
  readonly skills: readonly Described[];
  readonly unlocks: readonly Described[];
  readonly stats: readonly (Described & { readonly hidden: boolean })[];
  /** Ranks rise. */
  readonly reputations: readonly (Described & { readonly ranks: readonly Rank[] })[];
  readonly jobs: readonly JobWords[];
  readonly markets: readonly { readonly name: string }[];
  readonly goods: readonly { readonly needs?: string }[];
}

/** In the kernel's order. */
export const GOAL_KINDS = ["kill", "deliver", "craft"] as const;
export type GoalKind = (typeof GOAL_KINDS)[number];
