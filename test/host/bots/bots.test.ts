import { expect, test } from "vitest";
import { botIntents } from "../../../host/bots/bots.ts";
import type { Intent } from "../../../host/simulation/commands.ts";
import { playField, type Playthrough } from "../../support/yaml-pack.ts";

const WORLD = `
player: { type: knight, start: home }
markers: { home: { at: [10.5, 10.5] }, camp: { at: [20, 20], radius: 2 } }
factions: { good: { enemies: [bad] }, bad: {} }
placements:
  near: { type: rat, at: [13.5, 10.5] }
  far: { type: rat, at: [10.5, 19.5] }
  well: { type: stone, at: [2, 3] }
types:
  knight: { body: { speed: 4 }, health: 50, faction: good, respawn: 9s }
  rat: { body: {}, health: 20, faction: bad }
actions:
  shout: { cooldown: 5s, do: [] }
  die: { do: { damage: 99 } }
  haunt: { whileDead: true, do: [] }
`;

function withBot(rules: string, every = "100ms"): Promise<Playthrough> {
  return playField(WORLD, { "bots.yaml": `bots: { first: { every: ${every}, rules: [${rules}] } }` });
}

const intents = (game: Playthrough, player = 1): Intent[] => botIntents(game.pack, game.state, player);

test.each<[string, (id: (name: string) => number) => Intent[]]>([
  ["{ nearest: 20, where: target.isEnemy, order: chase }", (id) => [{ kind: "chase", target: id("near") }]],
  ["{ nearest: anywhere, type: stone, order: use }", (id) => [{ kind: "use", target: id("well") }]],
  ["{ nearest: 9, type: rat, atLeast: 2, order: face }", () => [{ kind: "face", x: 13.5, y: 10.5 }]],
  ["{ nearest: 8.9, type: rat, atLeast: 2, order: face }, { order: stop }", () => [{ kind: "stop" }]],
  ["{ nearest: 5, order: flee, distance: 4 }", () => [{ kind: "move", x: 6.5, y: 10.5 }]],
  ["{ entity: well, if: target.distance > 9, order: move }", () => [{ kind: "move", x: 2, y: 3 }]],
  ["{ if: self.health < 50, order: stop }, { chance: 0%, order: stop }", () => []],
  ["{ order: wait }, { order: stop }", () => []],
  ["{ entity: far, act: shout }", (id) => [{ kind: "act", action: "shout", x: 10.5, y: 19.5, target: id("far") }]],
])("the first rule that applies decides: %s", async (rules, expected) => {
  const game = await withBot(rules);
  expect(intents(game)).toEqual(expected((name) => game.entity(name).id));
});

test("a bot passes over an action that is cooling down, and gives no orders while dead", async () => {
  const game = await withBot("{ act: shout }, { order: stop }, { act: haunt }");
  expect(intents(game.send({ kind: "act", action: "shout" }, 1).run())).toEqual([{ kind: "stop" }]);
  expect(intents(game.send({ kind: "act", action: "die" }, 1).run())).toMatchObject([{ action: "haunt" }]);
});

test("its randomness follows from the state alone", async () => {
  const [game, twin] = [await withBot("{ marker: camp, order: move }"), await withBot("{ marker: camp, order: move }")];
  const points = Array.from({ length: 20 }, () => intents(game.run())[0] as { x: number; y: number });
  expect(intents(twin.run(20))).toEqual(points.slice(-1));
  expect(new Set(points.map(({ x }) => x)).size).toBeGreaterThan(15);
  expect(points.every(({ x, y }) => Math.hypot(x - 20, y - 20) <= 2)).toBe(true);
});

test("bots take turns, each once in its period", async () => {
  const game = await withBot("{ order: stop }", "1s");
  const players = Array.from({ length: 10 }, (_, index) => index + 1);
  for (const player of players.slice(1)) game.join(player);
  const turns = players.map(() => (game.run(), players.filter((player) => intents(game, player).length > 0)));
  expect(turns.map(({ length }) => length)).toEqual(Array(10).fill(1));
  expect(new Set(turns.flat()).size).toBe(10);
});

test("a player plays the kind of bot that they joined as, and an empty seat plays nothing", async () => {
  const kinds = "bots: { a: { every: 100ms, rules: [{ order: stop }] }, b: { every: 100ms, rules: [{ act: shout }] } }";
  const game = (await playField(WORLD, { "bots.yaml": kinds })).send({ kind: "join", name: "B", bot: "b" }, 2).run();
  expect([1, 2, 3].map((player) => intents(game, player).at(0)?.kind)).toEqual(["stop", "act", undefined]);
});
