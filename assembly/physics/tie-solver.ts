// One pass over a hinge or a rope. A hinge's five equations are solved together, or a long arm would make it give.
import { CELL_BITS, clamp } from "../maths/fixed";
import { NORMAL, NORMAL_BITS } from "../maths/triple";
import { FINE_BITS, RATE } from "./body";
import { Joints, MAX_IMPULSE } from "./state-tables";
import { End, Tie } from "./tie";
import { Joint } from "./units";
import { rounded, Vec, vec } from "./vec";
import { product, quotient } from "./wide";

/** In each substep an error shrinks by one part in 2^this, and an impulse fades by one in 2^that. */
const RECOVERY_BITS = 4;
const FADE_BITS = 4;
/** In cells, or radians, a second. */
const MOST_RECOVERY: i64 = 4 * NORMAL;

const span = vec();
const slip = vec();
const skew = vec();
const impulse = vec();
const torque = vec();
const tangentU = vec();
const tangentV = vec();
const lever = vec();
const response = vec();
const work = vec();

/** Five rows of five effects and the speed that is to be cancelled. */
const EQUATIONS = memory.data(5 * 6 * 8, 8);

function entry(row: i32, column: i32): i64 {
  return load<i64>(EQUATIONS + (row * 6 + column) * 8);
}

function setEntry(row: i32, column: i32, value: i64): void {
  store<i64>(EQUATIONS + (row * 6 + column) * 8, value);
}

/** Brings a tie up to where its bodies now are. */
export function followBodies(tie: Tie): void {
  tie.first.follow();
  tie.second.follow();
}

/** Applies what it gave in the last substep, as far as it still can the way that it now lies. */
export function warmTie(tie: Tie): void {
  if (tie.kind == Joint.Rope) {
    tie.readSpan(span).normalise();
    const pull = min<i64>(0, rounded(tie.impulse.dot(span)));
    tie.impulse.set(0, 0, 0).addScaled(span, pull);
  } else {
    tie.torque.addScaled(tie.first.pin, -rounded(tie.torque.dot(tie.first.pin)));
  }
  apply(tie, tie.impulse, tie.torque);
}

/** While it relaxes, a tie cancels speeds and leaves errors alone. */
export function solveTie(tie: Tie, relaxes: bool): void {
  const a = tie.first.body;
  const b = tie.second.body;
  slip.cross(a.spin, tie.first.arm, CELL_BITS).add(a.velocity);
  slip.subtract(work.cross(b.spin, tie.second.arm, CELL_BITS).add(b.velocity));
  tie.readSpan(span);
  if (tie.kind == Joint.Rope) solveRope(tie, relaxes);
  else solveHinge(tie, relaxes);
}

function apply(tie: Tie, linear: Vec, angular: Vec): void {
  applyTo(tie.first, linear, angular);
  applyTo(tie.second, linear, angular);
}

function applyTo(end: End, linear: Vec, angular: Vec): void {
  if (end.share != 0) end.body.pushAt(end.share, end.arm.x, end.arm.y, end.arm.z, linear, angular);
}

/** Moves a tie's impulses to what is wanted, and applies the difference. */
function settle(tie: Tie): void {
  impulse.limit(MAX_IMPULSE).subtract(tie.impulse);
  torque.limit(MAX_IMPULSE).subtract(tie.torque);
  tie.impulse.add(impulse);
  tie.torque.add(torque);
  apply(tie, impulse, torque);
}

/** The spin that an end's body gets from a unit impulse there. */
function respondAt(end: End, direction: Vec): Vec {
  return end.body.respond(abs(end.share), lever.cross(end.arm, direction, CELL_BITS), response);
}

function solveRope(tie: Tie, relaxes: bool): void {
  const stretch = span.length() - <i64>Joints.length[tie.joint] * (RATE << FINE_BITS);
  span.normalise();
  let effect: i64 = NORMAL;
  effect += rounded(work.cross(respondAt(tie.first, span), tie.first.arm, CELL_BITS).dot(span));
  effect += rounded(work.cross(respondAt(tie.second, span), tie.second.arm, CELL_BITS).dot(span));
  const bias = min(stretch, relaxes ? 0 : min(stretch >> RECOVERY_BITS, MOST_RECOVERY));
  const speed = rounded(slip.dot(span)) + bias;
  let pull = rounded(tie.impulse.dot(span)) - quotient(speed, max<i64>(effect, NORMAL), NORMAL_BITS);
  if (!relaxes && stretch > 0) pull -= pull >> FADE_BITS;
  impulse.set(0, 0, 0).addScaled(span, clamp<i64>(pull, -MAX_IMPULSE, 0));
  torque.set(0, 0, 0);
  settle(tie);
}

