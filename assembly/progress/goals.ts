// Counting towards the job that a player has. This file owns `goalsMet`.
import { NONE } from "../state/pool";
import { Entities, Players } from "../state/tables";
import { GoalKind, Goals, Jobs, jobSlots } from "./tables";

export function jobOf(player: i32): i32 {
  return jobSlots.rows == 0 || player == NONE ? NONE : <i32>Players.job[player] - 1;
}

function endOf(job: i32): i32 {
  return <i32>Jobs.firstGoal[job] + <i32>Jobs.goalCount[job];
}

/** `subject` is a type or an item, plus one. */
function advance(player: i32, kind: GoalKind, subject: i32, count: i32): void {
  const job = jobOf(player);
  if (job == NONE) return;
  for (let goal = <i32>Jobs.firstGoal[job]; goal < endOf(job); goal++) {
    const wanted = <i32>(kind == GoalKind.Kill ? Goals.type[goal] : Goals.item[goal]);
    if (<i32>Goals.kind[goal] != kind || wanted != subject) continue;
    const at = player * Goals.table.rows + goal;
    Players.goalsMet[at] = <i32>min<i64>(<i64>Players.goalsMet[at] + count, Goals.count[goal]);
  }
}

/** It counts for the player who owns the killer, unless they own the victim too. */
export function noteKill(victim: i32, killer: i32): void {
  if (killer == NONE || Entities.player[killer] == Entities.player[victim]) return;
  advance(<i32>Entities.player[killer] - 1, GoalKind.Kill, <i32>Entities.type[victim] + 1, 1);
}

export function noteCrafted(player: i32, item: i32, count: i32): void {
  advance(player, GoalKind.Craft, item + 1, count);
}

/** Deliveries aside, which are paid like a price. */
export function areGoalsMet(player: i32, job: i32): bool {
  for (let goal = <i32>Jobs.firstGoal[job]; goal < endOf(job); goal++) {
    const isCounted = <i32>Goals.kind[goal] != GoalKind.Deliver;
    if (isCounted && Players.goalsMet[player * Goals.table.rows + goal] < Goals.count[goal]) return false;
  }
  return true;
}

export function clearGoals(player: i32, job: i32): void {
  for (let goal = <i32>Jobs.firstGoal[job]; goal < endOf(job); goal++) {
    Players.goalsMet[player * Goals.table.rows + goal] = 0;
  }
}
