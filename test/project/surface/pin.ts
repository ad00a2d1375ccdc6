// What is public stays public in every later release. See docs/contributing.md.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { installedPath } from "../../../server/installation.ts";

/** `vitest -u` adds new lines to the file. It cannot take one away. */
export async function expectPinned(name: string, lines: readonly string[]): Promise<void> {
  const path = installedPath(`test/project/surface/${name}.txt`);
  const today = new Set(lines);
  const pinned = readFileSync(path, "utf8").split("\n").filter(Boolean);
  const gone = pinned.filter((line) => !today.has(line));
  expect(gone, "these were public, and must stay").toEqual([]);
  await expect(`${[...today].sort().join("\n")}\n`).toMatchFileSnapshot(path);
}

/** Those of a JSON value, at every depth, but not inside `opaque`, whose keys are a pack's own. */
export function fieldsOf(value: unknown, opaque: readonly string[] = [], path = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, opaque, `${path}[]`));
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    `${path}.${key}`,
    ...(opaque.includes(key) ? [] : fieldsOf(inner, opaque, `${path}.${key}`)),
  ]);
}
