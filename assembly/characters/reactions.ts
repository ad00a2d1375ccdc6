// How movers give way to each other. Pushing apart is not enough: opposing groups lock, and a crowd at one goal never
// rests. So walkers also dodge those who come towards them, to the right if dead ahead and with a right of way that settles
// a stand-off. They slow behind those in front, and step round those who stand.
//
// Every value here is that of four meetings, and every choice is a `pick`. The weights were found together, by searching
// over the layouts of test/assembly/characters/crowds.test.ts.
import { HAS_CAPSULES } from "../direct/body";
import { UNIT } from "../maths/fixed";
import { all, cosine, equals, Lanes, Mask, pick, positivePart, scale, times } from "../maths/lanes";
import { turnedLeft, xOf, yOf } from "../maths/lanes";
import { Column } from "../memory/column";
import { LOOK, Meetings, SECOND, Sides, SLACK } from "./meeting-columns";
import { Met, MET_SHIFT, Stance, STANCE_SHIFT } from "./movers";

/** How much of an overlap is undone in a tick. Much more, and a body among six others would overshoot. */
const STIFFNESS = (UNIT * 60) / 100;
/** Of two walkers who meet, only the one that gives way is pushed. */
const YIELDING_STIFFNESS = (UNIT * 150) / 100;
/** One at rest and one who passes hardly push each other, so that late comers do not sweep the early ones away. */
const PASSING_STIFFNESS = (UNIT * 10) / 100;
/** Headings whose cosine is below this are opposed. */
const ONCOMING = (UNIT * -12) / 100;
// How hard a walker veers, and how hard it brakes for each quarter of a cell of overlap.
const DODGE = (UNIT * 130) / 100;
const STEP_ROUND = (UNIT * 100) / 100;
const OVERTAKE = (UNIT * 20) / 100;
const YIELD_BRAKE = (UNIT * 110) / 100;
/** One who stands without having arrived is most often fighting, and those behind must wait their turn. */
const STANDER_BRAKE = 2 * UNIT;
const BRAKE = (UNIT * 55) / 100;

/** The lanes past the count hold old meetings, whose reactions nobody reads. */
export function workOutReactions(count: i32): void {
  for (let row = 0; row < count; row += 4) {
    const towards = four(Meetings.towards, row);
    const gap = four(Meetings.gap, row);
    const heading = four(Sides.heading, row);
    const otherHeading = four(Sides.heading, row + SECOND);
    const stance = stanceAt(row);
    const otherStance = stanceAt(row + SECOND);
    const oncoming = i32x4.lt_s(cosine(heading, otherHeading), all(ONCOMING));
    // This is `precedenceOf`: the sum of a heading's two parts.
    const yields = i32x4.lt_s(i32x4.extadd_pairwise_i16x8_s(heading), i32x4.extadd_pairwise_i16x8_s(otherHeading));
    v128.store(Meetings.oncoming.addressOf(row), oncoming);

    const fixed = equals(stance, Stance.Fixed);
    const otherFixed = equals(otherStance, Stance.Fixed);
    const distance = four(Meetings.distance, row);
    v128.store(Meetings.room.addressOf(row), inline.always(roomBetween(distance, gap, v128.or(fixed, otherFixed))));

    const whole = v128.and(i32x4.add(gap, all(SLACK / 2)), i32x4.lt_s(gap, all(-SLACK)));
    const share = pick(otherFixed, all(UNIT), v128.andnot(four(Meetings.share, row), fixed));
    const passing = isPassing(stance, otherStance);
    let push = scale(whole, times(share, stiffnessOf(passing, oncoming, yields)));
    let otherPush = scale(whole, times(i32x4.sub(all(UNIT), share), stiffnessOf(passing, oncoming, v128.not(yields))));
    if (HAS_CAPSULES) {
      // A capsule moves without minding others, so only undoing the whole overlap keeps it from running through them.
      const otherUnsteered = isUnsteered(row + SECOND);
      push = pick(isUnsteered(row), pick(otherUnsteered, scale(whole, share), i32x4.sub(whole, otherPush)), push);
      otherPush = pick(otherUnsteered, i32x4.sub(whole, push), otherPush);
    }

    const ahead = cosine(heading, towards);
    const otherAhead = i32x4.neg(cosine(otherHeading, towards));
    // Of two whose ways cross, only the one that is further behind slows, so they never wait for each other.
    const waits = pick(oncoming, yields, i32x4.gt_s(ahead, otherAhead));
    const onRight = i32x4.gt_s(cosine(heading, turnedLeft(towards)), all(0));
    const otherOnRight = i32x4.lt_s(cosine(otherHeading, turnedLeft(towards)), all(0));
    const dx = scale(push, xOf(towards));
    const dy = scale(push, yOf(towards));
    inline.always(react(row, dx, dy, gap, ahead, onRight, otherStance, oncoming, waits));
    const otherDx = i32x4.neg(scale(otherPush, xOf(towards)));
    const otherDy = i32x4.neg(scale(otherPush, yOf(towards)));
    inline.always(
      react(row + SECOND, otherDx, otherDy, gap, otherAhead, otherOnRight, stance, oncoming, v128.not(waits)),
    );
  }
}

