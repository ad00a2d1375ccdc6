import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { referenceChapters, referencePage } from "../../../../host/pack/reference/markdown.ts";
import { installedPath } from "../../../../server/installation.ts";

function unaligned(markdown: string): string[] {
  return markdown.split("\n").flatMap((line) => line.replace(/ +/g, " ").replace(/-+/g, "-").trim() || []);
}

test("docs/reference.md is current; if it is not, run `npm run reference`", () => {
  expect(unaligned(readFileSync(installedPath("docs/reference.md"), "utf8"))).toEqual(unaligned(referencePage()));
});

test("every section and key has a description", () => {
  const described = referenceChapters().flatMap(({ title, description, keys }) => [
    { path: title, description },
    ...keys.map((key) => ({ ...key, path: `${title} ${key.path}` })),
  ]);
  expect(described.filter(({ description }) => !description).map(({ path }) => path)).toEqual([]);
});
