// The tutorial. Each player sees each hint at most once.
import { Hints } from "../pack/story-tables";
import { NONE } from "../state/pool";
import { HintState, Players } from "../state/tables";

export function isShowing(player: i32, hint: i32): bool {
  return Players.hints[player * Hints.table.rows + hint] == <u8>HintState.Showing;
}

/** In place of a hint that has been seen, the next of its chain shows. */
export function showHint(player: i32, hint: i32): void {
  let next = player == NONE ? NONE : hint;
  for (let left = Hints.table.rows; next != NONE && left > 0; left--) {
    const at = player * Hints.table.rows + next;
    if (Players.hints[at] == <u8>HintState.Unseen) Players.hints[at] = <u8>HintState.Showing;
    next = isShowing(player, next) ? NONE : <i32>Hints.next[next] - 1;
  }
}

/** One that has not shown yet never will. */
export function endHint(player: i32, hint: i32): void {
  if (player == NONE) return;
  const wasShowing = isShowing(player, hint);
  Players.hints[player * Hints.table.rows + hint] = <u8>HintState.Seen;
  if (wasShowing) showHint(player, hint);
}
