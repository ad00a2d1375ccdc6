import { expect, it } from "vitest";
import { playField } from "../../support/yaml-pack.ts";

const ARMIES = `
factions: { red: { enemies: [blue] }, blue: { enemies: [red] } }
markers: { west: { at: [2.5, 16] }, east: { at: [29.5, 16] } }
player:
  sides: [{ faction: red, start: west }, { faction: blue, start: east }]
  on: { join: { repeat: 3, spawn: soldier, controlled: true, scatter: 1 } }
types:
  soldier: { body: { speed: 4 }, health: 10, attack: { damage: 5 } }
`;

it("gives each player the side that has the fewest, with its faction and its start", async () => {
  const game = (await playField(ARMIES)).join(2).join(3).run();
  game.send({ kind: "leave" }, 2).run().join(4).run();
  expect(game.state.players().map(({ side }) => side)).toEqual(["red", "blue", "red", "blue"]);
  for (const { player, faction, x } of game.state.entities()) {
    expect([faction, x > 16]).toEqual(player % 2 ? ["red", false] : ["blue", true]);
  }
});

it.each([
  ["move", 3],
  ["attackMove", 0],
] as const)("%s past three enemies leaves %i of them, and ends at its goal", async (kind, left) => {
  const game = (await playField(ARMIES)).join(2).run();
  const [ours, theirs] = [game.state.ownedBy(1), game.state.ownedBy(2)];
  game.send({ kind: "move", x: 16, y: 19, entities: theirs }, 2).run(50);
  game.send({ kind, x: 28.5, y: 16.5, entities: ours }, 1).run(200);
  expect(game.state.ownedBy(2)).toHaveLength(left);
  for (const id of ours) expect(Math.abs(game.entity(id).x - 28.5)).toBeLessThan(2);
  expect(Array.from(game.state.column("entities", "marchTo")).filter(Boolean)).toEqual([]);
});

it("lets another order end an attack-move", async () => {
  const game = await playField(ARMIES);
  const entities = game.state.ownedBy(1);
  game.send({ kind: "attackMove", x: 28.5, y: 16.5, entities }, 1).run(5);
  game.send({ kind: "stop", entities }, 1).run(50);
  expect(game.entity(entities[0]).x).toBeLessThan(7);
});
