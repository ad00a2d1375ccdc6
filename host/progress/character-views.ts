// Skills, stats, unlocks and reputation.
import { idsOf, packValue } from "../pack/compiled.ts";
import { canAfford, costsOf } from "../simulation/actions.ts";
import { STATS } from "../simulation/snapshot.ts";
import type { Price, Reader } from "../story/views.ts";
import { levelOf, statOf } from "./answers.ts";
import { ownValue, partsOf } from "./rows.ts";
import type { Described, Rank } from "./words.ts";

interface Identified extends Described {
  readonly id: string;
}

export interface SkillView extends Identified {
  readonly xp: number;
  readonly level: number;
  readonly highestLevel: number;
  /** The totals at which this level began, and at which the next will, if there is one. */
  readonly levelXp: number;
  readonly nextXp?: number;
}

export interface StatView extends Identified {
  readonly value: number;
  readonly boosts?: (typeof STATS)[number];
  readonly hidden: boolean;
}

export interface UnlockView extends Identified {
  readonly unlocked: boolean;
  readonly needs: readonly { skill: string; name: string; level: number; met: boolean }[];
  /** Present if it is for sale. */
  readonly price?: Price;
  /** Whether `learn` would be accepted from a living player. */
  readonly learnable: boolean;
}

export interface ReputationView extends Identified {
  readonly value: number;
  readonly rank?: Rank;
  readonly nextRank?: Rank;
}

export function skillsOf(reader: Reader): SkillView[] {
  const { pack } = reader;
  return (pack.progress?.skills ?? []).map((words, row) => {
    const xp = ownValue(reader, "xp", row);
    const totals = partsOf(pack, "skills", row, "level").map((level) => packValue(pack, "levels", "xp", level));
    const level = levelOf(reader, row);
    const [levelXp, nextXp] = [totals[level - 1] ?? 0, totals.at(level)];
    return { ...words, id: idsOf(pack, "skills")[row], xp, level, highestLevel: totals.length, levelXp, nextXp };
  });
}

export function statsOf(reader: Reader): StatView[] {
  const { pack } = reader;
  const boosted = Array.from(pack.tables.perks?.columns.stat ?? []);
  return (pack.progress?.stats ?? []).map((words, row) => {
    const perk = boosted.indexOf(row);
    return {
      ...words,
      id: idsOf(pack, "stats")[row],
      value: statOf(reader, row),
      boosts: perk < 0 ? undefined : STATS[packValue(pack, "perks", "boosts", perk)],
    };
  });
}

export function unlocksOf(reader: Reader): UnlockView[] {
  const { pack, snapshot, player } = reader;
  const skills = skillsOf(reader);
  return (pack.progress?.unlocks ?? []).map((words, row) => {
    const needs = partsOf(pack, "unlocks", row, "prerequisite").map((at) => {
      const skill = skills[packValue(pack, "prerequisites", "skill", at)];
      const level = packValue(pack, "prerequisites", "level", at);
      return { skill: skill.id, name: skill.name, level, met: skill.level >= level };
    });
    const offer = packValue(pack, "unlocks", "offer", row);
    const costs = costsOf(pack, offer - 1);
    const price = offer ? { costs, affordable: canAfford(snapshot, player, { costs }) } : undefined;
    const unlocked = ownValue(reader, "unlocked", row) === 1;
    const learnable = !unlocked && price?.affordable === true && needs.every(({ met }) => met);
    return { ...words, id: idsOf(pack, "unlocks")[row], unlocked, needs, price, learnable };
  });
}

export function reputationsOf(reader: Reader): ReputationView[] {
  const { pack } = reader;
  return (pack.progress?.reputations ?? []).map(({ ranks, ...words }, row) => {
    const value = ownValue(reader, "reputation", row);
    const [rank, nextRank] = [ranks.findLast(({ from }) => from <= value), ranks.find(({ from }) => from > value)];
    return { ...words, id: idsOf(pack, "reputations")[row], value, rank, nextRank };
  });
}
