import { expect, test } from "vitest";
import { loadPack } from "../../../server/packs/load.ts";
import { Broadcast } from "../../support/views.ts";
import { Playthrough } from "../../support/yaml-pack.ts";
import { openRealm, order, realm, spawn, teleport } from "./realm.ts";

test("near events all arrive in order with their own ticks, whatever the budget and after a stall", async () => {
  const room = await openRealm({ bytes: 8 });
  const { game } = room;
  const [steady, slow] = [room.watch(1), room.watch(1)];
  room.run();
  game.log.length = 0;
  slow.stalled = true;
  for (let round = 0; round < 10; round++) {
    const id = game.state.column("room", "lastId")[0] + 1;
    for (let at = 0; at < 50; at++) game.send({ kind: "spawn", type: "stone", x: 8 + at / 8, y: 7 + round / 2 });
    game.send({ kind: "call", function: "howl", player: 1, amount: -round }).run();
    room.replicator.noteTick();
    game.send({ kind: "call", function: "petrify", target: id }).send({ kind: "remove", target: id });
    room.run(1, 1);
  }
  slow.stalled = false;
  room.run();
  expect(game.log).toHaveLength(540);
  expect(steady.events).toEqual(game.log);
  expect(slow.events).toEqual(game.log);
});

test("a banner's signal, and a sound for everywhere, reach everybody but do not say from where", async () => {
  const pack = realm("hud: { banners: [{ title: Hark, signal: howled }] }");
  const room = await openRealm({ pack });
  const stone = spawn(room, "stone", 50, 50);
  const watcher = room.watch(1);
  order(room, ...["blow", "howl"].map((name) => ({ kind: "call", function: name, target: stone, amount: 3 }) as const));
  const nowhere = { entity: 0, location: "", x: 0, y: 0 };
  expect(watcher.events).toMatchObject([
    { kind: "sound", name: "horn", ...nowhere },
    { kind: "signal", name: "howled", value: 3, ...nowhere },
  ]);
});

test("a player's own events reach them and not their neighbour", async () => {
  const room = await openRealm({ players: 2 });
  const watchers = [room.watch(1), room.watch(2)];
  const stone = spawn(room, "stone", 50, 50);
  room.game.send({ kind: "stop", entities: [stone] }, 1);
  order(room, { kind: "give", item: "key", player: 1, count: 2 });
  expect(watchers[0].events).toMatchObject([
    { kind: "refused", entity: 0, x: 0, y: 0 },
    { kind: "itemGained", name: "key", value: 2 },
  ]);
  expect(watchers[1].events).toEqual([]);
});

test("one who leaves a place hears what happened as they left, and nothing later", async () => {
  const room = await openRealm({ players: 2 });
  const stone = spawn(room, "stone", 12, 12);
  const watcher = room.watch(1);
  const howl = (amount: number) => ({ kind: "call", function: "howl", target: stone, amount }) as const;
  room.run().game.send(howl(1));
  teleport(room, room.game.body().id, 50, 50, "mine");
  order(room, howl(2));
  expect(watcher.events.filter(({ kind }) => kind === "signal").map(({ value }) => value)).toEqual([1]);
});

test("a shot is cut short where it leaves the view, and one from out of sight names nobody", async () => {
  const game = (await Playthrough.start(await loadPack("test/support/packs/arena"))).join(1).join(2).run();
  const room = new Broadcast(game, { radius: 8 });
  const [shooter, victim] = [game.body(1).id, game.body(2).id];
  teleport(room, shooter, 12, 16, "yard");
  teleport(room, victim, 30, 16, "yard");
  const watchers = [room.watch(1), room.watch(2)];
  room.run().game.send({ kind: "input", sequence: 1, yaw: 0, buttons: 4 }, 1);
  room.run(2);
  const [fired, felt] = watchers.map(({ events }) => events.find(({ kind }) => kind === "shot"));
  expect(game.events("shot")).toMatchObject([{ entity: shooter, other: victim, name: "body" }]);
  expect(fired).toMatchObject({ entity: shooter, other: 0, name: "air", x: expect.closeTo(21, 1) });
  expect(felt).toMatchObject({ entity: 0, player: 0, other: victim, name: "body" });
});
