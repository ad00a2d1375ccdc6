import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { packSchemas } from "../../../../host/pack/reference/json-schema.ts";
import { isYaml } from "../../../../host/pack/source/files.ts";
import { readText } from "../../../../host/pack/source/text.ts";
import { installedPath } from "../../../../server/installation.ts";
import { readFolder } from "../../../../server/packs/folder.ts";
import { examplesOf } from "../../../support/examples.ts";

const ajv = new Ajv({ strictKeywords: true });
for (const [name, schema] of Object.entries(packSchemas())) ajv.addSchema(schema, name);

function faultIn(kind: string, yaml: string): string | undefined {
  return ajv.validate(`${kind}.schema.json`, parse(yaml, { merge: true })) ? undefined : ajv.errorsText();
}

function expectValid(kind: string, files: ReadonlyMap<string, string | Uint8Array>): void {
  const faults = [...files]
    .filter(([name]) => isYaml(name))
    .map(([name, content]) => [
      name,
      faultIn(name.startsWith("tests/") ? "playthrough" : kind, readText(name, content)),
    ]);
  expect(faults).not.toEqual([]);
  expect(faults.filter(([, fault]) => fault)).toEqual([]);
}

test.each(["content/horde", "templates/starter"])("every file of %s is valid", async (folder) => {
  expectValid("game", await readFolder(installedPath(folder)));
});

test.each([
  ["packs", "game"],
  ["rules", "game"],
  ["look", "game"],
  ["hud", "game"],
  ["mods", "mod"],
])("every example of docs/%s.md is valid", (page, kind) => {
  expectValid(kind, examplesOf(page));
});

test("ids in any script, and colours in capitals, are valid", () => {
  expect(faultIn("game", "types: { 竜: { extends: дракон } }\nscene: { sun: '#FFAA00' }")).toBeUndefined();
});

test.each([
  ["game", "typs: {}"],
  ["game", "patch: {}"],
  ["game", "types: { 9lives: {} }"],
  ["game", "types: { a: { body: { sped: 1 } } }"],
  ["game", "placements: { a: { type: b } }"],
  ["game", "functions: { f: chace }"],
  ["game", "functions: { f: [{ damage: 1, heal: 1 }] }"],
  ["game", "functions: { f: { do: { damage: 1, target: othre } } }"],
  ["game", "sounds: { a: { volume: 9 } }"],
  ["game", "particles: { a: { colors: red } }"],
  ["mod", "patch: { types: { a: { helth: 1 } } }"],
  ["mod", "extend: { types: { a: { health: 1 } } }"],
  ["playthrough", "playthroughs: { a: { steps: [{ wiat: 1 }] } }"],
])("a %s file with %j is not", (kind, yaml) => {
  expect(faultIn(kind, yaml)).toBeDefined();
});
