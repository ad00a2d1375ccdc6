// Conditions that have been met, waiting for their rules. Rules never call each other, they only add to this queue,
// and it has room for a fixed number in a tick, so no chain of them can go on for ever.
import { records } from "../memory/scratch";
import { Reasons, reportFull } from "../state/events";
import { handleOf, slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Players } from "../state/tables";

@final
@unmanaged
export class Trigger {
  code: i32;
  self: u32;
  other: u32;
  amount: i32;
  /** A player's id, for a rule that is theirs and not an entity's. */
  player: i32;
  /** A point that the rule starts at, if `x` is not `NONE`. */
  x: i32;
  y: i32;
  /** The type that the player chose for an action, or `NONE`. */
  chosen: i32;
  /** The location that the rule runs in, wherever `self` is, or `NONE`. */
  location: i32;
  /** Whether it lapses if the other is gone or dead by its turn, so that two hands cannot take one thing. */
  needsOther: bool;
}

const CAPACITY = Entities.table.capacity * 8 + 4096;
/** The spare record takes what does not fit, and what has no rule. */
const triggers = records<Trigger>(CAPACITY + 1);
let count = 0;
let taken = 0;

/** The caller may fill in more of the result. */
export function trigger(code: i32, self: i32, other: i32, amount: i32 = 0): Trigger {
  if (code == 0) return triggers[CAPACITY];
  const added = triggers[count];
  if (count < CAPACITY) count++;
  else reportFull(Reasons.rules);
  added.code = code;
  added.self = handleOf(self);
  added.other = handleOf(other);
  added.amount = amount;
  added.player = 0;
  added.x = added.chosen = added.location = NONE;
  added.needsOther = false;
  return added;
}

/** A rule for a player, who is a row or `NONE`. Their body is `self`. */
export function triggerFor(code: i32, player: i32): Trigger {
  const added = trigger(code, player == NONE ? NONE : slotOf(Players.body[player]), NONE);
  added.player = player + 1;
  return added;
}

export function hasTrigger(): bool {
  return taken < count;
}

export function takeTrigger(): Trigger {
  return triggers[taken++];
}

export function clearTriggers(): void {
  count = taken = 0;
}
