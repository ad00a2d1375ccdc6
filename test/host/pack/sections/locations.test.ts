import { expect, test } from "vitest";
import { fieldPack, playField } from "../../../support/yaml-pack.ts";

const YAML = `
game: { modes: [day, night] }
player: { type: stone, start: door }
placements: { altar: { type: stone, location: field, at: [3, 4], z: 1.5, facing: -90 } }
locations:
  cave:
    map: maps/cave.txt
    modes: { night: ./maps/night.txt }
    legend: { "#": rock, m: { tile: mud, cost: 4 }, d: { marker: door }, s: { entity: stone }, "~": { blocked: false } }
`;
const MAPS = { "maps/cave.txt": "#md\ns~2", "maps/night.txt": "#..\n..#" };

test("a legend gives costs, spots and entities, and a mode can have its own map", async () => {
  const game = await playField(YAML, MAPS);
  expect(Array.from(game.state.ground("cave"))).toEqual([0, 4, 1, 1, 1, 2]);
  expect(game.body()).toMatchObject({ location: "cave", x: 2.5, y: 0.5 });
  expect(game.state.entities("stone")).toContainEqual(expect.objectContaining({ location: "cave", x: 0.5, y: 1.5 }));
  expect(game.entity("altar")).toMatchObject({ location: "field", x: 3, y: 4, z: 1.5, facing: 1.5 * Math.PI });
  game.send({ kind: "setMode", location: "cave", mode: 1 }).run();
  expect(Array.from(game.state.ground("cave"))).toEqual([0, 1, 1, 1, 1, 0]);
});

test("each ground has its tiles, and modes with one map share its terrain", () => {
  const { tiles, tables } = fieldPack(YAML, MAPS);
  expect(Array.from(tiles[0].cells, (kind) => tiles[0].kinds[kind]).join(" ")).toBe("rock mud floor floor floor floor");
  expect(tiles).toHaveLength(4);
  expect(tables.terrain.rows).toBe(6 + 6 + 32 * 32);
});