function solveHinge(tie: Tie, relaxes: bool): void {
  tangentU.squareTo(tie.first.pin);
  tangentV.cross(tie.first.pin, tangentU, NORMAL_BITS);
  skew.copy(tie.first.body.spin).subtract(tie.second.body.spin);
  if (!relaxes) {
    slip.add(span.set(span.x >> RECOVERY_BITS, span.y >> RECOVERY_BITS, span.z >> RECOVERY_BITS).limit(MOST_RECOVERY));
    work.cross(tie.second.pin, tie.first.pin, NORMAL_BITS);
    skew.addScaled(work, (<i64>RATE * NORMAL) >> RECOVERY_BITS);
  }
  writeEquations(tie);
  eliminate();
  impulse.set(entry(0, 5), entry(1, 5), entry(2, 5)).add(tie.impulse);
  torque.copy(tie.torque).addScaled(tangentU, entry(3, 5)).addScaled(tangentV, entry(4, 5));
  if (!relaxes) {
    impulse.addScaled(impulse, -(NORMAL >> FADE_BITS));
    torque.addScaled(torque, -(NORMAL >> FADE_BITS));
  }
  settle(tie);
}

function writeEquations(tie: Tie): void {
  for (let row = 0; row < 5; row++) {
    for (let column = 0; column < 5; column++) setEntry(row, column, row == column && row < 3 ? NORMAL : 0);
  }
  if (tie.first.share != 0) addEffects(tie.first);
  if (tie.second.share != 0) addEffects(tie.second);
  setEntry(0, 5, -slip.x);
  setEntry(1, 5, -slip.y);
  setEntry(2, 5, -slip.z);
  setEntry(3, 5, -rounded(skew.dot(tangentU)));
  setEntry(4, 5, -rounded(skew.dot(tangentV)));
}

/** Only the entries from the diagonal rightwards are used, since the rest mirror them. */
function addEffects(end: End): void {
  for (let row = 0; row < 5; row++) {
    if (row < 3) {
      respondAt(end, work.set(row == 0 ? NORMAL : 0, row == 1 ? NORMAL : 0, row == 2 ? NORMAL : 0));
      work.cross(response, end.arm, CELL_BITS);
      setEntry(row, 0, entry(row, 0) + work.x);
      setEntry(row, 1, entry(row, 1) + work.y);
      setEntry(row, 2, entry(row, 2) + work.z);
    } else {
      end.body.respond(abs(end.share), row == 3 ? tangentU : tangentV, response);
    }
    setEntry(row, 3, entry(row, 3) + spinAlong(tangentU));
    setEntry(row, 4, entry(row, 4) + spinAlong(tangentV));
  }
}

function spinAlong(direction: Vec): i64 {
  return times(response.x, direction.x) + times(response.y, direction.y) + times(response.z, direction.z);
}

function times(one: i64, other: i64): i64 {
  return product(one, other, NORMAL_BITS);
}

/** Gaussian elimination, which leaves the answers in the last column. */
function eliminate(): void {
  // A little more on the diagonal outweighs rounding, which could otherwise make a pivot negative.
  for (let row = 0; row < 5; row++) setEntry(row, row, entry(row, row) + (entry(row, row) >> 14) + 16);
  for (let pivot = 0; pivot < 4; pivot++) {
    for (let row = pivot + 1; row < 5; row++) {
      const factor = quotient(entry(pivot, row), entry(pivot, pivot), NORMAL_BITS);
      for (let column = row; column < 6; column++) {
        setEntry(row, column, entry(row, column) - times(factor, entry(pivot, column)));
      }
    }
  }
  for (let row = 4; row >= 0; row--) {
    let rest = entry(row, 5);
    for (let column = row + 1; column < 5; column++) rest -= times(entry(row, column), entry(column, 5));
    setEntry(row, 5, clamp<i64>(quotient(rest, entry(row, row), NORMAL_BITS), -MAX_IMPULSE, MAX_IMPULSE));
  }
}
