import { expect, test } from "vitest";
import { compilePack, type CompileResult } from "../../../../host/pack/compile.ts";
import { formatProblem } from "../../../../host/pack/errors.ts";
import { properties, tiledFiles, tmx } from "../../../support/tiled.ts";

const MAP = tmx(`<objectgroup>
  <object name="loot" type="crate" x="15" y="15"/>
  <object name="gate" x="5" y="5"/>
  <object name="porch" x="0" y="20" width="20" height="10">${properties({ enter: "greet" })}</object>
</objectgroup>`);
const GAME = "functions: { greet: stop }\nzones: { porch: { for: all } }";

function modded(...mods: string[]): CompileResult {
  const layers = mods.map((yaml, index) => ({
    name: `m${index}`,
    files: new Map([["mod.yaml", `${yaml}\nmod: { id: m${index}, game: test }`]]),
  }));
  return compilePack(tiledFiles(MAP, { yaml: GAME }), layers);
}

test.each([
  ["patch: { placements: { loot: { type: rat } } }", "placements.loot", { type: "rat", at: [1.5, 1.5] }],
  ["patch: { placements: { loot: { at: [2, 2] } } }", "placements.loot", { type: "crate", at: [2, 2] }],
  ["patch: { markers: { gate: { at: [2, 2] } } }", "markers", { gate: { at: [2, 2] } }],
  ["extend: { markers: { gate: [{ at: [2, 2] }] } }", "markers.gate", [{ at: [2, 2] }, { at: [0.5, 0.5] }]],
  ["patch: { zones: { porch: { on: { exit: stop } } } }", "zones.porch.on", { enter: { call: "greet" }, exit: "stop" }],
  ["extend: { zones: { porch: { on: { enter: remove } } } }", "zones.porch.on.enter", [{ call: "greet" }, "remove"]],
  ["remove: [placements.loot]\nplacements: { loot: { type: rat, at: [2, 2] } }", "placements.loot", { type: "rat" }],
])("%s reaches an object of a Tiled map", (mod, path, value) => {
  const { errors, source } = modded(mod);
  expect(errors).toEqual([]);
  expect(source?.at(...path.split(".")).value).toMatchObject(value);
});

test.each(["placements.loot", "markers.gate", "zones.porch"])("a mod removes %s from a Tiled map", (path) => {
  const { errors, source } = modded(`remove: [${path}]`);
  expect([errors, source?.at(...path.split(".")).given]).toEqual([[], false]);
});

test.each([
  [["patch: { placements: { lot: { facing: 9 } } }"], /^m0.mod.yaml:1:24: .*no "lot" to patch; did you mean "loot"/],
  [["remove: [markers.gat]"], /^m0.mod.yaml:1:10: .*no "gat" in markers; did you mean "gate"/],
  [["remove: [zones.porch]", "patch: { zones: { porch: { for: all } } }"], /^m1.*no "porch" to patch/],
  [["remove: [markers.gate]\nplayer: { type: rat, start: gate }"], /the mod "m0" removed markers.gate/],
])("%s is refused with the cause", (mods, cause) => {
  expect(modded(...mods).errors.map(formatProblem)).toEqual([expect.stringMatching(cause)]);
});
