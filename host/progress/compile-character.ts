// Skills, unlocks, stats and reputations.
import type { Compilation } from "../pack/sections/compilation.ts";
import { tableOf, type TableRow } from "../pack/sections/rows.ts";
import type { Site } from "../pack/source/site.ts";
import { textOf } from "../pack/story/words.ts";
import { STATS } from "../simulation/snapshot.ts";
import type { Part } from "./compile.ts";
import { amountsOf, described } from "./entries.ts";
import { MAX_LEVELS, MAX_SCORE } from "./limits.ts";
import type { Rank } from "./words.ts";

const MAX_PER_LEVEL = 1_000_000;

export function compileSkills(compilation: Compilation): Part<"skills"> {
  const sites = compilation.root.at("skills").entries();
  const levels: TableRow[] = [];
  const rows = sites.map((skill) => {
    const [firstLevel, totals] = [levels.length, totalsOf(compilation, skill.at("levels"))];
    levels.push(...totals.map((xp) => ({ xp })));
    return { firstLevel, levelCount: totals.length, onLevel: compilation.rule(skill.at("onLevel")) };
  });
  return {
    tables: { skills: tableOf(rows, compilation.names.skills.ids), levels: tableOf(levels) },
    words: { skills: sites.map(described) },
  };
}

function totalsOf({ quantities }: Compilation, list: Site): number[] {
  const sites = list.items().slice(0, MAX_LEVELS);
  const totals = sites.map((site) => quantities.fixed(site, "number", [1, MAX_SCORE]));
  const fall = totals.findIndex((total, index) => total <= (totals[index - 1] ?? 0));
  if (fall > 0) sites[fall].report(`must be more than the ${totals[fall - 1]} before it, since these are totals`);
  return totals;
}

export function compileUnlocks(compilation: Compilation): Part<"unlocks"> {
  const { root, names, prices } = compilation;
  const sites = root.at("unlocks").entries();
  const prerequisites: TableRow[] = [];
  const rows = sites.map((unlock) => {
    const firstPrerequisite = prerequisites.length;
    for (const { site, row, amount } of amountsOf(compilation, names.skills, unlock.at("when"), [0, MAX_LEVELS])) {
      const highest = root.at("skills", site.key, "levels").items().length;
      if (highest > 0 && amount > highest) site.report(`the highest level of this skill is ${highest}`);
      prerequisites.push({ skill: row, level: amount });
    }
    return {
      firstPrerequisite,
      prerequisiteCount: prerequisites.length - firstPrerequisite,
      offer: prices.optional(unlock.at("cost")),
      rule: compilation.rule(unlock.at("do")),
    };
  });
  return {
    tables: { unlocks: tableOf(rows, names.unlocks.ids), prerequisites: tableOf(prerequisites) },
    words: { unlocks: sites.map(described) },
  };
}

export function compileStats(compilation: Compilation): Part<"stats"> {
  const { root, names, quantities } = compilation;
  const sites = root.at("stats").entries();
  const gains: TableRow[] = [];
  const rows = sites.map((stat) => {
    const firstGain = gains.length;
    const per = amountsOf(compilation, names.skills, stat.at("per"), [-MAX_PER_LEVEL, MAX_PER_LEVEL]);
    gains.push(...per.map(({ row, amount }) => ({ skill: row, amount })));
    const base = quantities.fixed(stat.at("base"), "number", [-MAX_SCORE, MAX_SCORE]);
    return { base, firstGain, gainCount: per.length };
  });
  const perks = sites.flatMap((site, stat) => {
    const boosts = STATS.findIndex((name) => name === site.at("boosts").text);
    return boosts < 0 ? [] : [{ stat, boosts }];
  });
  return {
    tables: { stats: tableOf(rows, names.stats.ids), gains: tableOf(gains), perks: tableOf(perks) },
    words: { stats: sites.map((site) => ({ ...described(site), hidden: site.at("hidden").flag ?? false })) },
  };
}

export function compileReputations({ root, names }: Compilation): Part<"reputations"> {
  const sites = root.at("reputations").entries();
  return {
    tables: { reputations: { rows: sites.length, ids: names.reputations.ids, columns: {} } },
    words: { reputations: sites.map((site) => ({ ...described(site), ranks: ranksOf(site.at("ranks")) })) },
  };
}

function ranksOf(mapping: Site): Rank[] {
  const ranks = new Map<number, string>();
  for (const site of mapping.entries()) {
    const from = /^[-+]?\d+$/.test(site.key) ? Number(site.key) + 0 : NaN;
    if (!(Math.abs(from) <= MAX_SCORE)) site.reportKey("a rank goes after its least score, as in { 20: Known }");
    else if (ranks.has(from)) site.reportKey("another rank starts at this score");
    else ranks.set(from, textOf(site));
  }
  return Array.from(ranks, ([from, name]) => ({ from, name })).sort((one, other) => one.from - other.from);
}
