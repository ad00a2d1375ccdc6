import { ONE } from "../compiled.ts";
import { MAX_AMOUNT, MAX_RANGE_CELLS, MAX_STEP_CELLS } from "../limits.ts";
import type { Scope } from "../names.ts";
import { CERTAIN, constant, NOTHING, readsTarget, TARGET, type Code } from "../rules/code.ts";
import type { Site } from "../source/site.ts";
import type { Arithmetic, Unit, Value } from "./arithmetic.ts";
import { ExpressionCompiler } from "./expression.ts";
import { inverse, product, ratio, round, sum, type Ratio } from "./ratio.ts";
import { ExpressionError } from "./syntax.ts";

/** The least and the most that a constant may be, in whole numbers, cells or seconds. */
export type Bounds = readonly [least: number, most: number];

export const ANY: Bounds = [-(2 ** 31), 2 ** 31 - 1];
export const AMOUNT: Bounds = [0, MAX_AMOUNT];
export const RANGE: Bounds = [0, MAX_RANGE_CELLS];
/** A hundred days, which fits the kernel's deadlines at any tick rate. */
export const DURATION: Bounds = [0, 8_640_000];

const UNIT_NAMES = { number: "", length: " cells", time: " seconds" };
/** A room variable that content cannot name, which holds a value for one instruction. */
const CARRIER = "(carried)";
const ASSIGNMENT = /^\s*((?:entity\([^)]*\))?[^\s=+*/-]+)\s*([-+*/]?)=(?!=)(.*)$/s;

/** Reads the quantities written at sites into the kernel's units. It reports mistakes, and then gives zero. */
export class Quantities {
  constructor(private readonly scope: Scope) {}

  /** A constant. `fallback` is the text to use when nothing is written. */
  fixed(site: Site, unit: Unit, bounds: Bounds, fallback = "0"): number {
    const read = (value: Value, arithmetic: Arithmetic): number => {
      checkBounds(value, unit, bounds);
      return arithmetic.integer(arithmetic.inKernelUnits(value, unit), unit === "number");
    };
    return this.read(site, textOf(site) ?? fallback, unit, read) ?? 0;
  }

  /** A constant with no unit, in fixed point. */
  decimal(site: Site, bounds: Bounds, fallback = "0"): number {
    const read = (value: Value, arithmetic: Arithmetic): number => {
      checkBounds(value, "number", bounds);
      return arithmetic.integer(arithmetic.inKernelUnits(value, "length"), false);
    };
    return this.read(site, textOf(site) ?? fallback, "length", read) ?? 0;
  }

  /** Two constant lengths, added before any rounding. One that is wrong counts as zero. */
  sumOfLengths(one: Site, other: Site): number {
    const read = (value: Value, arithmetic: Arithmetic): Ratio => arithmetic.inKernelUnits(value, "length");
    const [first, second] = [one, other].map((site) => this.read(site, textOf(site), "length", read) ?? ratio(0));
    return round(sum(first, second));
  }

  /** A constant time of at least one tick. */
  period(site: Site, fallback: string): number {
    const ticks = this.fixed(site, "time", DURATION, fallback);
    if (ticks === 0) site.report("must be more than zero");
    return ticks;
  }

  /** A speed in cells a second, as a distance per tick. */
  step(site: Site, fallback?: string): number {
    return this.divided(site, this.scope.tickRate, MAX_STEP_CELLS, fallback);
  }

  /** Cells a second gained each second, as what a distance per tick gains in a tick. */
  acceleration(site: Site, fallback?: string): number {
    return this.divided(site, this.scope.tickRate ** 2, MAX_STEP_CELLS, fallback);
  }

  /** A multiple each second, as a fixed-point share of at most the whole each tick. */
  share(site: Site, fallback?: string): number {
    return this.divided(site, this.scope.tickRate, 1, fallback);
  }

  /** Degrees, as 65,536ths of a turn. */
  angle(site: Site): number {
    return Math.round(this.fixed(site, "length", [-360, 360]) / 360) & (ONE - 1);
  }

