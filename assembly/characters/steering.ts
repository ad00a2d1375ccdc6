// How movers give way to each other. Pushing apart is not enough: opposing groups lock, and a crowd at one goal never
// rests. So walkers also dodge those who come towards them, to the right if dead ahead and with a right of way that settles
// a stand-off. They slow behind those in front, and step round those who stand.
//
// The weights were found together, by searching over the layouts of test/assembly/characters/crowds.test.ts.
import { heightBetween } from "../direct/body";
import { directionOf, TURN } from "../maths/angle";
import { clamp, lengthSquared, ONE, scale, square, UNIT, UNIT_BITS } from "../maths/fixed";
import { along, stretch, unitOf, Vector, xOf, yOf } from "../maths/vector";
import { goalCellOf } from "../navigation/routes";
import { Sorted } from "../space/neighbour-grid";
import { Entities } from "../state/tables";
import { Met, Mover, movers, precedenceOf, Stance } from "./movers";
import { keepRoom } from "./spacing";

/** The gap at which two bodies begin to mind each other. It is a quarter of a cell, and also a whole fraction. */
export const LOOK = UNIT;
/** Overlaps smaller than this are left alone, so that a crowd comes to rest. */
const SLACK = ONE / 32;
/** How much of an overlap is undone in a tick. Much more, and a body among six others would overshoot. */
const STIFFNESS = (UNIT * 60) / 100;
/** Of two walkers who meet, only the one that gives way is pushed. */
const YIELDING_STIFFNESS = (UNIT * 150) / 100;
/** One at rest and one who passes hardly push each other, so that late comers do not sweep the early ones away. */
const RESTING_STIFFNESS = (UNIT * 10) / 100;
const PASSING_STIFFNESS = (UNIT * 10) / 100;
/** Headings whose cosine is below this are opposed. */
const ONCOMING = (UNIT * -12) / 100;
// How hard a walker veers, and how hard it brakes for each quarter of a cell of overlap.
const DODGE = (UNIT * 130) / 100;
const STEP_ROUND = (UNIT * 100) / 100;
const OVERTAKE = (UNIT * 20) / 100;
const YIELD_BRAKE = (UNIT * 110) / 100;
const ARRIVE_BRAKE = (UNIT * 150) / 100;
/** One who stands without having arrived is most often fighting, and those behind must wait their turn. */
const STANDER_BRAKE = 2 * UNIT;
const BRAKE = (UNIT * 55) / 100;
const LEAST_PACE = (UNIT * 12) / 100;
/** A whole veer is an eighth of a turn. */
const MOST_VEER = (UNIT * 130) / 100;
/** How much of its last move a jostled body repeats. It lets a packed crowd open out like a spring, and not like tar. */
const MOMENTUM = (UNIT * 88) / 100;
export const DRIFT_UNIT = 16;

function times(one: i32, other: i32): i32 {
  return (one * other) >> UNIT_BITS;
}

function dot(x: i32, y: i32, otherX: i32, otherY: i32): i32 {
  return (x * otherX + y * otherY) >> UNIT_BITS;
}

/** Lets two movers react to each other. What happens in a moving crowd is chosen by selects, and not by branches. */
export function mind(index: i32, otherIndex: i32): void {
  const one = movers[index];
  const other = movers[otherIndex];
  const dx = other.x - one.x;
  const dy = other.y - one.y;
  const direction = (dx | dy) == 0 ? anyDirection(index, otherIndex) : unitOf(dx, dy);
  const distance = along(dx, dy, direction);
  const gap = distance - one.radius - other.radius;
  if (gap >= LOOK) return;
  const withCapsule = ((one.met | other.met) & Met.Capsule) != 0;
  if (withCapsule && heightBetween(Sorted.slot[index], Sorted.slot[otherIndex]) > 0) return;
  const towardsX = xOf(direction);
  const towardsY = yOf(direction);
  const oneAhead = dot(one.headingX, one.headingY, towardsX, towardsY);
  const otherAhead = -dot(other.headingX, other.headingY, towardsX, towardsY);
  const oneRight = dot(-(<i32>one.headingY), one.headingX, towardsX, towardsY);
  const otherRight = -dot(-(<i32>other.headingY), other.headingX, towardsX, towardsY);
  const oncoming = dot(one.headingX, one.headingY, other.headingX, other.headingY) < ONCOMING;
  const oneYields = precedenceOf(one) < precedenceOf(other);
  // Of two whose ways cross, only the one that is further behind slows, so they never wait for each other.
  const oneWaits = select(oneYields, oneAhead > otherAhead, oncoming);
  const near = min(UNIT, LOOK - gap);
  const overlap = clamp(-gap, 0, 4 * UNIT);
  react(one, other, otherIndex, oncoming, oneWaits, oneAhead, oneRight, near, overlap);
  react(other, one, index, oncoming, !oneWaits, otherAhead, otherRight, near, overlap);

  const push = select(gap + SLACK / 2, 0, gap < -SLACK);
  const share = shareOf(one, other);
  let onePush = scale(push, times(share, stiffnessFor(one, other, oncoming, oneYields)));
  let otherPush = scale(push, times(UNIT - share, stiffnessFor(other, one, oncoming, !oneYields)));
  if (withCapsule) {
    // A capsule moves without minding others, so only undoing the whole overlap keeps it from running through them.
    if (isUnsteered(one)) onePush = isUnsteered(other) ? scale(push, share) : push - otherPush;
    if (isUnsteered(other)) otherPush = push - onePush;
  }
  one.dx += scale(onePush, towardsX);
  one.dy += scale(onePush, towardsY);
  other.dx -= scale(otherPush, towardsX);
  other.dy -= scale(otherPush, towardsY);
  const fixed = max(one.stance, other.stance) == <u8>Stance.Fixed;
  keepRoom(index, otherIndex, direction, fixed ? max(0, gap + SLACK) : roomBetween(distance, distance - gap));
  if (max(one.stance, other.stance) >= <u8>Stance.Arrived && gap < SLACK) {
    bumpInto(index, otherIndex, oneAhead, overlap);
    bumpInto(otherIndex, index, otherAhead, overlap);
  }
}

