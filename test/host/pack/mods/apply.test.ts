import { expect, test } from "vitest";
import { compilePack, type CompileResult } from "../../../../host/pack/compile.ts";
import { formatProblem } from "../../../../host/pack/errors.ts";
import { fieldFiles, fieldPack } from "../../../support/yaml-pack.ts";

const GAME = `
types:
  rat: { health: 5, body: { speed: 2 }, variables: { fleas: 1 }, on: { killed: { sound: squeak } } }
  big-rat: { extends: rat }
sounds: { squeak: { volume: 0.5 } }
functions: { scratch: { heal: self.fleas } }
`;

/** Lays on the mods m0, m1 and so on. Text is what goes in a mod's `a.yaml`. */
function modded(...mods: (string | Record<string, string>)[]): CompileResult {
  const layers = mods.map((mod, index) => {
    const files = {
      "mod.yaml": `mod: { id: m${index}, game: test }`,
      ...(typeof mod === "string" ? { "a.yaml": mod } : mod),
    };
    return { name: `m${index}`, files: new Map(Object.entries(files)) };
  });
  return compilePack(fieldFiles(GAME), layers);
}

function valueAt({ errors, source }: CompileResult, path: string): unknown {
  expect(errors).toEqual([]);
  return source?.at(...path.split(".")).value;
}

test.each([
  ["types: { bat: { extends: rat } }", "types.bat.health", 5],
  ["patch: { types: { rat: { body: { mass: 3 } } } }", "types.big-rat.body", { speed: 2, mass: 3 }],
  ["patch: { types: { rat: { on: { killed: { heal: 1 } } } } }", "types.rat.on.killed", { heal: 1 }],
  ["patch: { types: { big-rat: { body: null } } }", "types.big-rat.body", undefined],
  ["patch: { sounds: { squeak: { volume: 1 } } }", "sounds.squeak", { volume: 1 }],
  ["extend: { types: { rat: { on: { killed: stop } } } }", "types.rat.on.killed", [{ sound: "squeak" }, "stop"]],
  [
    "extend: { types: { big-rat: { on: { killed: [stop] } } } }",
    "types.big-rat.on.killed",
    [{ sound: "squeak" }, "stop"],
  ],
  ["extend: { types: { rat: { on: { used: [stop] } } } }", "types.rat.on.used", ["stop"]],
  ["remove: [types.rat.body.speed]", "types.big-rat.body", {}],
  ["types: { stone: { health: 1 } }\nremove: [types.stone]", "types.stone", { health: 1 }],
])("%j changes %s", (mod, path, value) => {
  expect(valueAt(modded(mod), path)).toEqual(value);
});

test("mods apply in order, and the pack names them", () => {
  const result = modded("types: { bat: { health: 1 } }", "patch: { types: { bat: { health: 2 } } }");
  expect([valueAt(result, "types.bat.health"), result.pack?.mods]).toEqual([2, ["m0", "m1"]]);
});

test("a mod's file replaces the game's", () => {
  expect(modded({ "field.txt": "...\n..." }).pack?.tables.terrain.rows).toBe(6);
});

test("playthroughs and the mods inside a game's folder are not part of it", () => {
  const apart = { "tests/a.yaml": "[", "mods/a/mod.yaml": "mod: {}", "mods/a/b.lua": "" };
  expect(fieldPack(GAME, apart).fingerprint).toBe(fieldPack(GAME).fingerprint);
});

test.each<[string | Record<string, string>, string]>([
  ["types: { rat: {} }", 'm0/a.yaml:1:10: types.rat is already defined at rules.yaml:3; change it under "patch:"'],
  ["patch: { types: { rta: {} } }", 'patch.types.rta: there is no "rta" to patch; did you mean "rat"?'],
  ["patch: { tpyes: {} }", 'did you mean "types"?'],
  ["patch: { types: { rat: { helth: 1 } } }", 'm0/a.yaml:1:26: types.rat.helth: unknown key; did you mean "health"?'],
  ["patch: { types: { rat: { health: null } } }", 'write "remove: [types.rat.health]"'],
  ["patch: { game: { id: mine } }", "cannot change which game it is"],
  [
    { "a.yaml": "patch: { game: { title: A } }", "b.yaml": "patch: { game: { title: B } }" },
    "already sets it at m0/a.yaml:1",
  ],
  ["extend: { functions: { scrach: [stop] } }", 'did you mean "scratch"?'],
  ["extend: { types: { rat: { health: 1 } } }", 'to change a value, use "patch:"'],
  ["remove: [types.rat.helth]", 'there is no "helth" in types.rat; did you mean "health"?'],
  ["remove: [types.big-rat.health]", 'patch it with "health: null"'],
  ["remove: { types: [rat] }", "must be a list of paths"],
  ["remove: [sounds.squeak]", 'there is no sound "squeak"; the mod "m0" removed sounds.squeak at m0/a.yaml:1'],
  ["remove: [types.rat, types.big-rat]", 'an entity has no "fleas"; the mod "m0" removed types.rat at'],
  [{ "mod.yaml": "" }, "m0/mod.yaml:1:1: a mod needs this file"],
  [{ "mod.yaml": "mod: { id: a, game: horde }" }, 'this mod is for "horde", and the game is "test"'],
  [{ "mod.yaml": "mod: { id: a, game: test, after: [b] }" }, 'the mod "b" must be given before this one'],
  [{ "field.txt": "..\n.?" }, "m0/field.txt:2:2:"],
  [{ "Field.txt": "." }, 'm0/Field.txt:1:1: its name differs from "field.txt" only in case'],
  [{ "Maps/a.txt": ".", "maps/b.txt": ".", "maps/c.txt": "." }, 'its folder "maps/" differs from "m0/Maps/"'],
  ["locations: { b: { map: ../m1/b.txt } }", "cannot read outside its folder"],
])("the mistake in %j is reported once", (mod, message) => {
  expect(modded(mod).errors.map(formatProblem)).toEqual([expect.stringContaining(message)]);
});