  /** An expression. Its bounds are checked only if it is constant. */
  code(site: Site, unit: Unit, bounds = ANY): Code {
    const read = (value: Value, arithmetic: Arithmetic): Code => {
      checkBounds(value, unit, bounds);
      return arithmetic.code(value, unit);
    };
    return this.read(site, textOf(site), unit, read) ?? NOTHING;
  }

  condition(site: Site): Code {
    return this.read(site, textOf(site), "number", (value, arithmetic) => arithmetic.truth(value)) ?? NOTHING;
  }

  /** An expression followed by "%", scaled so that 100% is `whole`. */
  percentage(site: Site, whole: number, bounds: Bounds): Code {
    const text = textOf(site)?.trim();
    if (text?.endsWith("%") === false) site.report('must end in "%", as in 25%');
    const read = (value: Value, arithmetic: Arithmetic): Code => {
      checkBounds(value, "number", bounds);
      if (value.code) return arithmetic.scaled(arithmetic.code(value, "number"), ratio(whole, 100));
      return constant(arithmetic.integer(product(arithmetic.inKernelUnits(value, "number"), ratio(whole, 100)), false));
    };
    return this.read(site, text?.slice(0, -1), "number", read) ?? NOTHING;
  }

  chance(site: Site): Code {
    return this.percentage(site, CERTAIN, [0, 100]);
  }

  /** A statement such as `room.score += 5`. */
  assignment(site: Site): Code {
    if (site.text === undefined) return NOTHING;
    const [, variable, operator, source] = ASSIGNMENT.exec(site.text) ?? [];
    if (!variable) site.report('must be an assignment, such as "room.score += 1"');
    const read = (value: Value): Code => value.code ?? NOTHING;
    const [opcode, first, second] = this.read(site, variable, "number", read) ?? NOTHING;
    const text = operator ? `${variable} ${operator} (${source})` : source;
    const value = this.read(site, text, "number", (result, arithmetic) => arithmetic.code(result, "number")) ?? NOTHING;
    if (opcode === "roomVariable") return ["setRoomVariable", first, value];
    if (opcode === "playerVariable") return ["setPlayerVariable", first, value];
    if (opcode === "locationVariable") return ["setLocationVariable", first, value];
    if (opcode === "entityVariable") return this.setEntityVariable(first, second, value);
    site.report(`"${variable}" is not a variable, so it cannot be set`);
    return NOTHING;
  }

  /** The kernel sets only the target's variables, and changing the target would change a value that reads it. */
  private setEntityVariable(subject: Code | number, variable: Code | number, value: Code): Code {
    if (subject === TARGET) return ["setEntityVariable", variable, value];
    if (!readsTarget(value)) return ["withSubject", subject, ["setEntityVariable", variable, value]];
    const carrier = this.scope.names.roomVariables.add(CARRIER);
    const set = this.setEntityVariable(subject, variable, ["roomVariable", carrier]);
    return ["list", ["setRoomVariable", carrier, value], set, ["setRoomVariable", carrier, NOTHING]];
  }

  /** A constant over `divisor`, in fixed point. The quotient may be at most `most`. */
  private divided(site: Site, divisor: number, most: number, fallback?: string): number {
    const read = (value: Value, arithmetic: Arithmetic): number => {
      checkBounds(value, "number", [0, most * divisor]);
      return arithmetic.integer(product(arithmetic.inKernelUnits(value, "length"), inverse(ratio(divisor))), false);
    };
    return this.read(site, textOf(site) ?? fallback, "length", read) ?? 0;
  }

  private read<Result>(
    site: Site,
    text: string | undefined,
    unit: Unit,
    finish: (value: Value, arithmetic: Arithmetic) => Result,
  ): Result | undefined {
    if (text === undefined) return undefined;
    const compiler = new ExpressionCompiler(this.scope, unit);
    try {
      return finish(compiler.compile(text), compiler.arithmetic);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      site.report(error.message);
      return undefined;
    }
  }
}

function textOf(site: Site): string | undefined {
  return site.text ?? site.flag?.toString();
}

function checkBounds({ exact }: Value, unit: Unit, [least, most]: Bounds): void {
  const value = exact ? Number(exact[0]) / Number(exact[1]) : least;
  if (!(value >= least && value <= most))
    throw new ExpressionError(`must be from ${least} to ${most}${UNIT_NAMES[unit]}`);
}
