// Turns a zod schema of the pack format into a JSON Schema of what an author may write.
import { z } from "zod";
import { unwrapped } from "../format.ts";
import { id, quantity, rule } from "../shapes.ts";

/** The part of draft 7 that the format needs. */
export interface JsonSchema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  default?: unknown;
  enum?: unknown[];
  const?: unknown;
  pattern?: string;
  minimum?: number;
  maximum?: number;
  maxItems?: number;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  propertyNames?: JsonSchema;
  additionalProperties?: JsonSchema | boolean;
  items?: JsonSchema | JsonSchema[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  allOf?: JsonSchema[];
}

/** What conversion noticed about a schema, and `finish` then acts on. */
interface Marked extends JsonSchema {
  shared?: string;
  preprocess?: (value: unknown) => unknown;
}

const SHARED = new Map<unknown, string>(
  Object.entries({ rule, quantity, id }).map(([name, schema]) => [unwrapped(schema), name]),
);
export const TIME: JsonSchema = { type: "string", pattern: "^\\d*\\.?\\d+ ?(ms|s)$" };

/** Draft 7 ignores whatever stands beside a `$ref`, such as a description. */
export function ref(name: string): JsonSchema {
  return { allOf: [{ $ref: `#/definitions/${name}` }] };
}

export function refName(schema: JsonSchema): string | undefined {
  return schema.allOf?.[0].$ref?.split("/").at(-1);
}

export function convert(schema: z.ZodType): JsonSchema {
  return finish(marked(schema));
}

/** What `ref("id")` and `ref("quantity")` stand for. */
export function sharedDefinitions(): Record<string, JsonSchema> {
  const inFull = (schema: z.ZodType): JsonSchema => finish({ ...marked(schema), shared: undefined });
  return { id: inFull(id), quantity: inFull(quantity) };
}

/** A copy in which each schema directly inside is changed. */
export function mapInner(schema: JsonSchema, change: (inner: JsonSchema) => JsonSchema): JsonSchema {
  const { properties, propertyNames, additionalProperties: others, items, anyOf = schema.oneOf } = schema;
  return {
    ...schema,
    properties:
      properties && Object.fromEntries(Object.entries(properties).map(([key, inner]) => [key, change(inner)])),
    propertyNames: propertyNames && change(propertyNames),
    additionalProperties: typeof others === "object" ? change(others) : others,
    items: Array.isArray(items) ? items.map((item) => change(item)) : items && change(items),
    anyOf: anyOf?.map((branch) => change(branch)),
    oneOf: undefined,
  };
}

/** Zod gives JSON that has been through a copy, so a preprocess travels as its number in a list. */
function marked(schema: z.ZodType): Marked {
  const functions: ((value: unknown) => unknown)[] = [];
  const override = ({ zodSchema, jsonSchema }: { zodSchema: unknown; jsonSchema: object }): void => {
    Object.assign(jsonSchema, marksOf(zodSchema, functions));
  };
  const json = z.toJSONSchema(schema, { target: "draft-7", io: "input", unrepresentable: "any", override });
  const revive = (key: string, value: unknown): unknown => {
    if (key === "$schema") return undefined;
    return key === "preprocess" ? functions[value as number] : value;
  };
  return JSON.parse(JSON.stringify(json), revive) as Marked;
}

function marksOf(schema: unknown, functions: ((value: unknown) => unknown)[]): object {
  if (schema instanceof z.ZodDefault) return { default: schema.def.defaultValue };
  const shared = SHARED.get(unwrapped(schema));
  if (shared) return { shared };
  if (schema instanceof z.ZodString) return caseBlindPattern(schema);
  if (!(schema instanceof z.ZodPipe)) return {};
  const { in: first, out } = schema.def;
  if (first instanceof z.ZodTransform) return { preprocess: functions.push((value) => first.parse(value)) - 1 };
  return out instanceof z.ZodEnum ? { enum: out.options } : {};
}

/** A JSON Schema's pattern has no flags. */
function caseBlindPattern({ def }: z.ZodString): object {
  const patterns = (def.checks ?? []).map((check) => (check._zod.def as { pattern?: RegExp }).pattern);
  const source = patterns.find((pattern) => pattern?.ignoreCase)?.source;
  return source ? { pattern: source.replace(/[a-z]-[a-z]/g, (range) => range + range.toUpperCase()) } : {};
}

function finish({ shared, preprocess, description, default: fallback, ...rest }: Marked): JsonSchema {
  const notes = { description, default: fallback };
  if (shared) return { ...notes, ...ref(shared) };
  const full = { ...mapInner(rest, finish), pattern: rest.pattern && portable(rest.pattern) };
  const short = preprocess && shortForm(full, preprocess);
  return { ...notes, ...(short ? { anyOf: [short, full] } : full) };
}

/** The other way to write a value that a preprocess allows, found by seeing what it makes of samples. */
function shortForm({ items, properties }: JsonSchema, preprocess: (value: unknown) => unknown): JsonSchema | undefined {
  const [ofNumber, ofText] = [preprocess(2), preprocess("2s")];
  if (Array.isArray(ofNumber)) return Array.isArray(items) ? items[0] : items;
  if (typeof ofText === "number") return TIME;
  if (typeof ofText === "object" && ofText) return { ...properties?.[Object.keys(ofText)[0]], description: undefined };
  return typeof ofNumber === "string" ? { type: "number" } : undefined;
}

/** Not every validator knows Unicode properties, so beyond ASCII these patterns allow anything. */
function portable(pattern: string): string {
  const plain = (members: string): string =>
    members
      .replace("\\p{L}", "A-Za-z")
      .replace("\\p{N}", "0-9")
      .replace(/\\p\{\w+\}/g, "");
  return pattern.replace(
    /\[([^\]]*\\p[^\]]*)\]|\\p\{\w+\}/g,
    (whole, members?: string) => `(?:[${plain(members ?? whole)}]|[^\\x00-\\x7f])`,
  );
}
