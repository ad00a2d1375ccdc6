// How a character grows. This file owns `xp`, `unlocked`, `tallies` and `reputation`.
import { canAfford, pay } from "../commands/prices";
import { clamp } from "../maths/fixed";
import { Column } from "../memory/column";
import { triggerFor } from "../rules/triggers";
import { emitFor, Reasons } from "../state/events";
import { Players } from "../state/tables";
import { ProgressEvents, ProgressReasons } from "./events";
import { levelOf } from "./levels";
import { MAX_SCORE, Prerequisites, reputations, Skills, Stats, Unlocks } from "./tables";

/** Gives the change, which is less than the amount at the limits. */
function addTo(column: Column<i32>, index: i32, amount: i32): i32 {
  const before = column[index];
  column[index] = <i32>clamp<i64>(<i64>before + amount, -MAX_SCORE, MAX_SCORE);
  return column[index] - before;
}

export function gainXp(player: i32, skill: i32, amount: i32): void {
  const before = levelOf(player, skill);
  const gained = addTo(Players.xp, player * Skills.table.rows + skill, max(0, amount));
  if (gained != 0) emitFor(ProgressEvents.xpGained, player, skill).value = gained;
  const after = levelOf(player, skill);
  for (let level = before + 1; level <= after; level++) {
    emitFor(ProgressEvents.levelGained, player, skill).value = level;
    triggerFor(Skills.onLevel[skill], player).amount = level;
  }
  if (after != before) giveEarnedUnlocks(player);
}

export function tally(player: i32, stat: i32, amount: i32): void {
  addTo(Players.tallies, player * Stats.table.rows + stat, amount);
}

export function repute(player: i32, reputation: i32, amount: i32): void {
  const change = addTo(Players.reputation, player * reputations.rows + reputation, amount);
  if (change != 0) emitFor(ProgressEvents.reputed, player, reputation).value = change;
}

export function isUnlocked(player: i32, unlock: i32): bool {
  return Players.unlocked[player * Unlocks.table.rows + unlock] != 0;
}

export function learn(player: i32, unlock: i32, wasBought: bool): void {
  if (isUnlocked(player, unlock)) return;
  Players.unlocked[player * Unlocks.table.rows + unlock] = 1;
  emitFor(ProgressEvents.learned, player, unlock).value = i32(wasBought);
  triggerFor(Unlocks.rule[unlock], player);
}

function isSkilledFor(player: i32, unlock: i32): bool {
  const first = <i32>Unlocks.firstPrerequisite[unlock];
  for (let row = first; row < first + <i32>Unlocks.prerequisiteCount[unlock]; row++) {
    if (levelOf(player, Prerequisites.skill[row]) < <i32>Prerequisites.level[row]) return false;
  }
  return true;
}

/** Those that need levels and cost nothing. */
export function giveEarnedUnlocks(player: i32): void {
  for (let unlock = 0; unlock < Unlocks.table.rows; unlock++) {
    if (isUnlocked(player, unlock) || Unlocks.offer[unlock] != 0 || Unlocks.prerequisiteCount[unlock] == 0) continue;
    if (isSkilledFor(player, unlock)) learn(player, unlock, false);
  }
}

export function buyUnlock(player: i32, unlock: i32): i32 {
  const offer = <i32>Unlocks.offer[unlock] - 1;
  if (isUnlocked(player, unlock)) return ProgressReasons.known;
  if (offer < 0) return ProgressReasons.notForSale;
  if (!isSkilledFor(player, unlock)) return ProgressReasons.unskilled;
  if (!canAfford(player, offer)) return Reasons.tooDear;
  pay(player, offer);
  learn(player, unlock, true);
  return Reasons.none;
}
