// A story's words, as plain data. Each list has one entry for each row of the kernel's table of that name.
// Lengths are cells, and angles are degrees.

export const HINT_ENDINGS = ["move", "use", "attack", "act", "inventory", "journal", "phone"] as const;
/** The speakers that every pack has: the player, and nobody. */
export const YOU = "you";
export const NARRATOR = "narrator";

export interface Speaker {
  readonly name: string;
  readonly color?: string;
  readonly model?: string;
}

export interface Item {
  readonly name: string;
  readonly description: string;
  readonly model?: string;
}

/** What a marker or a camera points at: an authored id, or a marker. */
export interface Focus {
  readonly entity?: string;
  readonly marker?: string;
}

/** A quest or an objective. */
export interface Task extends Focus {
  readonly text: string;
  readonly description: string;
}

export interface Hint {
  readonly text: string;
  readonly touchText?: string;
  readonly padText?: string;
  readonly until?: (typeof HINT_ENDINGS)[number];
}

export interface Line {
  /** A speaker's id, `YOU` or `NARRATOR`. */
  readonly speaker: string;
  readonly text: string;
}

export interface Shot extends Focus {
  readonly distance: number;
  readonly pitch: number;
  readonly bearing: number;
  readonly cut: boolean;
  readonly caption?: Line;
}

export interface Story {
  readonly money?: { readonly variable: string; readonly name: string };
  /** The names of the locations. */
  readonly places: readonly string[];
  readonly speakers: readonly Speaker[];
  readonly items: readonly Item[];
  readonly quests: readonly Task[];
  readonly hints: readonly Hint[];
  readonly messages: readonly string[];
  readonly lines: readonly Line[];
  readonly choices: readonly string[];
  readonly shots: readonly Shot[];
  readonly stops: readonly string[];
}
