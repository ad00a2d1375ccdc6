import { expect, test } from "vitest";
import { loadPack } from "../../../server/packs/load.ts";
import { Broadcast, idsInView } from "../../support/views.ts";
import { Playthrough } from "../../support/yaml-pack.ts";
import { openRealm, order, RADIUS, realm, spawn, teleport } from "./realm.ts";

test("an entity comes into view at exactly the radius, and does not flicker there", async () => {
  const room = await openRealm();
  const { viewer } = room.watch(1);
  const stone = spawn(room, "stone", 30, 10.5);
  const seenAt = (distance: number): boolean => (teleport(room, stone, 10.5 + distance, 10.5), viewer.sees(stone));
  const distances = [8.5, 8 + 1 / 64, 8, 8.5, 7.9, 9, 9 + 1 / 64, 8.5, 9.1, 8.1];
  expect(distances.map(seenAt)).toEqual([false, false, true, true, true, true, false, false, false, false]);
});

test("a player sees what any of an army of 1,000 sees, in every location", async () => {
  const room = await openRealm();
  const { game } = room;
  const watcher = room.watch(1);
  for (let at = 0; at < 600; at++) {
    game.send({ kind: "spawn", type: "stone", x: (at * 37.3) % 64, y: at / 10, location: at % 3 ? "field" : "mine" });
  }
  const posts = [spawn(room, "stone", 50, 20), spawn(room, "stone", 20, 50, "mine")];
  for (const target of posts) order(room, { kind: "call", function: "levy", player: 1, target, amount: 500 });
  const scouts = game.state.entities("scout");
  expect(scouts).toHaveLength(1000);
  game.send({ kind: "move", x: 30, y: 40, entities: scouts.filter(({ id }) => id % 2).map(({ id }) => id) }, 1);
  for (let update = 0; update < 3; update++) {
    const before = new Set(room.run(4).watchers[0].ids);
    room.run();
    expect(new Set(watcher.ids)).toEqual(idsInView(game.state, 1, RADIUS, before));
  }
  expect(watcher.state.entities("stone").length).toBeGreaterThan(30);
  expect(watcher.state.entities("stone").length).toBeLessThan(400);
});

test("a dead body sees from where it lies", async () => {
  const room = await openRealm();
  const watcher = room.watch(1);
  const [body, stone] = [room.game.body().id, spawn(room, "stone", 42, 40)];
  teleport(room, body, 40, 40);
  order(room, { kind: "call", function: "slay", target: body });
  expect(watcher.state.entity(body)?.alive).toBe(false);
  expect(watcher.ids).toEqual([body, stone]);
});

test("a spectator, and a player with nothing, look from the start", async () => {
  const room = await openRealm({ players: 2 });
  const watchers = [room.watch(0), room.watch(1)];
  const stone = spawn(room, "stone", 12, 12);
  teleport(room, room.game.body(2).id, 40, 40);
  order(room, { kind: "remove", target: room.game.body().id });
  expect(watchers.map(({ ids }) => ids)).toEqual([[stone], [stone]]);
  expect(watchers.map(({ state }) => state.player(1)?.variables.code)).toEqual([0, 5]);
});

test("where each side has its own start, a spectator sees neither", async () => {
  const game = (await Playthrough.start(await loadPack("test/support/packs/armies"))).join(1).join(2).run();
  const room = new Broadcast(game, { radius: 16 });
  const [spectator, west] = [room.watch(0), room.watch(1)];
  room.run();
  expect(spectator.ids).toEqual([]);
  expect(spectator.state.players().map(({ side }) => side)).toEqual(["west", "east"]);
  expect(west.ids).toEqual(game.state.ownedBy(1));
});

test("what the HUD, a quest or a cutscene shows is seen from afar, while it shows and in that location", async () => {
  const pack = realm(`
placements:
  tower: { type: hut, location: field, at: [50, 10] }
  well: { type: stone, location: field, at: [10, 50] }
  altar: { type: stone, location: field, at: [50, 50] }
  candle: { type: stone, location: field, at: [52, 50] }
hud: { bars: [{ label: Tower, entity: tower }] }
quests: { thirst: { title: Thirst, objectives: [{ id: drink, text: Drink, entity: well }] } }
cutscenes: { vision: { shots: [{ entity: altar, for: 200ms }] } }
`);
  const room = await openRealm({ pack });
  const watcher = room.watch(1);
  const names = (): string[] =>
    watcher.state
      .entities()
      .flatMap(({ authoredId }) => authoredId ?? [])
      .sort();
  room.run();
  expect(names()).toEqual(["tower"]);
  order(room, { kind: "changeQuest", quest: "thirst", change: "unlock" }, { kind: "playCutscene", cutscene: "vision" });
  expect(names()).toEqual(["altar", "candle", "tower", "well"]);
  room.run(4);
  expect(names()).toEqual(["tower", "well"]);
  teleport(room, room.game.body().id, 10, 10, "mine");
  expect(names()).toEqual([]);
});

test("a handle is blank while its entity is out of sight, though its holder never changes", async () => {
  const room = await openRealm({ players: 2 });
  const watcher = room.watch(1);
  const parent = spawn(room, "stone", 12, 12);
  order(room, { kind: "call", function: "recruit", player: 2, target: parent });
  const ownerAt = (x: number) => (teleport(room, parent, x, 12), watcher.state.entity(parent + 1)?.owner);
  expect([12, 40, 13].map(ownerAt)).toEqual([parent, 0, parent]);
});

test("ground that is out of sight stays as it was last seen, until there is no room to remember it", async () => {
  const room = await openRealm();
  const watcher = room.watch(1);
  const body = room.game.body().id;
  const wall = (x: number, blocked: boolean) => ({ kind: "setCells", x, y: 0, width: 1, height: 64, blocked }) as const;
  const isBlocked = (x: number, y: number): boolean => watcher.state.ground("field")[y * 64 + x] === 0;
  const patrol = (x: number): void => [4, 16, 28, 40, 52, 60].forEach((y) => teleport(room, body, x, y));
  order(room, wall(8, true));
  expect([isBlocked(8, 10), isBlocked(8, 30)]).toEqual([true, false]);
  patrol(10);
  teleport(room, body, 50, 4);
  order(room, wall(8, false));
  expect([isBlocked(8, 10), isBlocked(8, 30)]).toEqual([true, true]);
  order(room, wall(52, true));
  patrol(50);
  expect([isBlocked(8, 10), isBlocked(52, 10), isBlocked(52, 63)]).toEqual([false, true, true]);
});
