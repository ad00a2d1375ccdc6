// What must hold between the pack's tables of progress.
import { Column } from "../memory/column";
import { Table } from "../memory/table";
import { Types } from "../pack/tables";
import { Counters, Gains, Goals, Goods, Jobs, jobSlots, Levels, Markets, Postings, Prerequisites } from "./tables";
import { Skills, Stats, Unlocks } from "./tables";

/** Whether the rows of `parts` that each row of `owners` lists are all there. */
function hasParts<First, Count>(owners: Table, first: Column<First>, count: Column<Count>, parts: Table): bool {
  for (let row = 0; row < owners.rows; row++) if (<i32>first[row] + <i32>count[row] > parts.rows) return false;
  return true;
}

export function faultInProgressTables(): string | null {
  if (!hasParts(Skills.table, Skills.firstLevel, Skills.levelCount, Levels.table)) return "a skill lacks a level";
  if (!hasParts(Unlocks.table, Unlocks.firstPrerequisite, Unlocks.prerequisiteCount, Prerequisites.table))
    return "an unlock lacks a prerequisite";
  if (!hasParts(Stats.table, Stats.firstGain, Stats.gainCount, Gains.table)) return "a stat lacks a gain";
  if (!hasParts(Jobs.table, Jobs.firstGoal, Jobs.goalCount, Goals.table)) return "a job lacks a goal";
  if (!hasParts(Markets.table, Markets.firstGood, Markets.goodCount, Goods.table)) return "a market lacks a good";
  if (!hasParts(Counters.table, Counters.firstPosting, Counters.postingCount, Postings.table))
    return "a board lacks a job";
  if (Counters.table.rows > Types.table.rows) return "a counter has no type";
  if (Jobs.table.rows != 0 && jobSlots.rows == 0) return "players have no place for a job";
  for (let good = 0; good < Goods.table.rows; good++) {
    if (Goods.buy[good] != 0 && Goods.sell[good] > Goods.buy[good]) return "a good sells for more than it costs";
  }
  return null;
}
