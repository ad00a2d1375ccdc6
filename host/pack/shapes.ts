// The values that the schemas of many sections share.
import { z } from "zod";
import { VISIBILITIES } from "./compiled.ts";

const ID_RULE = 'an id starts with a letter and has up to 64 letters, digits, "-" and "_"';
const VARIABLE_RULE = 'a variable\'s name starts with a letter and has up to 64 letters, digits and "_"';

export const id = z.string().regex(/^\p{L}[\p{L}\p{M}\p{N}_-]{0,63}$/u, ID_RULE);
const variableName = z.string().regex(/^\p{L}[\p{L}\p{M}\p{N}_]{0,63}$/u, VARIABLE_RULE);
export const quantity = z.union([z.number(), z.string(), z.boolean()], "must be a number or an expression");
export const pair = z.tuple([quantity, quantity], "must be a pair, such as [3, 4.5]");
export const rule = z.unknown();
export const label = (longest: number) => z.union([z.string().max(longest), z.number()], "must be text");

const variable = options({
  initial: quantity.describe("Its first value. 0 by default."),
  visible: z.enum(VISIBILITIES).describe("Who is sent it in replicated mode: all (the default), its owner, or nobody."),
});

export const variables = z.record(
  variableName,
  z.union([quantity, variable], "must be a number, or a mapping such as { initial: 0, visible: server }"),
);

/** A mapping in which every key may be left out. */
export function options<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape).partial();
}

export function oneOrMore<Item extends z.ZodType>(item: Item, error: string) {
  return z.union([item, z.array(item).min(1)], error);
}

export const ids = oneOrMore(id, "must be an id or a list of ids");
export const cost = z.record(z.string(), quantity);
