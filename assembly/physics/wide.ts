// Products and quotients of numbers of any size. They are good to 30 bits, and stick at `HUGE` in place of overflowing.

const HUGE: i64 = 1 << 60;

function bitsBeyond31(value: i64): i64 {
  return max<i64>(0, 33 - clz(abs(value)));
}

function shiftedDown(value: i64, bits: i64): i64 {
  if (bits > 0) return bits > 62 ? 0 : ((value >> (bits - 1)) + 1) >> 1;
  if (value == 0) return 0;
  return clz(abs(value)) + bits >= 4 ? value << -bits : value < 0 ? -HUGE : HUGE;
}

/** `one` times `other`, less `bits` fraction bits. */
export function product(one: i64, other: i64, bits: i64): i64 {
  const oneLoses = bitsBeyond31(one);
  const otherLoses = bitsBeyond31(other);
  return shiftedDown((one >> oneLoses) * (other >> otherLoses), bits - oneLoses - otherLoses);
}

/** `value` over a positive divisor, with `bits` more fraction bits. */
export function quotient(value: i64, divisor: i64, bits: i64): i64 {
  const gains = max<i64>(0, clz(abs(value)) - 2);
  const loses = bitsBeyond31(divisor);
  return shiftedDown((value << gains) / max<i64>(1, divisor >> loses), gains + loses - bits);
}
