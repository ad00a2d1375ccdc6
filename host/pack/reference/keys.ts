// Lists the keys of a JSON Schema, at every depth, in words.
import { refName, TIME, type JsonSchema } from "./convert.ts";

export interface KeyRow {
  readonly path: string;
  readonly kind: string;
  /** "required", a value, or nothing. */
  readonly fallback: string;
  readonly description?: string;
}

const SHARED_KINDS: Readonly<Record<string, string>> = { rule: "steps", quantity: "quantity", id: "id" };
const PLAIN_KINDS: Readonly<Record<string, string>> = {
  string: "text",
  boolean: "flag",
  object: "mapping",
  integer: "whole number",
};

/** In a path, `*` is any key that the author chooses, and `[]` any item of a list. */
export function keysOf(schema: JsonSchema, path = ""): KeyRow[] {
  const { properties = {}, required = [], additionalProperties: others, items, anyOf = [] } = schema;
  const within = (key: string): string => (path ? `${path}.${key}` : key);
  const own = Object.entries(properties).flatMap(([key, inner]) => [
    {
      path: within(key),
      kind: kindOf(inner),
      fallback: fallbackOf(inner, required.includes(key)),
      description: inner.description,
    },
    ...keysOf(inner, within(key)),
  ]);
  return [
    ...own,
    ...(typeof others === "object" ? keysOf(others, path && within("*")) : []),
    ...(items && !Array.isArray(items) ? keysOf(items, path && `${path}[]`) : []),
    ...(isOneOrList(schema) ? anyOf.slice(1) : anyOf).flatMap((branch) => keysOf(branch, path)),
  ];
}

export function kindOf(schema: JsonSchema): string {
  const { anyOf, items, type, minimum, maximum, propertyNames, additionalProperties: others } = schema;
  const words = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  const shared = refName(schema);
  if (shared) return SHARED_KINDS[shared];
  if (words) return words.map((word) => `\`${String(word)}\``).join(", ");
  if (anyOf && isOneOrList(schema)) return `${kindOf(anyOf[0])}, or a list`;
  if (anyOf?.map(({ type: kind }) => kind).join() === "string,number" && !anyOf[0].pattern) return "text";
  if (anyOf) return [...new Set(anyOf.map(kindOf))].join(", or ");
  if (Array.isArray(items)) return `list of ${items.length}: ${kindOf(items[0])}`;
  if (items) return `list${schema.maxItems ? ` of up to ${schema.maxItems}` : ""}: ${kindOf(items)}`;
  if (typeof others === "object")
    return `${kindOf(others)}, by ${propertyNames?.enum ? kindOf(propertyNames) : "name"}`;
  if (schema.pattern === TIME.pattern) return "time";
  if (schema.pattern?.startsWith("^#")) return "colour";
  const kind = [type ?? "anything"]
    .flat()
    .map((name) => PLAIN_KINDS[name] ?? name)
    .join(" or ");
  return minimum === undefined || maximum === undefined || maximum > 2 ** 30
    ? kind
    : `${kind} from ${minimum} to ${maximum}`;
}

function isOneOrList({ anyOf = [] }: JsonSchema): boolean {
  return anyOf.length === 2 && JSON.stringify(anyOf[0]) === JSON.stringify(anyOf[1].items);
}

function fallbackOf(schema: JsonSchema, isRequired: boolean): string {
  if (isRequired) return "required";
  const text = JSON.stringify(schema.default ?? "").replaceAll(",", ", ");
  return ['""', "[]", "{}"].includes(text) ? "" : `\`${text.replace(/"(\w+)"/g, "$1")}\``;
}
