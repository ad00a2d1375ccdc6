import { expect, test } from "vitest";
import { drawablePack } from "../../../client/replay/drawable.ts";
import { exitTowards } from "../../../client/story/goals.ts";
import { loadPack } from "../../../server/packs/load.ts";
import { fieldPack, mistakes } from "../../support/yaml-pack.ts";

const house = (exits: string): string => `
locations: { hall: { map: room.txt }, attic: { map: room.txt }, roof: { map: room.txt } }
markers:
  stairs: { location: hall, at: [1, 1] }
  hatch: { location: attic, at: [2, 1] }
hud: { exits: [${exits}] }
`;
const MAPS = { "room.txt": "....\n....\n" };

test("the way to another location starts at the first exit, and an exit goes one way", () => {
  const pack = fieldPack(house("{ at: hatch, to: roof }, { at: stairs, to: attic }"), MAPS);
  expect(exitTowards(pack, "hall", "roof")).toEqual({ location: "hall", x: 1, y: 1 });
  expect(exitTowards(pack, "attic", "roof")).toEqual({ location: "attic", x: 2, y: 1 });
  expect(exitTowards(pack, "roof", "hall")).toBeUndefined();
});

test("a replay can carry exits", () => {
  const pack = fieldPack(house("{ at: hatch, to: roof }"), MAPS);
  expect(drawablePack(pack).look.hud.exits).toEqual([{ at: "hatch", to: "roof" }]);
});

test("an exit must name a marker and a location", () => {
  expect(mistakes(house("{ at: stair, to: cellar }"), MAPS)).toEqual([
    expect.stringContaining('there is no marker "stair"'),
    expect.stringContaining('there is no location "cellar"'),
  ]);
});

test("the taxi's stand is the way to where no exit leads", async () => {
  const pack = await loadPack("content/nightfall");
  expect(exitTowards(pack, "square", "wharf")).toMatchObject({ x: 24.5, y: 36.5 });
  expect(exitTowards(pack, "square", "works")).toMatchObject({ x: 19.5, y: 27.5 });
  expect(exitTowards(pack, "works", "square")).toMatchObject({ x: 19.5, y: 35.5 });
});
