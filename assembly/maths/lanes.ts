// Fixed-point arithmetic on four 32-bit values at once. Each gives what its namesake in fixed.ts would.
// The compiler warns (AS112) that JavaScript cannot call these. It never does, so asconfig.json turns that off.
import { UNIT, UNIT_BITS } from "./fixed";

export type Lanes = v128;
/** All ones in the lanes where something is true. */
export type Mask = v128;

export function all(value: i32): Lanes {
  return i32x4.splat(value);
}

export function pick(mask: Mask, ifTrue: Lanes, ifFalse: Lanes): Lanes {
  return v128.bitselect(ifTrue, ifFalse, mask);
}

export function equals(values: Lanes, value: i32): Mask {
  return i32x4.eq(values, all(value));
}

export function positivePart(values: Lanes): Lanes {
  return i32x4.max_s(values, all(0));
}

/** For values that are not negative, and whose product fits in 32 bits. */
export function times(one: Lanes, other: Lanes): Lanes {
  return i32x4.shr_u(i32x4.mul(one, other), UNIT_BITS);
}

/** For any value. Its whole units and the rest are multiplied apart, so that neither overflows. */
export function scale(value: Lanes, fraction: Lanes): Lanes {
  const rest = i32x4.mul(v128.and(value, all(UNIT - 1)), fraction);
  return i32x4.add(i32x4.mul(i32x4.shr_s(value, UNIT_BITS), fraction), i32x4.shr_s(rest, UNIT_BITS));
}

// A direction takes one lane, with x in the low half and y in the high.

export function xOf(directions: Lanes): Lanes {
  return i32x4.shr_s(i32x4.shl(directions, 16), 16);
}

export function yOf(directions: Lanes): Lanes {
  return i32x4.shr_s(directions, 16);
}

export function cosine(one: Lanes, other: Lanes): Lanes {
  return i32x4.shr_s(i32x4.dot_i16x8_s(one, other), UNIT_BITS);
}

export function turnedLeft(directions: Lanes): Lanes {
  return v128.or(i32x4.shr_u(directions, 16), i32x4.neg(i32x4.shl(directions, 16)));
}
