import type jsep from "jsep";
import type { Names, Scope } from "../names.ts";
import { FIRST_PLACEMENT, SUBJECTS, type Code, type Subject } from "../rules/code.ts";
import { suggest } from "../source/suggest.ts";
import { Arithmetic, exactly, varying, type Unit, type Value } from "./arithmetic.ts";
import { ExpressionError, parseExpression, type Syntax } from "./syntax.ts";
import {
  ARITIES,
  BUILT_IN_PROPERTIES,
  GLOBALS,
  HOLDERS,
  KINDS,
  PERMISSIONS,
  PROPERTIES,
  QUESTIONS,
} from "./vocabulary.ts";

/** Compiles the text of expressions. Every method throws an `ExpressionError` at the first mistake. */
export class ExpressionCompiler {
  readonly arithmetic: Arithmetic;

  constructor(
    private readonly scope: Scope,
    wanted: Unit,
  ) {
    this.arithmetic = new Arithmetic(scope.tickRate, wanted);
  }

  compile(text: string): Value {
    return this.value(parseExpression(text));
  }

  protected value(expression: Syntax | jsep.Expression): Value {
    const node = expression as Syntax;
    switch (node.type) {
      case "Numeral":
        return { unit: node.isTime ? "time" : "number", exact: node.exact };
      case "Literal":
        if (typeof node.value === "boolean") return exactly(Number(node.value));
        throw new ExpressionError(`${node.raw} is not a number`);
      case "Identifier":
        return this.global(node.name);
      case "MemberExpression":
        return this.member(node);
      case "CallExpression":
        return this.call(nameOf(node.callee), node.arguments);
      case "UnaryExpression":
        return this.unary(node.operator, this.value(node.argument));
      case "BinaryExpression":
        return this.kindTest(node) ?? this.binary(node.operator, this.value(node.left), this.value(node.right));
      case "ConditionalExpression": {
        const [then, otherwise, unit] = this.arithmetic.align(this.value(node.consequent), this.value(node.alternate));
        return varying(["if", this.arithmetic.truth(this.value(node.test)), then, otherwise], unit);
      }
      default:
        throw new ExpressionError("expected a number, a variable or a calculation");
    }
  }

  private global(name: string): Value {
    const definition = GLOBALS.get(name);
    if (definition) return varying([definition[0]], definition[1]);
    const { roomVariables, playerVariables, entityVariables } = this.scope.names;
    const qualified = [
      ...roomVariables.ids.map((id) => `room.${id}`),
      ...playerVariables.ids.map((id) => `player.${id}`),
      ...this.scope.names.locationVariables.ids.map((id) => `location.${id}`),
      ...[...PROPERTIES.keys(), ...entityVariables.ids].map((id) => `self.${id}`),
    ];
    const meant = qualified.find((choice) => choice.endsWith(`.${name}`));
    throw new ExpressionError(`"${name}" has no value${suggest(meant ?? name, [...GLOBALS.keys(), ...qualified])}`);
  }

  private member(node: jsep.MemberExpression): Value {
    const [holder, name] = memberNames(node);
    const { roomVariables, playerVariables, locationVariables, entityVariables } = this.scope.names;
    if (holder === "location") return varying(["locationVariable", rowOf(locationVariables, name)]);
    if (holder === "room") return varying(["roomVariable", rowOf(roomVariables, name)]);
    if (holder === "player") return varying(["playerVariable", rowOf(playerVariables, name)]);
    const [subject, property, variable] = [this.subject(node), PROPERTIES.get(name), entityVariables.find(name)];
    if (property) return varying([property[0], subject], property[1]);
    if (variable !== undefined) return varying(["entityVariable", subject, variable]);
    if (PERMISSIONS.includes(name)) return varying(["isAllowed", subject, PERMISSIONS.indexOf(name)]);
    if (name === "joints") return varying(["joints", subject]);
    if (KINDS.has(name)) throw new ExpressionError(`write "${holder}.${name} == some id"`);
    const choices = [...BUILT_IN_PROPERTIES, ...PERMISSIONS, "joints", ...entityVariables.ids];
    throw new ExpressionError(`an entity has no "${name}"${suggest(name, choices)}`);
  }

  /** Compiles `other.type == ghoul` and the like. */
  private kindTest({ operator, left, right }: jsep.BinaryExpression): Value | undefined {
    const test = operator === "==" || operator === "!=" ? this.comparedWithId(left as Syntax, right) : undefined;
    return test && varying(operator === "==" ? test : ["not", test]);
  }

