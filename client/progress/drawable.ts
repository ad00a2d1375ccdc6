// What the pages of progress need of a replay's pack, which cannot be trusted.
import { z } from "zod";
import { idsOf, type CompiledPack } from "../../host/pack/compiled.ts";
import { MAX_GOALS, MAX_LEVELS, PROGRESS_ROWS } from "../../host/progress/limits.ts";
import { GOAL_KINDS } from "../../host/progress/words.ts";

const described = z.object({ name: z.string(), description: z.string() });
const needs = z.string().optional();
const ranks = z.array(z.object({ from: z.number(), name: z.string() }));

export const progressWords = z.object({
  skills: z.array(described).max(PROGRESS_ROWS.skills),
  unlocks: z.array(described).max(PROGRESS_ROWS.unlocks),
  stats: z.array(described).max(PROGRESS_ROWS.stats),
  reputations: z.array(described.extend({ ranks })).max(PROGRESS_ROWS.reputations),
  jobs: z.array(z.object({ title: z.string(), text: z.string(), needs })).max(PROGRESS_ROWS.jobs),
  markets: z.array(z.object({ name: z.string() })).max(PROGRESS_ROWS.markets),
  goods: z.array(z.object({ needs })).max(PROGRESS_ROWS.goods),
});

/** Whether every list that the pages go through is short, and every row that they name has its words. */
export function isProgressDrawable(pack: CompiledPack): boolean {
  const { progress, tables } = pack;
  if (!progress) return true;
  const bounds: readonly (readonly [table: string, column: string, most: number])[] = [
    ["skills", "levelCount", MAX_LEVELS],
    ["unlocks", "prerequisiteCount", PROGRESS_ROWS.skills],
    ["prerequisites", "skill", progress.skills.length - 1],
    ["stats", "gainCount", PROGRESS_ROWS.skills],
    ["jobs", "goalCount", MAX_GOALS],
    ["goals", "kind", GOAL_KINDS.length - 1],
    ["markets", "goodCount", progress.goods.length],
    ["counters", "market", progress.markets.length],
    ["counters", "postingCount", progress.jobs.length],
  ];
  const isWithin = ([table, column, most]: (typeof bounds)[number]): boolean =>
    Object.values<number>(tables[table]?.columns[column] ?? []).every((value) => value >= 0 && value <= most);
  const named = Object.keys(PROGRESS_ROWS) as (keyof typeof PROGRESS_ROWS)[];
  return bounds.every(isWithin) && named.every((table) => idsOf(pack, table).length === progress[table].length);
}
