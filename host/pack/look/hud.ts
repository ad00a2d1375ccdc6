import { z } from "zod";
import { byId, color, id, label, oneOrMore, sentence, whole, type Path, type Reference } from "./values.ts";

/** Holds when every variable, such as `room.phase` or `player.kills`, has one of its listed values. */
export type Condition = Readonly<Record<string, readonly number[]>>;

/** In any text of the HUD, this stands for a variable's value. */
export const PLACEHOLDER = /\{([^{}]*)\}/g;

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
  readonly key?: string;
  readonly when: Condition;
}

export interface Hud {
  readonly counters: readonly { readonly label: string; readonly text: string; readonly when: Condition }[];
  readonly bars: readonly { readonly label: string; readonly entity: string; readonly color: string }[];
  readonly banners: readonly Banner[];
  readonly actions: Readonly<Record<string, ActionButton>>;
  /** Player variables by column heading. The first ranks the players. */
  readonly scoreboard: readonly { readonly label: string; readonly variable: string }[];
  readonly help: readonly string[];
}

const when = byId(oneOrMore(whole(-(2 ** 31), 2 ** 31 - 1), 16), 8).default({});
const key = z.string().regex(/^([a-z0-9]|space|enter)$/, "expected a lower-case letter, a digit, space or enter");
const accent = color.default("#ffd27a");

const banner = z.strictObject({
  title: label,
  text: sentence.default(""),
  color: accent,
  signal: id.optional(),
  when,
});

function upTo<T extends z.ZodType>(most: number, item: T): z.ZodDefault<z.ZodArray<T>> {
  return z.array(item).max(most).default([]);
}

export const hud = z.strictObject({
  counters: upTo(8, z.strictObject({ label, text: sentence, when })),
  bars: upTo(4, z.strictObject({ label, entity: id, color: accent })),
  banners: upTo(32, banner),
  actions: byId(z.strictObject({ label, key: key.optional(), when }), 64).default({}),
  scoreboard: upTo(4, z.strictObject({ label, variable: id })),
  help: upTo(8, sentence),
});

export function* hudReferences(hud: Hud): Generator<Reference> {
  for (const [index, counter] of hud.counters.entries()) yield* variables(counter, ["hud", "counters", index]);
  for (const [index, bar] of hud.bars.entries()) yield ["authored id", bar.entity, ["hud", "bars", index, "entity"]];
  for (const [index, banner] of hud.banners.entries()) {
    yield ["signal", banner.signal, ["hud", "banners", index, "signal"]];
    yield* variables(banner, ["hud", "banners", index]);
  }
  for (const [id, button] of Object.entries(hud.actions)) {
    yield ["action", id, ["hud", "actions", id]];
    yield* variables(button, ["hud", "actions", id]);
  }
  for (const [index, { variable }] of hud.scoreboard.entries()) {
    yield ["player variable", variable, ["hud", "scoreboard", index, "variable"]];
  }
}

function* variables(element: { when: Condition; title?: string; text?: string }, path: Path): Generator<Reference> {
  for (const name of Object.keys(element.when)) yield ["variable", name, [...path, "when", name]];
  for (const field of ["title", "text"] as const) {
    for (const [, name] of element[field]?.matchAll(PLACEHOLDER) ?? []) yield ["variable", name, [...path, field]];
  }
}
