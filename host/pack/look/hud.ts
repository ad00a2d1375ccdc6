import { z } from "zod";
import { PLACEHOLDER } from "./meaning.ts";
import { byId, color, id, label, oneOrMore, sentence, whole, type Path, type Reference } from "./values.ts";

/** A whole number, or the name of a variable such as `room.lives`. */
export type Operand = number | string;

export interface Comparisons {
  readonly above?: Operand;
  readonly below?: Operand;
  readonly atLeast?: Operand;
  readonly atMost?: Operand;
  readonly not?: Operand;
}

/** Holds when every variable, such as `room.phase`, has one of its listed values or passes all of its comparisons. */
export type Condition = Readonly<Record<string, readonly number[] | Comparisons>>;

/** Begins the name of a variable of the selected entity. */
const SELECTED = "selected.";

export interface Counter {
  readonly label: string;
  readonly text: string;
  readonly when: Condition;
}

/** It has either an `entity`, whose health it shows, or a `value` and a `max`. */
export interface Bar {
  readonly label: string;
  readonly entity?: string;
  readonly value?: string;
  readonly max?: Operand;
  readonly color: string;
  readonly when: Condition;
}

export interface Banner {
  readonly title: string;
  readonly text: string;
  readonly color: string;
  /** With a signal it shows for a moment. Without one it stays while `when` holds. */
  readonly signal?: string;
  readonly when: Condition;
}

export interface ActionButton {
  readonly label: string;
  readonly hint?: string;
  readonly key?: string;
  /** For an action with a choice of types, each of which has a button. */
  readonly types?: Readonly<Record<string, { readonly key?: string; readonly hint?: string }>>;
  /** The types that it is offered for, and aimed at, while one is selected. */
  readonly selected?: readonly string[];
  readonly when: Condition;
}

export interface Hud {
  readonly counters: readonly Counter[];
  readonly bars: readonly Bar[];
  readonly banners: readonly Banner[];
  readonly actions: Readonly<Record<string, ActionButton>>;
  readonly selection: readonly (Counter & { readonly types?: readonly string[] })[];
  /** Player variables by column heading. The first ranks the players. */
  readonly scoreboard: readonly { readonly label: string; readonly variable: string }[];
  readonly help: readonly string[];
  /** Markers at which a player can leave for another location. */
  readonly exits?: readonly { readonly at: string; readonly to: string }[];
}

const number = whole(-(2 ** 31), 2 ** 31 - 1);
const VARIABLE_HINT = "expected a variable, such as room.lives or player.gold";
const variable = z
  .string(VARIABLE_HINT)
  .max(80)
  .regex(/^(room|player|selected)\./, VARIABLE_HINT);
const operand = z.union([number, variable], "expected a whole number, or a variable such as room.lives");

const comparisons = z.strictObject({
  above: operand.optional().describe("It must be more than this number or variable."),
  below: operand.optional().describe("It must be less than this number or variable."),
  atLeast: operand.optional().describe("It must be this number or variable, or more."),
  atMost: operand.optional().describe("It must be this number or variable, or less."),
  not: operand.optional().describe("It must differ from this number or variable."),
});

const test = z.union(
  [number.transform((value) => [value]), z.array(number).min(1).max(16), comparisons],
  "expected a whole number, a list of them, or comparisons such as { atLeast: 5 }",
);
const when = byId(test, 8)
  .default({})
  .describe("It shows only while each of these variables has a listed value, or passes its comparisons.");
const key = z
  .string()
  .regex(/^([a-z0-9]|space|enter)$/, "expected a lower-case letter, a digit, space or enter")
  .optional()
  .describe("Its shortcut: a lower-case letter, a digit in quotes, `space` or `enter`.");
const hint = sentence.optional().describe("A sentence about it, shown on hovering and while aiming.");
const accent = color.default("#ffd27a").describe("Its colour.");
const named = label.describe("What it is called.");
const types = oneOrMore(id, 64).optional();

const counter = z.strictObject({
  label: named,
  text: sentence.describe("What it shows. `{room.NAME}`, `{player.NAME}` and `{selected.NAME}` stand for variables."),
  when,
});

const bar = z
  .strictObject({
    label: named,
    entity: id.optional().describe("The placement whose health it shows."),
    value: variable.optional().describe("The variable that it shows, in place of an entity's health."),
    max: operand.optional().describe("The number or variable at which `value` fills it."),
    color: accent,
    when,
  })
  .refine(
    ({ entity, value, max }) => (entity ? !value && max === undefined : value && max !== undefined),
    'a bar needs either "entity", or "value" and "max"',
  );

