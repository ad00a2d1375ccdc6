import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FOLDER, outcomeOfFile, VERSIONS } from "./outcomes.ts";

const names = Object.entries(VERSIONS).flatMap(([kind, newest]) =>
  Array.from({ length: newest }, (_, index) => `v${index + 1}.${kind}`),
);

test.each(names)("%s opens, with the outcome that it always had", async (name) => {
  const path = `${FOLDER}/${name}`;
  expect(existsSync(path), `${name} is missing; "npx tsx test/corpus/add.ts" adds the current version`).toBe(true);
  expect(await outcomeOfFile(path)).toEqual(JSON.parse(readFileSync(`${path}.expected`, "utf8")));
});
