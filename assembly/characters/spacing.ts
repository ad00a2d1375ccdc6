// The hard limit on how near two movers come, whatever the steering wants and the walls do to it.
import { ONE, scale, UNIT_BITS } from "../maths/fixed";
import { along, Vector, vector } from "../maths/vector";
import { records } from "../memory/scratch";
import { Entities } from "../state/tables";
import { Met, Mover, movers } from "./movers";

/** What rounding can leave of an approach that has been deflected. */
const ROUNDING = ONE / 1024;

@final
@unmanaged
class Limit {
  one: i32;
  other: i32;
  /** How much nearer each of the two may come in this tick. */
  room: i32;
  towardsX: i16;
  towardsY: i16;
}

/** Only a pile needs more. The spare record takes what does not fit. */
const CAPACITY = Entities.table.capacity * 8 + 4096;
const limits = records<Limit>(CAPACITY + 1);
let limitCount = 0;

export function clearLimits(): void {
  limitCount = 0;
}

/** The limit is kept only if one of the two could go that far. */
export function keepRoom(one: i32, other: i32, towards: i32, room: i32): void {
  const limit = limits[limitCount];
  limit.one = one;
  limit.other = other;
  limit.room = room;
  limit.towardsX = <i16>towards;
  limit.towardsY = <i16>(towards >> 16);
  limitCount += i32(room < max(movers[one].step, movers[other].step)) & i32(limitCount < CAPACITY);
}

/** Takes from each move what would bring it too near a neighbour, so that it slips past. */
export function deflectMoves(): void {
  for (let index = 0; index < limitCount; index++) {
    const limit = limits[index];
    deflect(movers[limit.one], limit.towardsX, limit.towardsY, limit.room);
    deflect(movers[limit.other], -(<i32>limit.towardsX), -(<i32>limit.towardsY), limit.room);
  }
}

function deflect(mover: Mover, towardsX: i32, towardsY: i32, room: i32): void {
  const excess = max(0, along(mover.dx, mover.dy, vector(towardsX, towardsY)) - max(0, room - ROUNDING));
  mover.dx -= scale(excess, towardsX);
  mover.dy -= scale(excess, towardsY);
}

/** Shortens each move that still comes too near, because another deflection or a wall has turned it. */
export function shortenMoves(): void {
  for (let index = 0; index < limitCount; index++) {
    const limit = limits[index];
    shorten(movers[limit.one], vector(limit.towardsX, limit.towardsY), limit.room);
    shorten(movers[limit.other], vector(-(<i32>limit.towardsX), -(<i32>limit.towardsY)), limit.room);
  }
}

function shorten(mover: Mover, direction: Vector, room: i32): void {
  const approach = along(mover.dx, mover.dy, direction);
  if (approach <= room + ROUNDING / 8) return;
  const fraction = <i32>(((<i64>room) << UNIT_BITS) / approach);
  mover.dx = scale(mover.dx, fraction);
  mover.dy = scale(mover.dy, fraction);
  mover.met |= <u16>Met.Shortened;
}
