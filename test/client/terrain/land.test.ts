import { expect, test } from "vitest";
import { kindAt, readLand } from "../../../client/terrain/land.ts";
import { propAt } from "../../../client/terrain/scenery.ts";
import { packValue } from "../../../host/pack/compiled.ts";
import { lookSections } from "../../../host/pack/look/schema.ts";
import { horde } from "../../support/room.ts";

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
