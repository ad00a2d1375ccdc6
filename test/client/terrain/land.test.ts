import { expect, test } from "vitest";
import { floorAt, kindAt, readLand } from "../../../client/terrain/land.ts";
import { propAt } from "../../../client/terrain/scenery.ts";
import { packValue } from "../../../host/pack/compiled.ts";
import { lookSections } from "../../../host/pack/look/schema.ts";
import { horde } from "../../support/room.ts";
import { fieldPack } from "../../support/yaml-pack.ts";

test("without a look for its tiles, exactly the blocked cells have a wall on them", () => {
  const land = readLand({ ...horde, look: { ...horde.look, tiles: {} } }, 0);
  const walled = Array.from(land.cells, (kind) => land.tiles[kind].props.length > 0);
  expect(walled).toEqual(walled.map((_, cell) => packValue(horde, "terrain", "cost", cell) === 0));
});

test("the scene says what lies beyond the map", () => {
  const land = readLand(horde, 0);
  expect(land.tiles[kindAt(land, -1, 3)]).toBe(horde.look.tiles.tree);
  expect(land.tiles[kindAt(land, 3, land.height)]).toBe(horde.look.tiles.tree);
});

test("props follow their tile's density and their weights", () => {
  const props = [{ model: "common", weight: 3 }, { model: "rare" }];
  const { tile } = lookSections.tiles.parse({ tile: { colors: "#000000", density: 0.4, props } });
  const chosen = Array.from({ length: 10_000 }, (_, cell) => propAt(tile, cell % 100, Math.floor(cell / 100))?.model);
  const share = (model: string): number => chosen.filter((id) => id === model).length / chosen.length;
  expect(share("common")).toBeCloseTo(0.3, 1);
  expect(share("rare")).toBeCloseTo(0.1, 1);
});

const CITY = `
game: { id: city, modes: [day, night] }
locations:
  street: { map: field.txt, legend: { ".": road, "#": { tile: house, blocked: true } } }
  cellar: { map: field.txt }
particles: { rain: {} }
tiles: { road: { colors: "#000000", relief: 1 }, house: { colors: "#000000", height: 2 } }
scene:
  sun: "#000001"
  weather: rain
  modes: { night: { sun: "#000002", fog: "#000003", beyond: house } }
  locations:
    cellar: { sun: "#000004", weather: none, modes: { night: { beyond: none } } }
`;
const city = fieldPack("types: { stone: {} }", { "base.yaml": CITY, "field.txt": ".#\n" });

test("a mode changes the scene, a location overrules it, and so does a mode of that location", () => {
  const scenes = [0, 1, 2, 3].map((ground) => readLand(city, ground).scene);
  expect(scenes.map(({ sun, fog, weather, beyond }) => [sun, fog, weather, beyond])).toEqual([
    ["#000004", "#a9c1d9", undefined, undefined],
    ["#000004", "#000003", undefined, undefined],
    ["#000001", "#a9c1d9", "rain", undefined],
    ["#000002", "#000003", "rain", "house"],
  ]);
});

test("a raised tile lifts the floor, beyond the map too, and relief alone does not", () => {
  expect([0.9, 1, -5].map((x) => floorAt(readLand(city, 3), x, 0.5))).toEqual([0, 2, 2]);
});
