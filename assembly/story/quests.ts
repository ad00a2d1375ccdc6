// Quests and their objectives, which all players share. Nothing is done or failed twice, so no rule here repeats.
import { Quests } from "../pack/story-tables";
import { triggerFor } from "../rules/triggers";
import { emitFor, Events } from "../state/events";
import { NONE } from "../state/pool";
import { Progress, Room } from "../state/tables";

export enum Change {
  Unlock,
  Complete,
  Fail,
  Activate,
}

/** `row` is a quest or an objective, and its rules run for `player`. */
export function changeQuest(row: i32, change: Change, player: i32): void {
  const quest = <i32>Quests.quest[row];
  if (isOver(quest) || isOver(row)) return;
  if (row == quest) changeWholeQuest(quest, change, player);
  else changeObjective(row, change, player);
  if (progressOf(quest) == Progress.Active) advance(quest, player);
}

function progressOf(row: i32): Progress {
  return <Progress>Room.quests[row];
}

function isOver(row: i32): bool {
  return progressOf(row) >= Progress.Done;
}

function isObjectiveOf(row: i32, quest: i32): bool {
  return row < Quests.table.rows && <i32>Quests.quest[row] == quest;
}

function changeWholeQuest(quest: i32, change: Change, player: i32): void {
  if (change == Change.Complete || change == Change.Fail) {
    if (progressOf(quest) == Progress.Active) finish(quest, change == Change.Complete, player);
  } else if (progressOf(quest) == Progress.Hidden) {
    reveal(quest, Progress.Active, player);
    for (let row = quest + 1; isObjectiveOf(row, quest); row++)
      if (!Quests.hidden[row]) reveal(row, Progress.Visible, player);
  }
}

/** An objective can be met before its quest starts, and counts once it does. */
function changeObjective(row: i32, change: Change, player: i32): void {
  if (change == Change.Complete || change == Change.Fail) return finish(row, change == Change.Complete, player);
  reveal(row, Progress.Visible, player);
  if (change != Change.Activate) return;
  const before = activeObjective(Quests.quest[row]);
  if (before != NONE) Room.quests[before] = <u8>Progress.Visible;
  Room.quests[row] = <u8>Progress.Active;
}

function reveal(row: i32, progress: Progress, player: i32): void {
  if (progressOf(row) != Progress.Hidden) return;
  Room.quests[row] = <u8>progress;
  emitFor(Events.questUnlocked, player, row);
  triggerFor(Quests.onUnlock[row], player);
}

function finish(row: i32, done: bool, player: i32): void {
  Room.quests[row] = <u8>(done ? Progress.Done : Progress.Failed);
  emitFor(done ? Events.questCompleted : Events.questFailed, player, row);
  triggerFor(done ? Quests.onComplete[row] : Quests.onFail[row], player);
}

function activeObjective(quest: i32): i32 {
  for (let row = quest + 1; isObjectiveOf(row, quest); row++) if (progressOf(row) == Progress.Active) return row;
  return NONE;
}

/** Ends the quest if its required objectives decide it. Otherwise the first that is left shows, and one is active. */
function advance(quest: i32, player: i32): void {
  let required = 0;
  let next = NONE;
  for (let row = quest + 1; isObjectiveOf(row, quest); row++) {
    if (Quests.extra[row]) continue;
    if (progressOf(row) == Progress.Failed) return finish(quest, false, player);
    if (next == NONE && !isOver(row)) next = row;
    required++;
  }
  if (next == NONE) {
    if (required > 0) finish(quest, true, player);
    return;
  }
  reveal(next, Progress.Visible, player);
  if (activeObjective(quest) == NONE) Room.quests[next] = <u8>Progress.Active;
}
