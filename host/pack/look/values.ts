// The values that the look's sections are made of.
import { z } from "zod";

export type Path = readonly (string | number)[];
export type Kind =
  | "model"
  | "sound"
  | "texture"
  | "location"
  | "marker"
  | "mode"
  | "pose"
  | "particle effect"
  | "tile kind"
  | "type"
  | "action"
  | "signal"
  | "authored id"
  | "player variable"
  | "entity variable"
  | "variable";
/** An id that the look names, and where. The path starts with the name of a section. */
export type Reference = readonly [kind: Kind, id: string | undefined, path: Path];

export const id = z.string().min(1).max(64);
export const label = z.string().min(1).max(40);
export const sentence = z.string().max(200);

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** A number may be written in quotes, as in the gameplay sections. */
function unquote(value: unknown): unknown {
  return typeof value === "string" && DECIMAL.test(value) ? Number(value) : value;
}

export function between(least: number, most: number): z.ZodType<number> {
  return z.preprocess(unquote, z.number().min(least).max(most));
}

export function whole(least: number, most: number): z.ZodType<number> {
  return z.preprocess(unquote, z.int().min(least).max(most));
}

const COLOR_HINT = 'expected a colour in quotes, such as "#ff8800"';
export const color = z
  .string({ error: COLOR_HINT })
  .regex(/^#[0-9a-f]{6}$/i, COLOR_HINT)
  .toLowerCase();

/** A list, for which one item can stand alone. */
export function oneOrMore<T extends z.ZodType>(item: T, most: number): z.ZodType<z.output<T>[]> {
  const asList = (value: unknown): unknown => (Array.isArray(value) ? value : [value]);
  return z.preprocess(asList, z.array(item).min(1).max(most));
}

export function vector(least: number, most: number): z.ZodType<[number, number, number]> {
  const component = between(least, most);
  return z.tuple([component, component, component]);
}

export const position = vector(-32, 32);
export const flag = z.boolean().default(false);

export const size = z.preprocess(
  (value) => (typeof unquote(value) === "number" ? [value, value, value] : value),
  vector(0.001, 32),
);

/** Seconds, written as `0.3`, `0.3s` or `300ms`. */
export function seconds(least: number, most: number): z.ZodType<number> {
  const parse = (value: unknown): unknown => {
    const match = typeof value === "string" && /^(\d*\.?\d+) ?(ms|s)$/.exec(value);
    return match ? Number(match[1]) / (match[2] === "ms" ? 1000 : 1) : unquote(value);
  };
  return z.preprocess(parse, z.number({ error: "expected a time, such as 300ms or 2s" }).min(least).max(most));
}

export function byId<T extends z.ZodType>(item: T, most: number): z.ZodRecord<z.ZodString, T> {
  return z.record(id, item).refine((items) => Object.keys(items).length <= most, `at most ${most} can be defined`);
}