function isUnsteered(mover: Mover): bool {
  return (mover.met & Met.Capsule) != 0 && mover.stance != <u8>Stance.Walking && mover.stance != <u8>Stance.Fixed;
}

function react(
  mover: Mover,
  other: Mover,
  otherIndex: i32,
  oncoming: bool,
  waits: bool,
  ahead: i32,
  toTheRight: i32,
  near: i32,
  overlap: i32,
): void {
  const walks = other.stance == <u8>Stance.Walking;
  const inFront = max(0, ahead);
  const weight = select(DODGE, select(select(OVERTAKE, 0, waits), STEP_ROUND, walks), oncoming);
  const veer = times(times(inFront, near), weight);
  mover.veer += select(-veer, veer, toTheRight > 0);
  const behindStander = select(STANDER_BRAKE, 0, other.stance == <u8>Stance.Standing);
  const brake = select(select(YIELD_BRAKE, BRAKE, oncoming), behindStander, (i32(waits) & i32(walks)) != 0);
  mover.brake = max(mover.brake, scale(times(overlap, inFront), brake));
  mover.met |= <u16>select(Met.Somebody | Met.Oncoming, Met.Somebody, oncoming);
  mover.oncoming = select(otherIndex, mover.oncoming, oncoming);
}

function stiffnessFor(mover: Mover, other: Mover, oncoming: bool, yields: bool): i32 {
  if (mover.stance == <u8>Stance.Arrived && other.stance == <u8>Stance.Walking) return RESTING_STIFFNESS;
  if (other.stance == <u8>Stance.Arrived && mover.stance == <u8>Stance.Walking) return PASSING_STIFFNESS;
  return select(select(YIELDING_STIFFNESS, 0, yields), STIFFNESS, oncoming);
}

/** The first one's share of getting the two apart. */
function shareOf(one: Mover, other: Mover): i32 {
  if (other.stance == <u8>Stance.Fixed) return UNIT;
  if (one.stance == <u8>Stance.Fixed) return 0;
  return one.mass == other.mass ? UNIT / 2 : (<i32>other.mass * UNIT) / (<i32>one.mass + other.mass);
}

/**
 * However hard a crowd presses, two centres keep 7/32 of their touching distance, because neither takes more than half
 * of what is left above that. It is little enough for two to squeeze past on a bridge. A pile has no such distance yet.
 */
function roomBetween(distance: i32, touching: i32): i32 {
  return distance < touching >> 3 ? i32.MAX_VALUE : max(0, distance - ((touching * 7) >> 5)) >> 1;
}

/** For two bodies on one spot. It differs between pairs, so that a pile opens out. */
function anyDirection(index: i32, other: i32): Vector {
  return directionOf(((index * 40503 + other) * 0x61c88647) >>> 16);
}

function bumpInto(index: i32, otherIndex: i32, ahead: i32, overlap: i32): void {
  if (ahead <= 0) return;
  const mover = movers[index];
  const stance = <Stance>movers[otherIndex].stance;
  if (stance == Stance.Fixed) mover.met |= <u16>Met.Fixed;
  if (stance != Stance.Arrived || goalCellOf(Sorted.slot[index]) != goalCellOf(Sorted.slot[otherIndex])) return;
  mover.met |= <u16>Met.Arrived;
  mover.brake = max(mover.brake, scale(times(overlap, ahead), ARRIVE_BRAKE));
}

/** Turns all that a mover has met into the move that it wants. */
export function decide(index: i32): void {
  const mover = movers[index];
  if (mover.met & Met.PressesOn) mover.dx = mover.dy = mover.veer = mover.brake = 0;
  let x = mover.dx;
  let y = mover.dy;
  if (mover.stance == <u8>Stance.Walking) {
    const turn = directionOf(times(clamp(mover.veer, -MOST_VEER, MOST_VEER), TURN / 8));
    const pace = select(-UNIT, max(UNIT - mover.brake, LEAST_PACE), (mover.met & Met.BacksOff) != 0);
    const stride = scale(min(mover.step, mover.left), pace);
    x += scale(stride, dot(mover.headingX, -(<i32>mover.headingY), xOf(turn), yOf(turn)));
    y += scale(stride, dot(mover.headingY, mover.headingX, xOf(turn), yOf(turn)));
  } else if ((x | y) != 0) {
    x += scale(<i32>Entities.driftX[Sorted.slot[index]] * DRIFT_UNIT, MOMENTUM);
    y += scale(<i32>Entities.driftY[Sorted.slot[index]] * DRIFT_UNIT, MOMENTUM);
  }
  // The margin lets a plain stride through, whose rounding may make it a hair too long.
  if (lengthSquared(x, y) > square(mover.step + (mover.step >> 8))) {
    const limited = stretch(unitOf(x, y), mover.step);
    x = xOf(limited);
    y = yOf(limited);
  }
  mover.dx = x;
  mover.dy = y;
}
