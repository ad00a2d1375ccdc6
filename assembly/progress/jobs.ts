// Taking, handing in and giving up jobs. This file owns `job`, `jobsFinished`, `jobReadyAt`, `jobRest` and `jobsOpen`.
import { canAfford, canEarn, earn, pay } from "../commands/prices";
import { ItemReasons } from "../inventory/events";
import { openedBy } from "../inventory/opening";
import { hasRoomForOffer } from "../inventory/room";
import { holds } from "../rules/machine";
import { trigger } from "../rules/triggers";
import { emitFor, Reasons } from "../state/events";
import { slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Players, Room } from "../state/tables";
import { ProgressEvents, ProgressReasons } from "./events";
import { areGoalsMet, clearGoals, jobOf } from "./goals";
import { Counters, isCounter, Jobs, MAX_SCORE, Postings } from "./tables";

function indexOf(player: i32, job: i32): i32 {
  return player * Jobs.table.rows + job;
}

export function timesFinished(player: i32, job: i32): i32 {
  return Players.jobsFinished[indexOf(player, job)];
}

function postingCountOf(board: i32): i32 {
  return board != NONE && isCounter(Entities.type[board]) ? Counters.postingCount[Entities.type[board]] : 0;
}

function postingOf(board: i32, index: i32): i32 {
  return Postings.job[Counters.firstPosting[Entities.type[board]] + index];
}

function isPosted(board: i32, job: i32): bool {
  for (let index = 0; index < postingCountOf(board); index++) if (postingOf(board, index) == job) return true;
  return false;
}

function isOpenTo(player: i32, job: i32, board: i32): bool {
  return holds(Jobs.allowed[job], player, slotOf(Players.body[player]), board);
}

export function takeJob(player: i32, job: i32): i32 {
  const board = openedBy(player);
  if (!isPosted(board, job)) return ProgressReasons.notPosted;
  if (jobOf(player) != NONE) return ProgressReasons.hasJob;
  if (Jobs.once[job] && timesFinished(player, job) != 0) return Reasons.notAllowed;
  updateRest(player, job);
  if (Players.jobRest[indexOf(player, job)] != 0) return ProgressReasons.resting;
  if (!isOpenTo(player, job, board)) return Reasons.notAllowed;
  Players.job[player] = <u8>(job + 1);
  clearGoals(player, job);
  emitFor(ProgressEvents.jobTaken, player, job);
  return Reasons.none;
}

function faultOfFinishing(player: i32, job: i32, board: i32): i32 {
  if (job == NONE) return ProgressReasons.noJob;
  if (!isPosted(board, job)) return ProgressReasons.notPosted;
  const delivery = <i32>Jobs.delivery[job] - 1;
  const reward = <i32>Jobs.reward[job] - 1;
  if (!areGoalsMet(player, job) || !canAfford(player, delivery)) return ProgressReasons.unfinished;
  if (!hasRoomForOffer(player, reward, delivery)) return ItemReasons.bagFull;
  return canEarn(player, reward) ? Reasons.none : ProgressReasons.purseFull;
}

export function finishJob(player: i32): i32 {
  const job = jobOf(player);
  const board = openedBy(player);
  const fault = faultOfFinishing(player, job, board);
  if (fault != Reasons.none) return fault;
  endJob(player, job, ProgressEvents.jobFinished);
  const at = indexOf(player, job);
  Players.jobsFinished[at] = min(Players.jobsFinished[at] + 1, MAX_SCORE);
  setRest(at, Jobs.cooldownTicks[job] == 0 ? 0 : restEndOf(job));
  pay(player, <i32>Jobs.delivery[job] - 1);
  earn(player, <i32>Jobs.reward[job] - 1);
  trigger(Jobs.rule[job], slotOf(Players.body[player]), board).player = player + 1;
  return Reasons.none;
}

export function dropJob(player: i32): i32 {
  if (jobOf(player) == NONE) return ProgressReasons.noJob;
  endJob(player, jobOf(player), ProgressEvents.jobDropped);
  return Reasons.none;
}

function endJob(player: i32, job: i32, event: i32): void {
  Players.job[player] = 0;
  clearGoals(player, job);
  emitFor(event, player, job);
}

function restEndOf(job: i32): i32 {
  return <i32>min<i64>(<i64>Room.tick[0] + Jobs.cooldownTicks[job], i32.MAX_VALUE);
}

function setRest(at: i32, deadline: i32): void {
  Players.jobReadyAt[at] = deadline;
  Players.jobRest[at] = deadline;
}

/**
 * `jobRest` goes with the character and `jobReadyAt` stays with the room. If they differ, the deadline is on another
 * room's clock, and the cooldown starts again on this one's: changing rooms never shortens it.
 */
export function updateRest(player: i32, job: i32): void {
  const at = indexOf(player, job);
  const rest = Players.jobRest[at];
  const deadline = rest == 0 ? 0 : rest == Players.jobReadyAt[at] ? min(rest, restEndOf(job)) : restEndOf(job);
  setRest(at, deadline > Room.tick[0] ? deadline : 0);
}

/** Notes which jobs' conditions hold for a player at what they have open. The rest keep their last answer. */
export function offerJobs(player: i32, board: i32): void {
  for (let index = 0; index < postingCountOf(board); index++) {
    const job = postingOf(board, index);
    Players.jobsOpen[indexOf(player, job)] = u8(isOpenTo(player, job, board));
  }
}
