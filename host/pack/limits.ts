import { PROGRESS_ROWS } from "../progress/limits.ts";

export const MAX_PACK_BYTES = 64 * 1024 * 1024;
export const MAX_PACK_FILES = 10_000;
export const MAX_NESTING = 64;
/** How many values YAML aliases may add to a pack, all told. */
export const MAX_ALIASED_VALUES = 200_000;
/** How many values `extends` may add to a pack, all told. */
export const MAX_INHERITED_VALUES = 500_000;
/** How many ids are compared with wrong ones in one compilation. Later mistakes get no "did you mean". */
export const MAX_COMPARISONS = 500_000;
export const MAX_MAP_SIDE = 2048;
export const MAX_EXPRESSION_LENGTH = 1000;
export const MAX_VIEW_CELLS = 256;
/** How far in the past a shot can be judged. */
export const MAX_REWIND_MS = 500;

// These repeat the kernel's bounds, so that a mistake is reported at its line instead of at start-up.
export const MAX_ENTITIES = 1 << 17;
export const MAX_PLAYERS = 1024;
export const MAX_AMOUNT = 1 << 30;
export const MAX_GROUND_COST = 15;
export const MAX_RADIUS_CELLS = 3.5;
export const MAX_RANGE_CELLS = 64;
export const MAX_STEP_CELLS = 8;
export const MAX_BODY_HEIGHT_CELLS = 16;
export const MAX_HEIGHT_CELLS = 1024;
export const MAX_SPOTS_PER_MARKER = 4096;

/** The most rows of each pack table that content can fill. */
export const MAX_ROWS = {
  locations: 1024,
  markers: 65534,
  spots: 65535,
  factions: 16,
  roomVariables: 4096,
  playerVariables: 256,
  entityVariables: 64,
  timers: 32,
  sounds: 4096,
  particles: 4096,
  signals: 4096,
  bots: 254,
  types: 65534,
  strikes: 65535,
  actions: 64,
  routes: 254,
  zones: 4096,
  zoneBands: 1 << 20,
  solids: 65535,
  offers: 65535,
  locationVariables: 256,
  speakers: 1024,
  poses: 254,
  items: 1024,
  recipes: 1024,
  toolKinds: 254,
  workstations: 254,
  quests: 8192,
  hints: 256,
  messages: 8192,
  dialogues: 4096,
  lines: 65534,
  choices: 65534,
  cutscenes: 1024,
  shots: 65534,
  stops: 254,
  ...PROGRESS_ROWS,
  code: 1 << 22,
} as const;
