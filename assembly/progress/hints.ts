// Hints that end by themselves, once a condition holds.
import { Hints } from "../pack/story-tables";
import { holds } from "../rules/machine";
import { slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { HintState, Players } from "../state/tables";
import { endHint, isShowing } from "../story/hints";

function isMet(player: i32, hint: i32): bool {
  if (Hints.ends[hint] == 0 || Players.hints[player * Hints.table.rows + hint] == <u8>HintState.Seen) return false;
  return holds(Hints.ends[hint], player, slotOf(Players.body[player]), NONE);
}

/** The hints still to come in a chain are watched too, so that nobody is asked for what they have done already. */
export function endMetHints(player: i32): void {
  for (let hint = 0; hint < Hints.table.rows; hint++) {
    if (!isShowing(player, hint)) continue;
    let later = <i32>Hints.next[hint] - 1;
    for (let left = Hints.table.rows; left > 0 && later != NONE && !isShowing(player, later); left--) {
      if (isMet(player, later)) endHint(player, later);
      later = <i32>Hints.next[later] - 1;
    }
    if (isMet(player, hint)) endHint(player, hint);
  }
}

export function anyHintEndsItself(): bool {
  for (let hint = 0; hint < Hints.table.rows; hint++) if (Hints.ends[hint] != 0) return true;
  return false;
}
