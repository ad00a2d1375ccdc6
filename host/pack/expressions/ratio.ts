/** An exact fraction in its lowest terms. The denominator is positive. */
export type Ratio = readonly [numerator: bigint, denominator: bigint];

export function ratio(numerator: bigint | number, denominator: bigint | number = 1n): Ratio {
  const [top, bottom] = [BigInt(numerator), BigInt(denominator)];
  let [a, b] = [top < 0n ? -top : top, bottom < 0n ? -bottom : bottom];
  while (b !== 0n) [a, b] = [b, a % b];
  const divisor = bottom < 0n ? -a : a;
  return [top / divisor, bottom / divisor];
}

/** Reads unsigned digits with an optional point and exponent. */
export function parseDecimal(text: string): Ratio {
  const [digits, exponent = "0"] = text.split(/e/i);
  const [whole, fraction = ""] = digits.split(".");
  const shift = Number(exponent) - fraction.length;
  const power = 10n ** BigInt(Math.abs(shift));
  return shift < 0 ? ratio(BigInt(whole + fraction), power) : ratio(BigInt(whole + fraction) * power);
}

export function sum(a: Ratio, b: Ratio): Ratio {
  return ratio(a[0] * b[1] + b[0] * a[1], a[1] * b[1]);
}

export function product(a: Ratio, b: Ratio): Ratio {
  return ratio(a[0] * b[0], a[1] * b[1]);
}

export function inverse([numerator, denominator]: Ratio): Ratio {
  return ratio(denominator, numerator);
}

export function isWhole(value: Ratio): boolean {
  return value[1] === 1n;
}

/** To the nearest whole number, with halves going away from zero. What is not zero never becomes zero. */
export function round([numerator, denominator]: Ratio): number {
  const sign = numerator < 0n ? -1n : 1n;
  const nearest = (2n * sign * numerator + denominator) / (2n * denominator);
  return Number(sign * (nearest === 0n && numerator !== 0n ? 1n : nearest));
}