const banner = z.strictObject({
  title: label.describe("Its heading, which can show variables."),
  text: sentence.default("").describe("The line below the heading, which can show variables."),
  color: accent,
  signal: id.optional().describe("The `event` of a rule, after which it shows for about three seconds."),
  when,
});

const button = z.strictObject({
  label: named,
  hint,
  key,
  types: byId(z.strictObject({ key, hint }), 64)
    .optional()
    .describe("For an action with a choice of types, the shortcut and hint of each type's button."),
  selected: types.describe("It is offered only while one entity of these types is selected, and is aimed at that."),
  when,
});

const exit = z.strictObject({
  at: id.describe("The marker at which a player leaves."),
  to: id.describe("The location that they reach from there."),
});

function upTo<T extends z.ZodType>(most: number, item: T): z.ZodDefault<z.ZodArray<T>> {
  return z.array(item).max(most).default([]);
}

export const hud = z.strictObject({
  counters: upTo(8, counter).describe("Figures at the top of the screen."),
  bars: upTo(4, bar).describe("Bars at the top of the screen."),
  banners: upTo(32, banner).describe("Announcements. The first that is due is shown."),
  actions: byId(button, 64).default({}).describe("The buttons of actions, by action id."),
  selection: upTo(
    32,
    counter.extend({ types: types.describe("The types that it shows for. All by default.") }),
  ).describe("Figures about the selected entity."),
  scoreboard: upTo(
    4,
    z.strictObject({ label: named, variable: id.describe("A player variable, without `player.`.") }),
  ).describe("The columns of the list of players. The first ranks them."),
  help: upTo(8, sentence).describe("Sentences for the menu. The first also shows as the game starts."),
  exits: z.array(exit).max(256).optional().describe("Where to lead a player whose objective is in another location."),
});

export function* hudReferences(hud: Hud): Generator<Reference> {
  for (const [index, counter] of hud.counters.entries()) yield* variables(counter, ["hud", "counters", index]);
  for (const [index, bar] of hud.bars.entries()) yield* barReferences(bar, ["hud", "bars", index]);
  for (const [index, banner] of hud.banners.entries()) {
    yield ["signal", banner.signal, ["hud", "banners", index, "signal"]];
    yield* variables(banner, ["hud", "banners", index]);
  }
  for (const [id, button] of Object.entries(hud.actions)) yield* buttonReferences(id, button, ["hud", "actions", id]);
  for (const [index, figure] of hud.selection.entries()) {
    for (const type of figure.types ?? []) yield ["type", type, ["hud", "selection", index, "types"]];
    yield* variables(figure, ["hud", "selection", index]);
  }
  for (const [index, { variable }] of hud.scoreboard.entries()) {
    yield ["player variable", variable, ["hud", "scoreboard", index, "variable"]];
  }
  for (const [index, { at, to }] of hud.exits?.entries() ?? []) {
    yield ["marker", at, ["hud", "exits", index, "at"]];
    yield ["location", to, ["hud", "exits", index, "to"]];
  }
}

function* barReferences(bar: Bar, path: Path): Generator<Reference> {
  yield ["authored id", bar.entity, [...path, "entity"]];
  for (const field of ["value", "max"] as const) yield* operandReferences(bar[field], [...path, field]);
  yield* variables(bar, path);
}

function* buttonReferences(id: string, button: ActionButton, path: Path): Generator<Reference> {
  yield ["action", id, path];
  for (const type of Object.keys(button.types ?? {})) yield ["type", type, [...path, "types", type]];
  for (const type of button.selected ?? []) yield ["type", type, [...path, "selected"]];
  yield* variables(button, path);
}

function* variables(element: { when: Condition; title?: string; text?: string }, path: Path): Generator<Reference> {
  for (const [name, test] of Object.entries(element.when)) {
    for (const operand of [name, ...(Object.values(test) as Operand[])]) {
      yield* operandReferences(operand, [...path, "when", name]);
    }
  }
  for (const field of ["title", "text"] as const) {
    for (const [, name] of element[field]?.matchAll(PLACEHOLDER) ?? [])
      yield* operandReferences(name, [...path, field]);
  }
}

function* operandReferences(operand: Operand | undefined, path: Path): Generator<Reference> {
  if (typeof operand !== "string") return;
  const name = operand.slice(SELECTED.length);
  if (!operand.startsWith(SELECTED)) yield ["variable", operand, path];
  else if (name !== "health" && name !== "maxHealth") yield ["entity variable", name, path];
}
