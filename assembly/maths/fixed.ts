// Lengths are in 65,536ths of a cell. Directions and fractions are in 16,384ths.

export const CELL_BITS = 16;
export const ONE = 1 << CELL_BITS;
export const HALF = ONE / 2;
export const MAX_COORDINATE = 2048 * ONE - 1;
export const UNIT_BITS = 14;
export const UNIT = 1 << UNIT_BITS;

export function clamp<T>(value: T, least: T, most: T): T {
  return min(max(value, least), most);
}

/** `value` times a fraction. */
export function scale(value: i32, fraction: i32): i32 {
  return <i32>((<i64>value * fraction) >> UNIT_BITS);
}

export function square(value: i32): i64 {
  return <i64>value * value;
}

export function lengthSquared(x: i32, y: i32): i64 {
  return square(x) + square(y);
}

/** Rounded down. It is exact and slow: the tick's loops use `unitOf`. */
export function squareRoot(value: i64): i32 {
  let root: i64 = 0;
  for (let bit = (<i64>1) << ((63 - clz(value | 1)) >> 1); bit > 0; bit >>= 1) {
    if ((root + bit) * (root + bit) <= value) root += bit;
  }
  return <i32>root;
}
