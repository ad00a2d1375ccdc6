/**
 * An instruction and its operands, before it has a row in the `code` table. An operand that is a number is literal.
 * "list" is the one name that the kernel lacks: it runs its operands in turn.
 */
export type Code = readonly [opcode: string, ...operands: (Code | number)[]];

/** Does nothing, and its value is zero. */
export const NOTHING: Code = ["list"];

/** The entities that an instruction can name, in the kernel's order. */
export const SUBJECTS = ["target", "self", "other", "owner", "pursued", "body"] as const;
export type Subject = (typeof SUBJECTS)[number];
export const TARGET = SUBJECTS.indexOf("target");

/** A subject from this one up is a placement's entity, by row. */
export const FIRST_PLACEMENT = 16;

/** A chance is a number of these. */
export const CERTAIN = 1_000_000;

export function constant(value: number): Code {
  return ["constant", value];
}

export function constantValue(code: Code): number | undefined {
  return code[0] === "constant" ? (code[1] as number) : undefined;
}

/** True when every condition is, tested in order. With none, it is `NOTHING`, which filters take as "any". */
export function allOf(conditions: readonly Code[]): Code {
  return conditions.length === 0 ? NOTHING : conditions.reduce((left, right) => ["and", left, right]);
}

const ABOUT_A_SUBJECT = new Set([
  ...["entityVariable", "exists", "alive", "health", "maxHealth", "idle", "isEnemy", "isPlayer", "isType"],
  ...["isFaction", "inZone", "isAllowed", "isPose", "isLocation", "x", "y", "distance"],
]);

/** Whether an expression's value depends on which entity is the target. */
export function readsTarget([opcode, ...operands]: Code): boolean {
  if (ABOUT_A_SUBJECT.has(opcode)) return operands[0] === TARGET;
  return operands.some((operand) => typeof operand !== "number" && readsTarget(operand));
}
