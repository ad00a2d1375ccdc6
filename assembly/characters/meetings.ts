// Lets pairs of movers react to each other, a batch at a time: each pair is measured, the reactions are worked out four pairs
// at once, and each is added to its mover. One loop that did all three had too many values for the registers.
import { heightBetween } from "../direct/body";
import { directionOf } from "../maths/angle";
import { clamp, scale, UNIT, UNIT_BITS } from "../maths/fixed";
import { along, unitOf, Vector, vector, xOf, yOf } from "../maths/vector";
import { Column } from "../memory/column";
import { goalCellOf } from "../navigation/routes";
import { Sorted } from "../space/neighbour-grid";
import { LOOK, Meetings, MOST_MEETINGS, SECOND, Sides, SLACK } from "./meeting-columns";
import { Met, Mover, movers, Stance } from "./movers";
import { workOutReactions } from "./reactions";
import { keepRoom } from "./spacing";

/** How hard a walker brakes for each quarter of a cell of overlap with one at rest at its own goal. */
const ARRIVE_BRAKE = (UNIT * 150) / 100;

export function meet(firsts: Column<i32>, seconds: Column<i32>, pairs: i32): void {
  for (let from = 0; from < pairs; from += MOST_MEETINGS) {
    const count = measure(firsts, seconds, from, min(pairs, from + MOST_MEETINGS));
    workOutReactions(count);
    applyReactions(count);
  }
}

/** Gives the number of pairs that are really near. Every pair is written, and the next overwrites one that is not. */
function measure(firsts: Column<i32>, seconds: Column<i32>, from: i32, end: i32): i32 {
  let row = 0;
  for (let pair = from; pair < end; pair++) {
    const index = firsts[pair];
    const otherIndex = seconds[pair];
    const one = movers[index];
    const other = movers[otherIndex];
    if ((one.met | other.met) & Met.Capsule && heightBetween(Sorted.slot[index], Sorted.slot[otherIndex]) > 0) continue;
    const dx = other.x - one.x;
    const dy = other.y - one.y;
    const direction = (dx | dy) == 0 ? anyDirection(index, otherIndex) : unitOf(dx, dy);
    const distance = along(dx, dy, direction);
    const gap = distance - one.radius - other.radius;
    Meetings.towards[row] = (xOf(direction) & 0xffff) | (yOf(direction) << 16);
    Meetings.distance[row] = distance;
    Meetings.gap[row] = gap;
    Meetings.share[row] = one.mass == other.mass ? UNIT / 2 : (<i32>other.mass * UNIT) / (<i32>one.mass + other.mass);
    inline.always(noteSide(row, index, one));
    inline.always(noteSide(row + SECOND, otherIndex, other));
    row += i32(gap < LOOK);
  }
  return row;
}

function noteSide(row: i32, index: i32, mover: Mover): void {
  Sides.mover[row] = index;
  Sides.heading[row] = mover.heading;
  Sides.flags[row] = mover.flags;
}

/** For two bodies on one spot. It differs between pairs, so that a pile opens out. */
function anyDirection(index: i32, other: i32): Vector {
  return directionOf(((index * 40503 + other) * 0x61c88647) >>> 16);
}

function applyReactions(count: i32): void {
  for (let row = 0; row < count; row++) {
    const index = Sides.mover[row];
    const otherIndex = Sides.mover[row + SECOND];
    const one = movers[index];
    const other = movers[otherIndex];
    const oncoming = Meetings.oncoming[row];
    const towards = Meetings.towards[row];
    inline.always(react(one, row, otherIndex, oncoming));
    inline.always(react(other, row + SECOND, index, oncoming));
    const room = Meetings.room[row];
    inline.always(keepRoom(index, otherIndex, towards, room));
    if (max(one.stance, other.stance) >= <u8>Stance.Arrived && Meetings.gap[row] < SLACK) bump(row);
  }
}

function react(mover: Mover, row: i32, otherIndex: i32, oncoming: i32): void {
  const sofar = mover.reaction;
  const reaction = Sides.reaction[row];
  mover.reaction = v128.shuffle<i32>(i32x4.add(sofar, reaction), i32x4.max_s(sofar, reaction), 0, 1, 2, 7);
  mover.met |= <u16>(Met.Somebody | (oncoming & Met.Oncoming));
  mover.oncoming = select(otherIndex, mover.oncoming, oncoming);
}

/** One of the two is at rest, or cannot move. */
function bump(row: i32): void {
  const index = Sides.mover[row];
  const otherIndex = Sides.mover[row + SECOND];
  const towards = vector(<i16>Meetings.towards[row], Meetings.towards[row] >> 16);
  const overlap = clamp(-Meetings.gap[row], 0, 4 * UNIT);
  bumpInto(index, otherIndex, along(movers[index].headingX, movers[index].headingY, towards), overlap);
  bumpInto(otherIndex, index, -along(movers[otherIndex].headingX, movers[otherIndex].headingY, towards), overlap);
}

function bumpInto(index: i32, otherIndex: i32, ahead: i32, overlap: i32): void {
  if (ahead <= 0) return;
  const mover = movers[index];
  const stance = <Stance>movers[otherIndex].stance;
  if (stance == Stance.Fixed) mover.met |= <u16>Met.Fixed;
  if (stance != Stance.Arrived || goalCellOf(Sorted.slot[index]) != goalCellOf(Sorted.slot[otherIndex])) return;
  mover.met |= <u16>Met.Arrived;
  mover.brake = max(mover.brake, scale((overlap * ahead) >> UNIT_BITS, ARRIVE_BRAKE));
}
