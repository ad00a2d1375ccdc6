import { expect, test } from "vitest";
import { sameEdits, withEdits } from "../../../client/terrain/edits.ts";
import { kindAt, readLand } from "../../../client/terrain/land.ts";
import { playField } from "../../support/yaml-pack.ts";

const LOOK = `
game: { id: garden }
locations: { field: { map: field.txt, legend: { ".": lawn, "#": hedge, "r": rubble } } }
tiles: { lawn: { colors: "#00ff00" }, hedge: { colors: "#004400" }, rubble: { colors: "#888888" } }
scene: { blocked: hedge, opened: rubble }
`;

test("a cell takes the scene's tile when it is blocked or opened, and its own when that is undone", async () => {
  const game = await playField("types: { stone: {} }", { "base.yaml": LOOK, "field.txt": ".#.\n...\n" });
  const { lawn, hedge, rubble } = game.pack.look.tiles;
  let land = readLand(game.pack, 0);
  const set = (x: number, blocked: boolean): unknown => {
    const before = game.state;
    game.send({ kind: "setCells", x, y: 0, width: 1, height: 1, blocked }).run();
    expect(sameEdits(before, game.state)).toBe(false);
    land = withEdits(game.pack, land, game.state);
    return land.tiles[kindAt(land, x, 0)];
  };
  expect([set(0, true), set(1, false), set(0, false), set(1, true)]).toEqual([hedge, rubble, lawn, hedge]);
  expect(sameEdits(game.state, game.run().state)).toBe(true);
  expect(withEdits(game.pack, land, game.state)).toBe(land);
});

test("the cells under a footprint keep their tiles", async () => {
  const game = await playField("types: { tower: { footprint: [2, 2] } }");
  game.send({ kind: "spawn", type: "tower", x: 5, y: 5 }).run();
  const land = readLand(game.pack, 0);
  expect(game.state.ground("field")[5 * 32 + 5]).toBe(0);
  expect(withEdits(game.pack, land, game.state)).toBe(land);
});
