// The part of a compiled pack that gives a character something to work for. Its words stay with the host.
import { integer, optional, packTable, reference } from "../memory/declare";
import { MAX_TICKS } from "../pack/tables";

const MAX_LEVELS = 100;
/** Of experience, a tally and a reputation, on either side of zero. */
export const MAX_SCORE = 1_000_000_000;
export const MAX_STOCK = 1_000_000;
export const MAX_GOAL_COUNT = 1_000_000;
const MAX_PRICE = 1_000_000;
const MAX_PER_LEVEL = 1_000_000;
const MAX_SKILLS = 64;
const MAX_STATS = 128;

export const reputations = packTable("reputations", 0, 64);

export namespace Skills {
  export const table = packTable("skills", 0, MAX_SKILLS);
  export const firstLevel = integer<u16>("firstLevel");
  export const levelCount = integer<u8>("levelCount", 0, MAX_LEVELS);
  export const onLevel = reference<u32>("onLevel", "code");
}

export namespace Levels {
  export const table = packTable("levels", 0, MAX_SKILLS * MAX_LEVELS);
  /** The total at which it is reached. */
  export const xp = integer<i32>("xp", 1, MAX_SCORE);
}

export namespace Unlocks {
  export const table = packTable("unlocks", 0, 256);
  export const firstPrerequisite = integer<u16>("firstPrerequisite");
  export const prerequisiteCount = integer<u8>("prerequisiteCount", 0, MAX_SKILLS);
  /** One that has prerequisites and no price is given as soon as they are met. */
  export const offer = optional<u16>("offer", "offers");
  export const rule = reference<u32>("rule", "code");
}

export namespace Prerequisites {
  export const table = packTable("prerequisites", 0, 256 * MAX_SKILLS);
  export const skill = reference<u8>("skill", "skills");
  export const level = integer<u8>("level", 0, MAX_LEVELS);
}

export namespace Stats {
  export const table = packTable("stats", 0, MAX_STATS);
  export const base = integer<i32>("base", -MAX_SCORE, MAX_SCORE);
  export const firstGain = integer<u16>("firstGain");
  export const gainCount = integer<u8>("gainCount", 0, MAX_SKILLS);
}

/** What each level of a skill adds to a stat. */
export namespace Gains {
  export const table = packTable("gains", 0, MAX_STATS * MAX_SKILLS);
  export const skill = reference<u8>("skill", "skills");
  export const amount = integer<i32>("amount", -MAX_PER_LEVEL, MAX_PER_LEVEL);
}

/** The stats whose values boost a player's body. */
export namespace Perks {
  export const table = packTable("perks", 0, MAX_STATS);
  export const stat = reference<u8>("stat", "stats");
  /** A `Stat` of the state's. */
  export const boosts = integer<u8>("boosts", 0, 3);
}

export namespace Jobs {
  export const table = packTable("jobs", 0, 254);
  export const firstGoal = integer<u16>("firstGoal");
  export const goalCount = integer<u8>("goalCount", 0, 16);
  export const allowed = reference<u32>("allowed", "code");
  export const cooldownTicks = integer<i32>("cooldownTicks", 0, MAX_TICKS);
  export const once = integer<u8>("once", 0, 1);
  /** What handing it in takes, and what it gives. */
  export const delivery = optional<u16>("delivery", "offers");
  export const reward = optional<u16>("reward", "offers");
  export const rule = reference<u32>("rule", "code");
}

export enum GoalKind {
  Kill,
  Deliver,
  Craft,
}

export namespace Goals {
  export const table = packTable("goals", 0, 4096);
  export const kind = integer<u8>("kind", 0, GoalKind.Craft);
  export const type = optional<u16>("type", "types");
  export const item = optional<u16>("item", "items");
  export const count = integer<i32>("count", 1, MAX_GOAL_COUNT);
}

export namespace Markets {
  export const table = packTable("markets", 0, 254);
  export const firstGood = integer<u16>("firstGood");
  export const goodCount = integer<u16>("goodCount");
  export const money = reference<u16>("money", "playerVariables");
  /** Zero for never. */
  export const restockTicks = integer<i32>("restockTicks", 0, MAX_TICKS);
}

export namespace Goods {
  export const table = packTable("goods", 0, 2048);
  export const item = reference<u16>("item", "items");
  /** What a player pays and gets at the usual stock. Zero is not traded that way. */
  export const buy = integer<i32>("buy", 0, MAX_PRICE);
  export const sell = integer<i32>("sell", 0, MAX_PRICE);
  /** The usual stock. Zero never runs out. */
  export const stock = integer<i32>("stock", 0, MAX_STOCK);
  export const allowed = reference<u32>("allowed", "code");
}

/** What using each type offers. It has a row for each type, or none at all. */
export namespace Counters {
  export const table = packTable("counters", 0, 65534);
  export const market = optional<u8>("market", "markets");
  export const firstPosting = integer<i32>("firstPosting", 0, 1 << 24);
  export const postingCount = integer<u8>("postingCount");
}

export namespace Postings {
  export const table = packTable("postings", 0, 1 << 24);
  export const job = reference<u8>("job", "jobs");
}

/** One row in a pack with jobs, so that the job that a player has takes no room elsewhere. */
export const jobSlots = packTable("jobSlots", 0, 1);

/** Whether a type has a market or a board. */
export function isCounter(type: i32): bool {
  return type < Counters.table.rows && (Counters.market[type] != 0 || Counters.postingCount[type] != 0);
}
