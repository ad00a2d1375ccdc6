import { readFileSync } from "node:fs";
import { test } from "vitest";
import { builtInWords } from "../../../host/pack/expressions/vocabulary.ts";
import { convert } from "../../../host/pack/reference/convert.ts";
import { keysOf, type KeyRow } from "../../../host/pack/reference/keys.ts";
import { referenceChapters } from "../../../host/pack/reference/markdown.ts";
import { playthroughFile, stepMapping } from "../../../host/playthrough/schema.ts";
import { CAPABILITIES } from "../../../host/scripts/capabilities.ts";
import { installedPath } from "../../../server/installation.ts";
import { started } from "../../host/scripts/running.ts";
import { expectPinned } from "./pin.ts";

/** A line for the key, one for each word that it takes, and one for its default. */
function describeKey(section: string, { path, kind, fallback }: KeyRow): string[] {
  const words = Array.from(kind.matchAll(/`(.*?)`/g), ([, word]) => ` takes ${word}`);
  const defaults = fallback.startsWith("`") ? [` is ${fallback.slice(1, -1)} by default`] : [];
  return ["", ...words, ...defaults].map((line) => `${section} ${path}${line}`);
}

test("the keys of a pack, and the words of its expressions", async () => {
  const keys = referenceChapters().flatMap(({ title, keys }) => {
    const section = title.replaceAll("`", "");
    return [section, ...keys.flatMap((key) => describeKey(section, key))];
  });
  await expectPinned("pack", [...keys, ...builtInWords().map((word) => `Expressions ${word}`)]);
});

test("the keys of a playthrough", async () => {
  const own = keysOf(convert(playthroughFile)).filter(({ path }) => !path.includes("[]"));
  const steps = keysOf(convert(stepMapping));
  await expectPinned("playthrough", [
    ...own.flatMap((key) => describeKey("file", key)),
    ...steps.flatMap((key) => describeKey("step", key)),
  ]);
});

// test/host/scripts/definitions.test.ts holds the definitions to what a script finds.
test("the Lua API, and what the sandbox allows", async () => {
  const blocks = readFileSync(installedPath("lua/lockstride.lua"), "utf8").split("\n\n");
  const declared = blocks.flatMap((block) => {
    const owner = /^(?:function|---@class) ([\w.]+)/m.exec(block)?.[1] ?? "alias";
    const parts = block.matchAll(/^---@((?:field|param) \S+ \S+|return \S+|alias .*)|^function .*?(\(.*\))/gm);
    return Array.from(parts, ([, annotation, parameters]) => `${owner} ${annotation ?? parameters}`);
  });
  const { printed } = started(`for name, value in pairs(_G) do
      local keys = {}
      for key in pairs(type(value) == "table" and value or {}) do keys[#keys + 1] = name .. "." .. key end
      print(table.concat(keys, " "))
    end`);
  const found = printed.flatMap((line) => line.match(/\w+\.\w+/g) ?? []);
  await expectPinned("lua", [...declared, ...found, ...CAPABILITIES.map((name) => `capability ${name}`)]);
});
