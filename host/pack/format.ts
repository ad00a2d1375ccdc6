// Every top-level section of a game.
import { z } from "zod";
import { lookSections } from "./look/schema.ts";
import { gameplaySections, rule } from "./schema.ts";
import type { Key } from "./source/node.ts";

export const sections: Readonly<Record<string, z.ZodType>> = { ...gameplaySections, ...lookSections };

export const SECTION_NAMES = Object.keys(sections);

/** Whether a section's keys are ids that a pack chooses, as in `types`, and not settings, as in `game`. */
export function holdsDefinitions(section: string): boolean {
  return sections[section] instanceof z.ZodRecord;
}

/** Whether a path leads to a rule. A rule of one step may be written as a mapping, but it must not merge like one. */
export function holdsSteps(path: readonly Key[]): boolean {
  return path.reduce<unknown>(schemaWithin, root) === rule;
}

const root = z.object(sections);

function schemaWithin(schema: unknown, key: Key): unknown {
  const inner: unknown =
    schema instanceof z.ZodObject ? schema.shape[key] : schema instanceof z.ZodRecord ? schema.valueType : undefined;
  return unwrapped(inner);
}

/** Describing a schema copies it, and the copy remembers its original. */
function unwrapped(schema: unknown): unknown {
  if (schema instanceof z.ZodOptional) return unwrapped(schema.unwrap());
  return schema instanceof z.ZodType && schema._zod.parent ? unwrapped(schema._zod.parent) : schema;
}
