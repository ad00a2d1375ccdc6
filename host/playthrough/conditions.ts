// The pack's own expressions, with `entity(ID)` as one more subject.
import type jsep from "jsep";
import { evaluatorOf, type Viewpoint } from "../bots/conditions.ts";
import { ONE } from "../pack/compiled.ts";
import { varying, type Value } from "../pack/expressions/arithmetic.ts";
import { ExpressionCompiler } from "../pack/expressions/expression.ts";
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

/** Not an instruction of the kernel's: its operands are a placement, and code that reads it as the target. */
const OF_ENTITY = "ofEntity";
const TARGET: jsep.Identifier = { type: "Identifier", name: "target" };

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
  return evaluatorOf(bound(code, view))(view);
}

/** The code with a constant in place of each reading of a named entity. */
function bound(code: Code, view: Viewpoint): Code {
  const [opcode, ...operands] = code;
  if (opcode !== OF_ENTITY)
    return [opcode, ...operands.map((part) => (typeof part === "number" ? part : bound(part, view)))];
  const target = view.world.rowOfPlacement(operands[0] as number);
  return ["constant", evaluatorOf(operands[1] as Code)({ ...view, target })];
}

class ConditionCompiler extends ExpressionCompiler {
  /** By their text. */
  readonly readings = new Map<string, (view: Viewpoint) => string>();

  constructor(private readonly context: Scope) {
    super(context, "number");
  }

  protected override value(expression: Syntax | jsep.Expression): Value {
    const node = expression as Syntax;
    if (node.type === "BinaryExpression" && isKind(node.left)) return this.kindTestOf(node, node.left);
    if (node.type === "BinaryExpression" && node.left.type === "MemberExpression") {
      // The plus sign brings the member here, where the pack's compiler would look for a plain subject in it.
      return super.value({ ...node, left: { type: "UnaryExpression", operator: "+", argument: node.left } });
    }
    const value = node.type === "MemberExpression" ? this.about(node, (member) => member) : super.value(node);
    const [text, { code, unit }] = [textOf(node), value];
    const scale = { number: 1, length: ONE, time: this.context.tickRate }[unit];
    const read = (view: Viewpoint): string =>
      `${+(evaluate(code!, view) / scale).toFixed(3)}${unit === "time" ? "s" : ""}`;
    if (text && code && !text.startsWith("random(")) this.readings.set(text, read);
    return value;
  }

  private kindTestOf(test: jsep.BinaryExpression, member: jsep.MemberExpression): Value {
    const { types, factions } = this.context.names;
    const is = (name: string): Code | undefined =>
      this.about(member, (left) => ({ ...test, operator: "==", left, right: { type: "Identifier", name } })).code;
    const ids = textOf(member.property) === "type" ? types.ids : factions.ids;
    const value = this.about(member, (left) => ({ ...test, left }));
    this.readings.set(textOf(member) ?? "", (view) => ids.find((id) => evaluate(is(id)!, view)) ?? "nothing");
    return value;
  }

  /** Compiles what is built round a member, whose subject may be `entity(ID)`. */
  private about(member: jsep.MemberExpression, build: (member: jsep.MemberExpression) => jsep.Expression): Value {
    const subject = member.object as Syntax;
    if (subject.type !== "CallExpression" || textOf(subject.callee) !== "entity") return super.value(build(member));
    const { placements } = this.context.names;
    const id = subject.arguments.length === 1 ? textOf(subject.arguments[0]) : undefined;
    if (id === undefined) throw new ExpressionError("entity takes one authored id; one with a hyphen needs quotes");
    const row = placements.find(id);
    if (row === undefined) throw new ExpressionError(placements.missing(id));
    const value = super.value(build({ ...member, object: TARGET }));
    return value.code ? varying([OF_ENTITY, row, value.code], value.unit) : value;
  }
}

function isKind(expression: jsep.Expression): expression is jsep.MemberExpression {
  const node = expression as Syntax;
  if (node.type !== "MemberExpression" || ["room", "player"].includes(textOf(node.object) ?? "")) return false;
  return ["type", "faction"].includes(textOf(node.property) ?? "");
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
