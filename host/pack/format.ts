// Every top-level section of a game, and what belongs where in them.
import { z } from "zod";
import { inventorySections } from "../inventory/schema.ts";
import { progressSections } from "../progress/schema.ts";
import { lookSections } from "./look/schema.ts";
import { gameplaySections } from "./schema.ts";
import { rule, variables } from "./shapes.ts";
import { isMapping, mappingNode, type Key, type Node } from "./source/node.ts";
import { storySections } from "./story/schema.ts";

export const sections: Readonly<Record<string, z.ZodType>> = {
  ...gameplaySections,
  ...storySections,
  ...inventorySections,
  ...progressSections,
  ...lookSections,
};

export const SECTION_NAMES = Object.keys(sections);

const root = z.object(sections);

/** Whether a section's keys are ids that a pack chooses, as in `types`, and not settings, as in `game`. */
export function holdsDefinitions(section: string): boolean {
  return schemaAt([section]) instanceof z.ZodRecord;
}

/** Whether a path leads to a rule. A rule of one step may be written as a mapping, but it must not merge like one. */
export function holdsSteps(path: readonly Key[]): boolean {
  return schemaAt(path) === rule;
}

/** A variable's bare number as `{ initial: ... }`, so that it merges with `visible`. Anything else is left alone. */
export function spelledOut(node: Node, path: readonly Key[]): Node {
  if (isMapping(node) || node.value === null || schemaAt(path.slice(0, -1)) !== variables) return node;
  return { ...mappingNode(new Map([["initial", node]]), node.position), keyPosition: node.keyPosition };
}

/** The keys that the format has at a path, as far as plain mappings lead there. */
export function keysAt(path: readonly Key[]): string[] {
  const schema = schemaAt(path);
  return schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
}

/** A section whose definitions can have all of these keys. */
export function sectionWithKeys(keys: readonly string[]): string | undefined {
  const fits = (section: string): boolean => keys.every((key) => keysAt([section, ""]).includes(key));
  return keys.length > 0 ? ["types", ...SECTION_NAMES].find(fits) : undefined;
}

function schemaAt(path: readonly Key[]): unknown {
  return path.reduce<unknown>((schema, key) => {
    if (schema instanceof z.ZodObject) return unwrapped(schema.shape[key]);
    if (schema instanceof z.ZodArray) return unwrapped(schema.element);
    return schema instanceof z.ZodRecord ? unwrapped(schema.valueType) : undefined;
  }, root);
}

/** Describing a schema copies it, and the copy remembers its original. */
export function unwrapped(schema: unknown): unknown {
  const isWrapper =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
  if (isWrapper) return unwrapped(schema.unwrap());
  return schema instanceof z.ZodType && schema._zod.parent ? unwrapped(schema._zod.parent) : schema;
}
