import { DURATION } from "../pack/expressions/quantities.ts";
import type { Compilation } from "../pack/sections/compilation.ts";
import { tableOf, type TableRow } from "../pack/sections/rows.ts";
import type { Site } from "../pack/source/site.ts";
import { textOf } from "../pack/story/words.ts";
import type { Part } from "./compile.ts";
import { amountsOf } from "./entries.ts";
import { MAX_GOAL_COUNT, MAX_GOALS } from "./limits.ts";
import { GOAL_KINDS, type GoalKind } from "./words.ts";

interface Goal {
  /** JOB.KIND.ID, by which a character's count outlives changes to the pack. */
  readonly id: string;
  readonly row: TableRow;
}

export function compileJobs(compilation: Compilation): Part<"jobs"> {
  const { root, names, quantities, prices } = compilation;
  const sites = root.at("jobs").entries();
  const goals: Goal[] = [];
  const rows = sites.map((job) => {
    const [firstGoal, own] = [goals.length, GOAL_KINDS.flatMap((kind) => goalsOf(compilation, job, kind))];
    if (own.length > MAX_GOALS) job.reportKey(`a job has at most ${MAX_GOALS} goals`);
    goals.push(...own);
    checkPurpose(job);
    return {
      firstGoal,
      goalCount: own.length,
      allowed: compilation.condition(job.at("if")),
      cooldownTicks: quantities.fixed(job.at("cooldown"), "time", DURATION),
      once: Number(job.at("once").flag ?? false),
      delivery: prices.ofRows(own.flatMap(({ row }) => deliveryOf(row))),
      reward: prices.optional(job.at("reward")),
      rule: compilation.rule(job.at("do")),
    };
  });
  const jobs = sites.map((job) => ({
    title: textOf(job.at("title")),
    text: textOf(job.at("text")),
    needs: textOf(job.at("needs")) || undefined,
  }));
  const [goalRows, goalIds] = [goals.map(({ row }) => row), goals.map(({ id }) => id)];
  const jobSlots = sites.length > 0 ? tableOf([{}], ["taken"]) : tableOf([]);
  return {
    tables: { jobs: tableOf(rows, names.jobs.ids), goals: tableOf(goalRows, goalIds), jobSlots },
    words: { jobs },
  };
}

function goalsOf(compilation: Compilation, job: Site, kind: GoalKind): Goal[] {
  const { root, names } = compilation;
  const isKill = kind === "kill";
  const entries = amountsOf(compilation, isKill ? names.types : names.items, job.at(kind), [1, MAX_GOAL_COUNT]);
  return entries.map(({ site, row, amount }) => {
    if (isKill && !root.at("types", site.key, "health").given) site.reportKey("this type has no health to lose");
    return {
      id: `${job.key}.${kind}.${site.key}`,
      row: { kind: GOAL_KINDS.indexOf(kind), type: isKill ? row + 1 : 0, item: isKill ? 0 : row + 1, count: amount },
    };
  });
}

function deliveryOf({ kind, item, count }: TableRow): TableRow[] {
  return kind === GOAL_KINDS.indexOf("deliver") ? [{ playerVariable: 0, roomVariable: 0, item, amount: count }] : [];
}

/** A job with nothing to do and nothing to stop it would pay for every click. */
function checkPurpose(job: Site): void {
  const hasGoal = GOAL_KINDS.some((kind) => job.at(kind).entries().length > 0);
  const isLimited = job.at("cooldown").given || job.at("if").given || job.at("once").flag;
  if (job.isMapping && !hasGoal && !isLimited)
    job.reportKey('a job needs something to "kill", "deliver" or "craft", or else a "cooldown", "once" or an "if"');
  if (job.at("once").flag && job.at("cooldown").given)
    job.at("cooldown").reportKey('a job that is done "once" has none');
}
