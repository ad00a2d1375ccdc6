// The names that an expression knows, and the instructions that they become.
import { PROGRESS_QUESTIONS } from "../../progress/questions.ts";
import type { PackNames } from "../names.ts";
import { SUBJECTS } from "../rules/code.ts";
import type { Unit } from "./arithmetic.ts";

type NamesKey = Exclude<keyof PackNames, "localTypes">;
type Definition = readonly [opcode: string, unit: Unit];

export const GLOBALS = new Map<string, Definition>([
  ["amount", ["amount", "number"]],
  ["clock", ["clock", "time"]],
  ["players", ["playerCount", "number"]],
]);

export const PROPERTIES = new Map<string, Definition>([
  ["exists", ["exists", "number"]],
  ["alive", ["alive", "number"]],
  ["health", ["health", "number"]],
  ["maxHealth", ["maxHealth", "number"]],
  ["idle", ["idle", "number"]],
  ["isEnemy", ["isEnemy", "number"]],
  ["isPlayer", ["isPlayer", "number"]],
  ["x", ["x", "length"]],
  ["y", ["y", "length"]],
  ["distance", ["distance", "length"]],
]);

/** Whether zones allow each of `DEEDS` where an entity stands. A pack's own variable of the same name wins. */
export const PERMISSIONS = ["mayFight", "mayBuild", "mayGrab"];

/** What is compared with an id. A pack's own variable of the same name wins. */
export const KINDS = new Map<string, readonly [opcode: string, names: NamesKey]>([
  ["type", ["isType", "types"]],
  ["faction", ["isFaction", "factions"]],
  ["zone", ["inZone", "zones"]],
  ["pose", ["isPose", "poses"]],
  ["location", ["isLocation", "locations"]],
]);

/** Functions of one id. `literal` is the instruction's second operand. */
export const QUESTIONS = new Map<string, { opcode: string; names: NamesKey; unit?: Unit; literal?: number }>([
  ["count", { opcode: "countType", names: "types" }],
  ["cooldown", { opcode: "cooldown", names: "actions", unit: "time" }],
  ["has", { opcode: "itemCount", names: "items" }],
  ["partyHas", { opcode: "partyCount", names: "items" }],
  ["sent", { opcode: "isSent", names: "messages" }],
  ["known", { opcode: "isProgress", names: "quests", literal: 0b11110 }],
  ["underway", { opcode: "isProgress", names: "quests", literal: 0b00110 }],
  ["done", { opcode: "isProgress", names: "quests", literal: 0b01000 }],
  ["failed", { opcode: "isProgress", names: "quests", literal: 0b10000 }],
  ...PROGRESS_QUESTIONS,
]);

/** The instructions that those names become. A bot has to be able to work out each. */
export const NAMED_OPCODES = [
  ...[...GLOBALS.values(), ...PROPERTIES.values(), ...KINDS.values()].map(([opcode]) => opcode),
  ...Array.from(QUESTIONS.values(), ({ opcode }) => opcode),
];

export const HOLDERS = ["room", "player", "location"];

/** What an entity has without declaring it, and so what no variable can be called. */
export const BUILT_IN_PROPERTIES = [...PROPERTIES.keys(), "type", "faction"];

export const ARITIES = new Map([
  ["min", 2],
  ["max", 2],
  ["random", 2],
  ["whole", 1],
  ...Array.from(QUESTIONS.keys(), (name) => [name, 1] as const),
]);

/** Every word that an expression can use without the pack declaring it. */
export function builtInWords(): string[] {
  const properties = [...PROPERTIES.keys(), ...PERMISSIONS, ...KINDS.keys(), "joints"].map((name) => `.${name}`);
  const calls = Array.from(ARITIES, ([name, arity]) => `${name}/${arity}`);
  return [...GLOBALS.keys(), "chosen", "mode", "entity/1", ...HOLDERS, ...SUBJECTS, ...properties, ...calls];
}
