// Turns all that a mover has met into the move that it wants.
import { directionOf, TURN } from "../maths/angle";
import { clamp, lengthSquared, scale, square, UNIT, UNIT_BITS } from "../maths/fixed";
import { stretch, unitOf, xOf, yOf } from "../maths/vector";
import { Sorted } from "../space/neighbour-grid";
import { Entities } from "../state/tables";
import { Met, movers, Stance } from "./movers";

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
