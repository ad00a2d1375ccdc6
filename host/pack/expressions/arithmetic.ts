// The kernel has only integers: plain ones, lengths in fixed point and times in ticks. A value carries its unit, so
// that content can mix cells and seconds freely. Constants stay exact until they meet something that varies.
import { ONE } from "../compiled.ts";
import { constant, type Code } from "../rules/code.ts";
import { inverse, isWhole, product, ratio, round, sum, type Ratio } from "./ratio.ts";
import { ExpressionError } from "./syntax.ts";

export type Unit = "number" | "length" | "time";

/** `exact` is in cells or seconds, and `code` gives the kernel's units. */
export type Value = { readonly unit: Unit } & (
  { readonly exact: Ratio; readonly code?: undefined } | { readonly code: Code; readonly exact?: undefined }
);

const NOUNS = { number: "a plain number", length: "a length", time: "a time" };
const LARGEST = 2 ** 31 - 1;
/** A factor with a larger numerator is rounded, since multiplying first would soon overflow. */
const LARGEST_EXACT_FACTOR = 1n << 15n;

export function exactly(value: number): Value {
  return { unit: "number", exact: ratio(value) };
}

export function varying(code: Code, unit: Unit = "number"): Value {
  return { unit, code };
}

export class Arithmetic {
  constructor(
    private readonly tickRate: number,
    /** The unit of the whole expression, which is what a bare fraction in it is taken to have. */
    private readonly wanted: Unit,
  ) {}

  /** Code for a value in a unit. A plain number counts cells or seconds. */
  code(value: Value, unit: Unit): Code {
    if (value.code) return this.scaled(value.code, this.factor(value, unit));
    return constant(this.integer(this.inKernelUnits(value, unit), unit === "number"));
  }

  /** A constant in the kernel's units, before any rounding. */
  inKernelUnits(value: Value, unit: Unit): Ratio {
    if (!value.exact) throw new ExpressionError("must be a constant");
    this.factor(value, unit);
    return product(value.exact, this.scale(unit));
  }

  integer(exact: Ratio, mustBeWhole: boolean): number {
    if (mustBeWhole && !isWhole(exact)) {
      throw new ExpressionError('must be a whole number; for a share of a value, write it as "x * 3 / 2"');
    }
    if (Math.abs(round(exact)) > LARGEST) throw new ExpressionError("this is too large for 32 bits");
    return round(exact);
  }

  truth(value: Value): Code {
    return this.code(value, value.unit);
  }

  /** Two values in the one unit that suits both. */
  align(left: Value, right: Value): [left: Code, right: Code, unit: Unit] {
    const unit = this.commonUnit(left, right);
    return [this.code(left, unit), this.code(right, unit), unit];
  }

  /** Applies an instruction whose result has the unit of its operands. */
  combine(opcode: string, left: Value, right: Value): Value {
    const [a, b, unit] = this.align(left, right);
    return varying([opcode, a, b], unit);
  }

  add(left: Value, right: Value): Value {
    if (!left.exact || !right.exact) return this.combine("add", left, right);
    return { unit: this.statedUnit(left, right), exact: sum(left.exact, right.exact) };
  }

  subtract(left: Value, right: Value): Value {
    return right.exact ? this.add(left, this.multiply(right, exactly(-1))) : this.combine("subtract", left, right);
  }

  multiply(left: Value, right: Value): Value {
    if (left.unit !== "number" && right.unit !== "number") {
      throw new ExpressionError(`${NOUNS[left.unit]} cannot be multiplied by ${NOUNS[right.unit]}`);
    }
    const unit = this.statedUnit(left, right);
    if (left.exact) return right.exact ? { unit, exact: product(left.exact, right.exact) } : this.multiply(right, left);
    if (right.code) return varying(["multiply", left.code, right.code], unit);
    if (left.unit !== "number") return varying(this.scaled(left.code, right.exact), unit);
    const resultUnit = this.commonUnit(left, right);
    const factor = this.inKernelUnits(right, resultUnit);
    this.integer(factor, resultUnit === "number");
    return varying(this.scaled(left.code, factor), resultUnit);
  }

  divide(left: Value, right: Value): Value {
    if (right.exact?.[0] === 0n) throw new ExpressionError("this divides by zero");
    if (right.unit !== "number" && right.unit !== left.unit) {
      throw new ExpressionError(`${NOUNS[left.unit]} cannot be divided by ${NOUNS[right.unit]}`);
    }
    const unit = right.unit === "number" ? left.unit : "number";
    if (left.exact && right.exact) return { unit, exact: product(left.exact, inverse(right.exact)) };
    if (left.code && right.exact && unit !== "number")
      return varying(this.scaled(left.code, inverse(right.exact)), unit);
    return varying(["divide", this.code(left, left.unit), this.code(right, right.unit)], unit);
  }

  /** The whole cells or seconds in a value. */
  whole(value: Value): Value {
    if (value.exact) return { unit: "number", exact: ratio(value.exact[0] / value.exact[1]) };
    return varying(this.scaled(value.code, inverse(this.scale(value.unit))));
  }

  scaled(code: Code, factor: Ratio): Code {
    const [numerator, denominator] = factor;
    if (numerator > LARGEST_EXACT_FACTOR || numerator < -LARGEST_EXACT_FACTOR) {
      return ["multiply", code, constant(this.integer(factor, false))];
    }
    const multiplied: Code = numerator === 1n ? code : ["multiply", code, constant(Number(numerator))];
    return denominator === 1n ? multiplied : ["divide", multiplied, constant(this.integer(ratio(denominator), true))];
  }

  private scale(unit: Unit): Ratio {
    return ratio(unit === "length" ? ONE : unit === "time" ? this.tickRate : 1);
  }

  private factor(value: Value, unit: Unit): Ratio {
    if (value.unit === unit) return ratio(1);
    if (value.unit === "number") return this.scale(unit);
    const hint = unit === "number" ? "; whole(...) gives its cells or seconds" : "";
    throw new ExpressionError(`this is ${NOUNS[value.unit]}, and ${NOUNS[unit]} is needed${hint}`);
  }

  private statedUnit(left: Value, right: Value): Unit {
    if (left.unit !== "number" && right.unit !== "number" && left.unit !== right.unit) {
      throw new ExpressionError("this mixes a length and a time");
    }
    return left.unit === "number" ? right.unit : left.unit;
  }

  private commonUnit(left: Value, right: Value): Unit {
    const unit = this.statedUnit(left, right);
    const hasFraction = [left, right].some(({ exact }) => exact && !isWhole(exact));
    return unit === "number" && hasFraction ? this.wanted : unit;
  }
}
