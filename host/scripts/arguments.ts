// Checks what a script passes.
import { idsOf, LIMBO, type KernelPack } from "../pack/compiled.ts";
import { suggest } from "../pack/source/suggest.ts";
import type { Fields, Value } from "./values.ts";

/** A script's mistake, which it is told of as a Lua error. */
export class ScriptError extends Error {}

const NOUNS = {
  choices: "choice",
  cutscenes: "cutscene",
  dialogues: "dialogue",
  entityVariables: "entity variable",
  functions: "function",
  hints: "hint",
  items: "item",
  locations: "location",
  locationVariables: "location variable",
  markers: "marker",
  messages: "message",
  placements: "placement",
  playerVariables: "player variable",
  poses: "pose",
  quests: "quest or objective",
  roomVariables: "room variable",
  signals: "event",
  types: "type",
  zones: "zone",
} as const;

export type Table = keyof typeof NOUNS;

function mistaken(what: string, expected: string, value: Value): ScriptError {
  const given = typeof value === "symbol" ? `a ${value.description}` : typeof value === "object" ? "a table" : value;
  const shown = typeof value === "string" ? `"${value}"` : String(given ?? "nil");
  return new ScriptError(`the ${what} must be ${expected}, and it is ${shown}`);
}

export function text(what: string, value: Value): string {
  if (typeof value !== "string") throw mistaken(what, "a string", value);
  return value;
}

export function number(what: string, value: Value): number {
  if (typeof value !== "number" || !Number.isFinite(value)) throw mistaken(what, "a number", value);
  return value;
}

export function whole(what: string, value: Value, least = -(2 ** 31)): number {
  if (typeof value === "number" && value === (value | 0) && value >= least) return value;
  throw mistaken(what, `a whole number from ${least} to ${2 ** 31 - 1}`, value);
}

export function fields(what: string, value: Value): Fields {
  if (typeof value !== "object") throw mistaken(what, "a table", value);
  return value as Fields;
}

export function oneOf(noun: string, choices: readonly string[], value: Value): string {
  const id = text(noun, value);
  if (id !== "" && id !== LIMBO && choices.includes(id)) return id;
  const named = choices.filter((choice) => choice !== "" && choice !== LIMBO);
  throw new ScriptError(`there is no ${noun} "${id}"${suggest(id, named)}`);
}

export function idIn(pack: KernelPack, table: Table, value: Value): string {
  return oneOf(NOUNS[table], idsOf(pack, table), value);
}

export function rowIn(pack: KernelPack, table: Table, value: Value): number {
  return idsOf(pack, table).indexOf(idIn(pack, table, value));
}
