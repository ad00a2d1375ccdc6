// What follows from a player's experience and tallies. None of it is state, so a client works out the same.
// In all of this folder a player is a row.
import { clamp } from "../maths/fixed";
import { Entities, MAX_BOOST, MIN_BOOST, Players, Stat } from "../state/tables";
import { Gains, Levels, MAX_SCORE, Perks, Skills, Stats } from "./tables";

export const HAS_PERKS = Perks.table.capacity != 0;

export function xpOf(player: i32, skill: i32): i32 {
  return Players.xp[player * Skills.table.rows + skill];
}

export function levelOf(player: i32, skill: i32): i32 {
  const xp = xpOf(player, skill);
  const first = <i32>Skills.firstLevel[skill];
  let level = 0;
  while (level < <i32>Skills.levelCount[skill] && Levels.xp[first + level] <= xp) level++;
  return level;
}

export function statOf(player: i32, stat: i32): i32 {
  let value = <i64>Stats.base[stat] + Players.tallies[player * Stats.table.rows + stat];
  const first = <i32>Stats.firstGain[stat];
  for (let gain = first; gain < first + <i32>Stats.gainCount[stat]; gain++) {
    value += <i64>Gains.amount[gain] * levelOf(player, Gains.skill[gain]);
  }
  return <i32>clamp<i64>(value, -MAX_SCORE, MAX_SCORE);
}

/** A timed boost in percent, with what the player's stats add to it if the entity is their body. */
export function withPerks(slot: i32, boosted: Stat, percent: i32): i32 {
  const player = <i32>Entities.player[slot] - 1;
  if (player < 0 || Players.body[player] != Entities.handle[slot]) return percent;
  let sum = <i64>percent;
  for (let perk = 0; perk < Perks.table.rows; perk++) {
    if (<i32>Perks.boosts[perk] == boosted) sum += statOf(player, Perks.stat[perk]);
  }
  return <i32>clamp<i64>(sum, MIN_BOOST, MAX_BOOST);
}