  private comparedWithId(left: Syntax, right: jsep.Expression): Code | undefined {
    const { names } = this.scope;
    if (left.type === "Identifier" && left.name === "chosen") return ["isChosen", rowOf(names.types, nameOf(right))];
    if (left.type === "Identifier" && left.name === "mode") return ["isMode", rowOf(names.modes, nameOf(right))];
    if (left.type !== "MemberExpression") return undefined;
    const [holder, name] = memberNames(left);
    const kind = KINDS.get(name);
    if (!kind || HOLDERS.includes(holder) || names.entityVariables.find(name) !== undefined) return undefined;
    return [kind[0], this.subject(left), rowOf(names[kind[1]], nameOf(right))];
  }

  /** The entity before a member's dot. */
  private subject(member: jsep.MemberExpression): number {
    const [holder] = memberNames(member);
    if (member.object.type !== "CallExpression") return subjectOf(holder);
    const { arguments: ids } = member.object as jsep.CallExpression;
    if (holder !== "entity" || ids.length !== 1)
      throw new ExpressionError("an entity is named as in entity(gate).health");
    return FIRST_PLACEMENT + rowOf(this.scope.names.placements, nameOf(ids[0]));
  }

  private call(name: string, operands: readonly jsep.Expression[]): Value {
    const arity = ARITIES.get(name);
    if (!arity) throw new ExpressionError(`there is no function "${name}"${suggest(name, [...ARITIES.keys()])}`);
    if (operands.length !== arity)
      throw new ExpressionError(`${name} takes ${arity === 1 ? "one value" : "two values"}`);
    const question = QUESTIONS.get(name);
    if (question) {
      const row = rowOf(this.scope.names[question.names], pathOf(operands[0]));
      return varying([question.opcode, row, question.literal ?? 0], question.unit);
    }
    const [first, second] = operands.map((operand) => this.value(operand));
    if (name === "whole") return this.arithmetic.whole(first);
    return this.arithmetic.combine(name, first, second);
  }

  private unary(operator: string, operand: Value): Value {
    if (operator === "not" || operator === "!") return varying(["not", this.arithmetic.truth(operand)]);
    if (operator === "-") return this.arithmetic.multiply(operand, exactly(-1));
    if (operator === "+") return operand;
    throw new ExpressionError(`there is no operator "${operator}"`);
  }

  private binary(operator: string, left: Value, right: Value): Value {
    const { arithmetic } = this;
    switch (operator) {
      case "+":
        return arithmetic.add(left, right);
      case "-":
        return arithmetic.subtract(left, right);
      case "*":
        return arithmetic.multiply(left, right);
      case "/":
        return arithmetic.divide(left, right);
      case "%":
        if (right.exact?.[0] === 0n) throw new ExpressionError("this divides by zero");
        return arithmetic.combine("remainder", left, right);
      case "and":
      case "&&":
        return varying(["and", arithmetic.truth(left), arithmetic.truth(right)]);
      case "or":
      case "||":
        return varying(["or", arithmetic.truth(left), arithmetic.truth(right)]);
      default: {
        const [a, b] = arithmetic.align(left, right);
        return varying(comparison(operator, a, b));
      }
    }
  }
}

function comparison(operator: string, left: Code, right: Code): Code {
  if (operator === "==") return ["equal", left, right];
  if (operator === "!=") return ["not", ["equal", left, right]];
  if (operator === "<") return ["less", left, right];
  if (operator === "<=") return ["lessOrEqual", left, right];
  if (operator === ">") return ["less", right, left];
  if (operator === ">=") return ["lessOrEqual", right, left];
  throw new ExpressionError(`there is no operator "${operator}"`);
}

function memberNames(node: jsep.MemberExpression): [holder: string, name: string] {
  if (node.computed) throw new ExpressionError('write a variable with a dot, as in "room.score"');
  const holder = node.object.type === "CallExpression" ? (node.object as jsep.CallExpression).callee : node.object;
  return [nameOf(holder), nameOf(node.property)];
}

/** An id, or a part of one as in `quest.objective`. */
function pathOf(expression: jsep.Expression): string {
  return expression.type === "MemberExpression"
    ? memberNames(expression as jsep.MemberExpression).join(".")
    : nameOf(expression);
}

function nameOf(expression: jsep.Expression): string {
  const node = expression as Syntax;
  if (node.type === "Identifier") return node.name;
  if (node.type === "Literal" && typeof node.value === "string") return node.value;
  throw new ExpressionError("expected a name here; an id with a hyphen needs quotes, as in 'big-rat'");
}

function subjectOf(name: string): number {
  if (SUBJECTS.includes(name as Subject)) return SUBJECTS.indexOf(name as Subject);
  throw new ExpressionError(`there is no "${name}"${suggest(name, [...SUBJECTS, ...HOLDERS])}`);
}

function rowOf(names: Names, id: string): number {
  const row = names.find(id);
  if (row === undefined) throw new ExpressionError(names.missing(id));
  return row;
}
