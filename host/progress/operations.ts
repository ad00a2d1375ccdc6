// The steps that change a player's progress.
import { AMOUNT, type Bounds } from "../pack/expressions/quantities.ts";
import type { Operation } from "../pack/rules/operations.ts";
import { id, quantity } from "../pack/shapes.ts";
import { MAX_SCORE } from "./limits.ts";

type Table = "skills" | "stats" | "reputations";

const SIGNED: Bounds = [-MAX_SCORE, MAX_SCORE];

const adding = (opcode: string, table: Table, bounds: Bounds, summary: string): Operation => ({
  summary,
  value: id,
  keys: { amount: quantity.optional().describe("How much. 1 by default.") },
  compile: ({ names, quantities }, value, step) => [
    opcode,
    names[table].row(value),
    step.at("amount").given ? quantities.code(step.at("amount"), "number", bounds) : ["constant", 1],
  ],
});

export const PROGRESS_OPERATIONS: Readonly<Record<string, Operation>> = {
  xp: adding("gainXp", "skills", AMOUNT, "The player gains experience in this skill."),
  tally: adding("tally", "stats", SIGNED, "Adds to this stat of the player's. The amount may be negative."),
  repute: adding("repute", "reputations", SIGNED, "Adds to this reputation of the player's. It may fall below zero."),
  learn: {
    summary: "The player gets this unlock, whatever it needs or costs.",
    value: id,
    compile: ({ names }, value) => ["learn", names.unlocks.row(value)],
  },
};
