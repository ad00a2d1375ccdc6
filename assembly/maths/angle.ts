// Angles have 65,536 to the turn, from +x towards +y. Their tables are computed at start-up, in integers.
import { UNIT, UNIT_BITS } from "./fixed";
import { Vector, vector, xOf, yOf } from "./vector";

export const TURN = 65536;
const QUARTER = TURN / 4;
const STEPS = 4096;
const STEP_ANGLE = TURN / STEPS;
/** One step in radians, with 30 fraction bits. */
const STEP_RADIANS: i64 = 1647099;

function taylorSine(step: i32): i32 {
  const radians = STEP_RADIANS * step;
  let term = radians;
  let sum = radians;
  for (let power = 3; power <= 11; power += 2) {
    term = -((((term * radians) >> 30) * radians) >> 30) / (power * (power - 1));
    sum += term;
  }
  return <i32>((sum + (1 << (29 - UNIT_BITS))) >> (30 - UNIT_BITS));
}

const SINES = memory.data(STEPS * 2, 2);
for (let step = 0; step <= STEPS / 4; step++) {
  const sine = taylorSine(step);
  store<i16>(SINES + step * 2, sine);
  store<i16>(SINES + (STEPS / 2 - step) * 2, sine);
  store<i16>(SINES + (STEPS / 2 + step) * 2, -sine);
  store<i16>(SINES + ((STEPS - step) % STEPS) * 2, -sine);
}

function sine(angle: i32): i32 {
  return load<i16>(SINES + ((angle & (TURN - 1)) >>> 4) * 2);
}

/** The angle whose sine is each 1,024th, as far as an eighth of a turn and a little more. */
const ARCSINE_SHIFT = UNIT_BITS - 10;
const ARCSINE_COUNT = 768;
const ARCSINES = memory.data(ARCSINE_COUNT * 2, 2);
for (let index = 0, angle = 0; index < ARCSINE_COUNT; index++) {
  while (sine(angle) < index << ARCSINE_SHIFT) angle += STEP_ANGLE;
  store<u16>(ARCSINES + index * 2, angle);
}

export function directionOf(angle: i32): Vector {
  return vector(sine(angle + QUARTER), sine(angle));
}

/** The angle of a direction whose length is `UNIT`. */
export function angleOf(direction: Vector): u16 {
  const x = abs(xOf(direction));
  const y = abs(yOf(direction));
  if (CHECKED) assert(min(x, y) < (UNIT * 3) / 4);
  const small = <i32>load<u16>(ARCSINES + (min(x, y) >> ARCSINE_SHIFT) * 2);
  // Directions are as good as random, so these are selects and not branches.
  const inQuarter = select(QUARTER - small, small, y > x);
  const inHalf = select(2 * QUARTER - inQuarter, inQuarter, xOf(direction) < 0);
  return <u16>select(-inHalf, inHalf, yOf(direction) < 0);
}
