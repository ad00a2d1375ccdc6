import jsep from "jsep";
import { MAX_EXPRESSION_LENGTH } from "../limits.ts";
import { parseDecimal, product, ratio, type Ratio } from "./ratio.ts";

/** A mistake in an expression. Whoever knows where the expression was written reports it. */
export class ExpressionError extends Error {}

export type Syntax = jsep.CoreExpression | Numeral;

export interface Numeral {
  readonly type: "Numeral";
  /** For a time, seconds. */
  readonly exact: Ratio;
  readonly isTime: boolean;
}

const NUMERAL = /((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,2})?)(?:\s*(ms|s|min)\b)?([\p{L}\d_]*)/uy;
const SECONDS: Readonly<Record<string, Ratio>> = { ms: ratio(1, 1000), s: ratio(1), min: ratio(60) };

jsep.addBinaryOp("or", 1);
jsep.addBinaryOp("and", 2);
jsep.addUnaryOp("not");
jsep.hooks.add("gobble-token", function readNumeral(found) {
  NUMERAL.lastIndex = this.index;
  const [text, digits, unit, rest] = NUMERAL.exec(this.expr) ?? [];
  if (text === undefined) return;
  if (rest) throw new ExpressionError(`"${text}" is not a number or a time; the units are ms, s and min`);
  this.index += text.length;
  const exact = product(parseDecimal(digits), SECONDS[unit] ?? ratio(1));
  found.node = { type: "Numeral", exact, isTime: Boolean(unit) };
});

export function parseExpression(text: string): Syntax {
  if (text.length > MAX_EXPRESSION_LENGTH) {
    throw new ExpressionError(`the limit is ${MAX_EXPRESSION_LENGTH} characters in an expression`);
  }
  const syntax = parse(text);
  if (syntax.type === "Compound") throw new ExpressionError(`"${text}" is not one value${hint(text)}`);
  return syntax;
}

function parse(text: string): Syntax {
  try {
    // jsep would take a no-break space, as text from a web page has, for a letter.
    return jsep(text.replace(/\s/g, " ")) as Syntax;
  } catch (error) {
    if (error instanceof ExpressionError) throw error;
    throw new ExpressionError(`cannot read "${text}": ${(error as Error).message}${hint(text)}`);
  }
}

function hint(text: string): string {
  if (text.split("(").length > text.split(")").length) return "; inside { } or [ ], text with a comma needs quotes";
  if (/[^=!<>]=[^=]/.test(text)) return '; to compare, write "=="';
  return /^\s*-?\d+,\d+\s*\w*$/.test(text) ? "; write a fraction with a point, and thousands with no separator" : "";
}
