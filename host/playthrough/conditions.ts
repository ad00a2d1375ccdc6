// The pack's own expressions, which can say what they read when they fail.
import type jsep from "jsep";
import { evaluatorOf, type Viewpoint } from "../bots/conditions.ts";
import { ONE } from "../pack/compiled.ts";
import type { Value } from "../pack/expressions/arithmetic.ts";
import { ExpressionCompiler } from "../pack/expressions/expression.ts";
import { KINDS } from "../pack/expressions/vocabulary.ts";
import { ExpressionError, type Syntax } from "../pack/expressions/syntax.ts";
import type { Scope } from "../pack/names.ts";
import type { Code } from "../pack/rules/code.ts";
import type { Site } from "../pack/source/site.ts";

export interface Condition {
  readonly site: Site;
  holds(view: Viewpoint): boolean;
  /** Its text, and the value of all that it reads. */
  explain(view: Viewpoint): string;
}

/** Gives nothing for one that is wrong, which its site reports. */
export function compileCondition(scope: Scope, site: Site): Condition | undefined {
  const [compiler, text] = [new ConditionCompiler(scope), site.text ?? String(site.flag)];
  try {
    const code = compiler.arithmetic.truth(compiler.compile(text));
    const explain = (view: Viewpoint): string => {
      const readings = Array.from(compiler.readings, ([name, read]) => `${name} is ${read(view)}`);
      return readings.length > 0 ? `${text} (${readings.join(", ")})` : text;
    };
    return { site, holds: (view) => evaluate(code, view) !== 0, explain };
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    site.report(error.message);
    return undefined;
  }
}

function evaluate(code: Code, view: Viewpoint): number {
  return evaluatorOf(code)(view);
}

class ConditionCompiler extends ExpressionCompiler {
  /** By their text. */
  readonly readings = new Map<string, (view: Viewpoint) => string>();

  constructor(private readonly context: Scope) {
    super(context, "number");
  }

  protected override value(expression: Syntax | jsep.Expression): Value {
    const node = expression as Syntax;
    const value = super.value(node);
    const [text, { code, unit }] = [textOf(node), value];
    const scale = { number: 1, length: ONE, time: this.context.tickRate }[unit];
    const read = (view: Viewpoint): string =>
      `${+(evaluate(code!, view) / scale).toFixed(3)}${unit === "time" ? "s" : ""}`;
    if (text && code && !text.startsWith("random(")) this.readings.set(text, read);
    if (node.type === "BinaryExpression" && code) this.noteKind(textOf(node.left) ?? "", code);
    return value;
  }

  /** For a comparison with an id, reads which id it would hold for. */
  private noteKind(text: string, code: Code): void {
    const [opcode, subject] = code[0] === "not" ? (code[1] as Code) : code;
    const kind = KINDS.get(text.split(".").at(-1) ?? "");
    if (kind?.[0] !== opcode) return;
    const { ids } = this.context.names[kind[1]];
    this.readings.set(text, (view) => ids.find((_, row) => evaluate([opcode, subject, row], view)) ?? "nothing");
  }
}

/** For a name, and for members and calls that are made of names. */
function textOf(expression: jsep.Expression | Syntax): string | undefined {
  const node = expression as Syntax;
  if (node.type === "Identifier") return node.name;
  if (node.type === "Literal") return typeof node.value === "string" ? node.value : undefined;
  if (node.type !== "MemberExpression" && node.type !== "CallExpression") return undefined;
  const [head, ...rest] = (
    node.type === "CallExpression" ? [node.callee, ...node.arguments] : [node.object, node.property]
  ).map(textOf);
  if (head === undefined || rest.includes(undefined)) return undefined;
  return node.type === "CallExpression" ? `${head}(${rest.join(", ")})` : `${head}.${rest[0]}`;
}