function four(column: Column<i32>, row: i32): Lanes {
  return v128.load(column.addressOf(row));
}

function stanceAt(row: i32): Lanes {
  return v128.and(i32x4.shr_u(four(Sides.flags, row), STANCE_SHIFT), all(0xff));
}

function isUnsteered(row: i32): Mask {
  const isNoCapsule = equals(v128.and(four(Sides.flags, row), all(Met.Capsule << MET_SHIFT)), 0);
  return v128.andnot(
    v128.or(equals(stanceAt(row), Stance.Standing), equals(stanceAt(row), Stance.Arrived)),
    isNoCapsule,
  );
}

/** Whether one walks and the other has arrived. */
function isPassing(stance: Lanes, otherStance: Lanes): Mask {
  const oneWalks = equals(i32x4.min_s(stance, otherStance), Stance.Walking);
  return v128.and(oneWalks, equals(i32x4.max_s(stance, otherStance), Stance.Arrived));
}

function stiffnessOf(passing: Mask, oncoming: Mask, yields: Mask): Lanes {
  return pick(
    passing,
    all(PASSING_STIFFNESS),
    pick(oncoming, v128.and(yields, all(YIELDING_STIFFNESS)), all(STIFFNESS)),
  );
}

/**
 * However hard a crowd presses, two centres keep 7/32 of their touching distance, because neither takes more than half
 * of what is left above that. It is little enough for two to squeeze past on a bridge. A pile has no such distance yet.
 */
function roomBetween(distance: Lanes, gap: Lanes, withFixed: Mask): Lanes {
  const touching = i32x4.sub(distance, gap);
  const least = i32x4.shr_s(i32x4.sub(i32x4.shl(touching, 3), touching), 5);
  const half = i32x4.shr_s(positivePart(i32x4.sub(distance, least)), 1);
  const piled = i32x4.lt_s(distance, i32x4.shr_s(touching, 3));
  return pick(withFixed, positivePart(i32x4.add(gap, all(SLACK))), pick(piled, all(i32.MAX_VALUE), half));
}

/** For one side of each meeting. The other mover is `ahead` of it by that cosine, and perhaps `onRight`. */
function react(
  row: i32,
  dx: Lanes,
  dy: Lanes,
  gap: Lanes,
  ahead: Lanes,
  onRight: Mask,
  otherStance: Lanes,
  oncoming: Mask,
  waits: Mask,
): void {
  const inFront = positivePart(ahead);
  const walks = equals(otherStance, Stance.Walking);
  const near = i32x4.min_s(all(UNIT), i32x4.sub(all(LOOK), gap));
  const dodge = pick(oncoming, all(DODGE), pick(walks, v128.and(waits, all(OVERTAKE)), all(STEP_ROUND)));
  const veer = times(times(inFront, near), dodge);
  const overlap = i32x4.min_s(positivePart(i32x4.neg(gap)), all(4 * UNIT));
  const behindStander = v128.and(equals(otherStance, Stance.Standing), all(STANDER_BRAKE));
  const brake = pick(v128.and(waits, walks), pick(oncoming, all(YIELD_BRAKE), all(BRAKE)), behindStander);
  storeReactions(row, dx, dy, pick(onRight, i32x4.neg(veer), veer), times(times(overlap, inFront), brake));
}

/** Turns four fields of four reactions into four reactions of four fields. */
function storeReactions(row: i32, dx: Lanes, dy: Lanes, veer: Lanes, brake: Lanes): void {
  const lowPushes = v128.shuffle<i32>(dx, dy, 0, 4, 1, 5);
  const highPushes = v128.shuffle<i32>(dx, dy, 2, 6, 3, 7);
  const lowSteering = v128.shuffle<i32>(veer, brake, 0, 4, 1, 5);
  const highSteering = v128.shuffle<i32>(veer, brake, 2, 6, 3, 7);
  const first = Sides.reaction.addressOf(row);
  v128.store(first, v128.shuffle<i64>(lowPushes, lowSteering, 0, 2));
  v128.store(first, v128.shuffle<i64>(lowPushes, lowSteering, 1, 3), 16);
  v128.store(first, v128.shuffle<i64>(highPushes, highSteering, 0, 2), 32);
  v128.store(first, v128.shuffle<i64>(highPushes, highSteering, 1, 3), 48);
}
