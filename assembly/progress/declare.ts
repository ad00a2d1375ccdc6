// The intents and the instructions of progress.
import { Command, command } from "../commands/bundle";
import { faultOfActing, intend } from "../commands/story-intents";
import { Items } from "../pack/story-tables";
import { Code } from "../pack/tables";
import { instruction, registers, run, spend } from "../rules/machine";
import { Reasons } from "../state/events";
import { NONE } from "../state/pool";
import { Players } from "../state/tables";
import { buyUnlock, gainXp, isUnlocked, learn, repute, tally } from "./character";
import { jobOf } from "./goals";
import { dropJob, finishJob, takeJob, timesFinished } from "./jobs";
import { levelOf, statOf, xpOf } from "./levels";
import { trade } from "./markets";
import { Jobs, reputations, Stats, Unlocks } from "./tables";

/** What an instruction costs if it may go through the levels of a skill. */
const SKILL_STEPS = 4;

/** For an intent whose first word is a row of a table. */
function faultOfAsking(player: i32, given: Command, rows: i32): i32 {
  return given.word(0) >= <u32>rows ? Reasons.malformed : faultOfActing(player);
}

function deal(player: i32, given: Command, isPurchase: bool): i32 {
  const fault = faultOfAsking(player, given, Items.table.rows);
  return fault != Reasons.none ? fault : trade(player, given.word(0), given.word(1), given.word(2), isPurchase);
}

function take(player: i32, given: Command): i32 {
  const fault = faultOfAsking(player, given, Jobs.table.rows);
  return fault != Reasons.none ? fault : takeJob(player, given.word(0));
}

function finish(player: i32, _given: Command): i32 {
  return faultOfActing(player) != Reasons.none ? faultOfActing(player) : finishJob(player);
}

/** It needs no body, as a pack may give players none. */
function purchase(player: i32, given: Command): i32 {
  if (given.word(0) >= <u32>Unlocks.table.rows) return Reasons.malformed;
  return Players.watching[player] ? Reasons.watching : buyUnlock(player, given.word(0));
}

function declareIntents(): void {
  command("buy", 3, (given) => intend(given, (player, own) => deal(player, own, true)));
  command("sell", 3, (given) => intend(given, (player, own) => deal(player, own, false)));
  command("takeJob", 1, (given) => intend(given, take));
  command("finishJob", 0, (given) => intend(given, finish));
  command("dropJob", 0, (given) => intend(given, (player) => dropJob(player)));
  command("learn", 1, (given) => intend(given, purchase));
}

/** Without a player every answer is zero. */
function ask(row: i32, steps: i32, read: (player: i32, operand: i32) => i32): i32 {
  return registers.player != NONE && spend(steps) ? read(registers.player, Code.a[row]) : 0;
}

function change(row: i32, amount: i32, steps: i32, apply: (player: i32, operand: i32, amount: i32) => void): i32 {
  if (registers.player != NONE && spend(steps)) apply(registers.player, Code.a[row], amount);
  return 0;
}

function declareQuestions(): void {
  instruction("level", "skills", (row) => ask(row, SKILL_STEPS, levelOf));
  instruction("xp", "skills", (row) => ask(row, 0, xpOf));
  instruction("isUnlocked", "unlocks", (row) => ask(row, 0, (player, unlock) => i32(isUnlocked(player, unlock))));
  instruction("stat", "stats", (row) => ask(row, SKILL_STEPS * <i32>Stats.gainCount[Code.a[row]], statOf));
  instruction("reputation", "reputations", (row) =>
    ask(row, 0, (player, reputation) => Players.reputation[player * reputations.rows + reputation]),
  );
  instruction("isOnJob", "jobs", (row) => ask(row, 0, (player, job) => i32(jobOf(player) == job)));
  instruction("jobsFinished", "jobs", (row) => ask(row, 0, timesFinished));
}

function declareEffects(): void {
  instruction("gainXp", "skills code", (row) => change(row, run(Code.b[row]), 2 * SKILL_STEPS, gainXp));
  instruction("tally", "stats code", (row) => change(row, run(Code.b[row]), 0, tally));
  instruction("repute", "reputations code", (row) => change(row, run(Code.b[row]), 0, repute));
  instruction("learn", "unlocks", (row) => change(row, 0, 0, (player, unlock) => learn(player, unlock, false)));
}

export function declareProgress(): void {
  declareIntents();
  declareQuestions();
  declareEffects();
}
