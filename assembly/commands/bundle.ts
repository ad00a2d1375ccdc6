// A tick's commands, as the host wrote them: for each, its kind, its player, its count of words, and those words.
// Nothing in them is trusted.
import { CELL_BITS, MAX_COORDINATE } from "../maths/fixed";
import { Vector, vector } from "../maths/vector";
import { describe, What } from "../memory/manifest";
import { scratch, shared } from "../memory/scratch";
import { emit, Events, Reasons } from "../state/events";
import { NONE } from "../state/pool";
import { Players } from "../state/tables";

const MAX_BUNDLE_WORDS = 1 << 18;
const HEADER_WORDS = 3;
/** Commands carry positions in 64ths of a cell. */
const POSITION_SHIFT = CELL_BITS - 6;
export const AUTHORITY = 0;

const words = scratch<u32>(MAX_BUNDLE_WORDS);
shared().commands = words.address;

export function wordOfBuffer(index: i32): u32 {
  return words[index];
}

@final
@unmanaged
export class Command {
  kind: u32;
  /** A player's id, or `AUTHORITY`. */
  player: i32;
  count: i32;

  word(index: i32): u32 {
    return load<u32>(changetype<usize>(this) + <usize>(HEADER_WORDS + index) * 4);
  }

  /** The address of its first word. */
  get words(): usize {
    return changetype<usize>(this) + HEADER_WORDS * 4;
  }

  /** The position in two words. */
  point(index: i32): Vector {
    const most = <u32>(MAX_COORDINATE >> POSITION_SHIFT);
    return vector(min(this.word(index), most) << POSITION_SHIFT, min(this.word(index + 1), most) << POSITION_SHIFT);
  }
}

/** For each kind, its handler and the least words that it needs. */
const KINDS = memory.data(128 * 8, 4);
let kindCount: u32 = 0;

/** A handler gives the reason for refusing the command, or `Reasons.none`. */
export function command(name: string, leastWords: i32, handler: (command: Command) => i32): void {
  describe(What.Command, name);
  store<u32>(KINDS + kindCount * 8, handler.index);
  store<i32>(KINDS + kindCount * 8, leastWords, 4);
  kindCount++;
}

export function applyCommands(wordCount: i32): void {
  const end = min(wordCount, MAX_BUNDLE_WORDS);
  for (let at = 0; at < end;) {
    const whole = end - at >= HEADER_WORDS && words[at + 2] <= <u32>(end - at - HEADER_WORDS);
    if (!whole) return refuse(AUTHORITY, NONE, Reasons.malformed);
    const next = changetype<Command>(words.addressOf(at));
    refuse(next.player, NONE, apply(next));
    at += HEADER_WORDS + next.count;
  }
}

/** Reports a refusal, unless the reason is none. */
export function refuse(player: i32, slot: i32, reason: i32): void {
  if (reason == Reasons.none) return;
  const event = emit(Events.refused, slot);
  event.player = player;
  event.name = reason;
}

function apply(next: Command): i32 {
  if (next.kind >= kindCount || <u32>next.player > <u32>Players.table.capacity) return Reasons.malformed;
  if (next.count < load<i32>(KINDS + next.kind * 8, 4)) return Reasons.malformed;
  return call_indirect<i32>(load<u32>(KINDS + next.kind * 8), next);
}
