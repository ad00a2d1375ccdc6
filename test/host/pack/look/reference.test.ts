import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { compileLook, lookSections } from "../../../../host/pack/look/schema.ts";

const page = readFileSync("docs/look.md", "utf8") + readFileSync("docs/hud.md", "utf8");

test("the examples in docs/look.md and docs/hud.md make one valid look", () => {
  const examples = Array.from(page.matchAll(/```yaml\n(.*?)```/gs), ([, example]) => example);
  const sections = z
    .strictObject(lookSections)
    .partial()
    .parse(parse(examples.join("")));
  const { look, problems } = compileLook(sections, {
    roomVariables: ["round", "phase"],
    playerVariables: ["gold"],
    types: [],
    actions: ["dig"],
    tileKinds: ["yard"],
    authoredIds: [],
    signals: [],
  });
  expect(problems).toEqual([]);
  expect(look.models.guard.parts).toHaveLength(4);
});
