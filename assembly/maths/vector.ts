import { lengthSquared, scale, squareRoot, UNIT_BITS } from "./fixed";

/** Two 32-bit values in one register, so that a function can return both. */
export type Vector = i64;

export function vector(x: i32, y: i32): Vector {
  return ((<i64>y) << 32) | (<i64>(<u32>x));
}

export function xOf(value: Vector): i32 {
  return <i32>value;
}

export function yOf(value: Vector): i32 {
  return <i32>(value >> 32);
}

/** 2^20 / sqrt(2m + 1), for each eleven-bit mantissa m. */
const INVERSE_ROOTS = memory.data(2048 * 2, 2);
for (let mantissa = 512; mantissa < 2048; mantissa++) {
  store<u16>(INVERSE_ROOTS + mantissa * 2, squareRoot(((<i64>1) << 40) / (2 * mantissa + 1)));
}

/** The direction of an offset, to one part in 2,000. It is zero for no offset. */
export function unitOf(x: i32, y: i32): Vector {
  const squared = (<u64>lengthSquared(x, y)) | 1;
  const halfShift = clz(squared) >> 1;
  const inverse = <i64>load<u16>(INVERSE_ROOTS + <usize>((squared << (halfShift * 2)) >> 53) * 2);
  return vector(<i32>((inverse * x) >> (32 - halfShift)), <i32>((inverse * y) >> (32 - halfShift)));
}

/** How far an offset goes in a direction. */
export function along(x: i32, y: i32, direction: Vector): i32 {
  return <i32>((<i64>x * xOf(direction) + <i64>y * yOf(direction)) >> UNIT_BITS);
}

export function lengthOf(x: i32, y: i32): i32 {
  return along(x, y, unitOf(x, y));
}

export function stretch(direction: Vector, length: i32): Vector {
  return vector(scale(length, xOf(direction)), scale(length, yOf(direction)));
}
