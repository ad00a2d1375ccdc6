// JSON Schemas for editors. They describe one file, which may hold any part of any section.
import { z } from "zod";
import { playthroughFile } from "../../playthrough/schema.ts";
import { sections } from "../format.ts";
import { manifest, MOD_VERBS } from "../mods/schema.ts";
import { OPERATIONS, valueSchema } from "../rules/operations.ts";
import { MODIFIERS } from "../rules/steps.ts";
import { convert, mapInner, ref, refName, sharedDefinitions, type JsonSchema } from "./convert.ts";

type Schemas = Record<string, JsonSchema>;

const STRICT = { type: "object", additionalProperties: false };

/** By file name: one for any YAML file of a game, one for any of a mod, and one for those in `tests/`. */
export function packSchemas(): Record<`${"game" | "mod" | "playthrough"}.schema.json`, object> {
  const strict = mapValues(sections, convert);
  const added = mapValues(strict, (schema, name) => {
    const mayInherit = name === "types" ? mapInner(schema, (type) => partial(type, true)) : schema;
    return { ...mayInherit, type: ["object", "null"], required: undefined };
  });
  const patches = mapValues(strict, (schema, name) => (name === "types" ? added.types : partial(schema, false)));
  const lists = Object.entries(strict).flatMap(([name, schema]) => entry(name, appendable(schema)));
  const ofMods = {
    mod: convert(manifest),
    remove: {
      description: MOD_VERBS.remove,
      anyOf: [{ type: "string" }, { type: "array", items: { type: "string" } }],
    },
    patch: { description: MOD_VERBS.patch, ...STRICT, properties: patches },
    extend: { description: MOD_VERBS.extend, ...STRICT, properties: Object.fromEntries(lists) },
  };
  return {
    "game.schema.json": document("A file of a Lockstride game", added),
    "mod.schema.json": document("A file of a Lockstride mod", { ...ofMods, ...added }),
    "playthrough.schema.json": document("Playthroughs of a Lockstride game", convert(playthroughFile).properties ?? {}),
  };
}

function document(title: string, properties: Schemas): object {
  const definitions = { ...sharedDefinitions(), ...stepDefinitions() };
  const whole = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title,
    ...STRICT,
    type: ["object", "null"],
    properties,
    definitions,
  };
  return JSON.parse(JSON.stringify(whole)) as object;
}

/** Each operation, as a mapping of its name and its own keys. */
export function operationSchemas(): Schemas {
  return mapValues(Object.fromEntries(OPERATIONS), (operation, name) =>
    convert(z.strictObject({ [name]: valueSchema(operation).describe(operation.summary), ...operation.keys })),
  );
}

export function modifierSchemas(): Schemas {
  return mapValues<z.ZodType, JsonSchema>(MODIFIERS, convert);
}

function stepDefinitions(): Schemas {
  const modifiers = modifierSchemas();
  const refs = mapValues(modifiers, (_, key) => ({ $ref: `#/definitions/step-${key}` }));
  const words = [...OPERATIONS]
    .filter(([, { value }]) => !value)
    .map(([name, { summary }]) => ({ const: name, description: summary }));
  const mappings = Object.values(operationSchemas()).map((step) => ({
    ...step,
    properties: { ...step.properties, ...refs },
  }));
  return {
    rule: { anyOf: [...words, ...mappings, { type: "array", items: ref("rule") }] },
    ...Object.fromEntries(Object.entries(modifiers).map(([key, schema]) => [`step-${key}`, schema])),
  };
}

/** Mappings that merge with others need none of their keys, and in a type `null` drops an inherited one. */
function partial(schema: JsonSchema, nullable: boolean): JsonSchema {
  if (schema.type === "array" || refName(schema)) return schema;
  const inner = (value: JsonSchema): JsonSchema =>
    nullable
      ? { description: value.description, anyOf: [partial(value, true), { type: "null" }] }
      : partial(value, false);
  if (schema.anyOf) return mapInner(schema, (branch) => partial(branch, nullable));
  return { ...mapInner(schema, inner), propertyNames: schema.propertyNames, required: undefined };
}

/** The part of a schema that leads to lists and rules. */
function appendable(schema: JsonSchema): JsonSchema | undefined {
  const { description, items, anyOf, properties = {}, propertyNames, additionalProperties } = schema;
  if (refName(schema) === "rule") return schema;
  if (items) return Array.isArray(items) ? undefined : { description, type: "array", items };
  const branches = anyOf?.flatMap((branch) => appendable(branch) ?? []) ?? [];
  if (branches.length > 0) return { description, anyOf: branches };
  const others = typeof additionalProperties === "object" && appendable(additionalProperties);
  if (others) return { description, type: "object", propertyNames, additionalProperties: others };
  const kept = Object.entries(properties).flatMap(([key, inner]) => entry(key, appendable(inner)));
  return kept.length > 0 ? { description, ...STRICT, properties: Object.fromEntries(kept) } : undefined;
}

function entry(key: string, schema: JsonSchema | undefined): [string, JsonSchema][] {
  return schema ? [[key, schema]] : [];
}

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}
