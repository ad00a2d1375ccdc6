import { expect, test } from "vitest";
import { measureSizes } from "../../../bench/cases/deltas.ts";
import type { Broadcast, Watcher } from "../../support/views.ts";
import { openRealm, order, spawn, teleport } from "./realm.ts";

const BUDGET = 100;

/** Scouts in a column across the player's view, who all march east. The first four stay near the player's row. */
async function march(bytes: number): Promise<{ room: Broadcast; watcher: Watcher; scouts: number[] }> {
  const room = await openRealm({ bytes });
  const { game } = room;
  const watcher = room.watch(1);
  for (let at = 0; at < 300; at++) {
    const y = at < 4 ? 10 + at / 4 : (at % 2 ? 4 : 14) + (at % 13) / 4;
    game.send({ kind: "spawn", type: "scout", x: at < 4 ? 10 : 8 + at / 100, y });
  }
  room.run();
  const scouts = game.state.entities("scout");
  for (const { id, x, y } of scouts) game.send({ kind: "move", entities: [id], x: x + 45, y: y + (id % 7) / 7 });
  game.send({ kind: "move", x: 60, y: 10.5 }, 1);
  room.run(2);
  return { room, watcher, scouts: scouts.map(({ id }) => id) };
}

test("near entities move in every update, far ones less often, and none starves", async () => {
  const { room, watcher, scouts } = await march(BUDGET);
  const sentAt = scouts.map(() => [0]);
  for (let update = 1; update <= 60; update++) {
    room.run();
    // The rest is the tick, the clock and the player's own body.
    expect(watcher.lastBytes).toBeLessThanOrEqual(BUDGET + 24);
    expect(watcher.lastBytes).toBeGreaterThan(BUDGET * 0.7);
    const [seen, truth] = [watcher.state, room.game.state].map((state) => {
      return scouts.map((id) => state.column("entities", "x")[state.rowOf(id)!] >> 8);
    });
    scouts.forEach((_, index) => seen[index] === truth[index] && sentAt[index].push(update));
  }
  const longestWaits = sentAt.map((updates) =>
    Math.max(...updates.map((at, index) => (updates[index + 1] ?? 61) - at)),
  );
  expect(longestWaits.slice(0, 4)).toEqual([1, 1, 1, 1]);
  expect(Math.min(...longestWaits.slice(4))).toBeGreaterThan(2);
  // About 25 of the 300 fit in an update, and the furthest wait twice as long as the mean.
  expect(Math.max(...longestWaits)).toBeLessThanOrEqual(24);
});

test("far entities do not starve when the near ones alone overrun the budget", async () => {
  const room = await openRealm({ bytes: 40 });
  const watcher = room.watch(1);
  for (let at = 0; at < 100; at++) room.game.send({ kind: "spawn", type: "rover", x: 10.5, y: 10.5 });
  room.run();
  const far = spawn(room, "scout", 17, 7);
  order(room, { kind: "move", entities: [far], x: 17, y: 14 });
  room.run(80);
  expect(watcher.state.entity(far)?.y).toBeGreaterThan(13.9);
});

test("a far entity that is sent now and then is drawn moving steadily", async () => {
  const { room, watcher, scouts } = await march(BUDGET);
  room.run(20);
  const [received, drawn]: number[][] = [[], []];
  for (let update = 0; update < 30; update++) {
    room.run();
    received.push(watcher.state.entity(scouts[100])!.x);
    drawn.push(watcher.mirror.drawn().entity(scouts[100])!.x);
  }
  const strides = (xs: number[]): number[] => xs.slice(1).map((x, index) => (x - xs[index]) / (6 / 15));
  expect(Math.max(...strides(received))).toBeGreaterThan(3);
  expect(Math.max(...strides(drawn))).toBeLessThan(1.6);
  expect(strides(drawn).filter((stride) => stride < 0.5).length).toBeLessThanOrEqual(3);
});

test("an entity that stops is pinned exactly, once, and then costs nothing", async () => {
  const [crowded, empty] = [await openRealm(), await openRealm()];
  const [watcher, alone] = [crowded.watch(1), empty.watch(1)];
  for (let at = 0; at < 500; at++) crowded.game.send({ kind: "spawn", type: "scout", x: 8 + at / 100, y: 7 });
  const ids = crowded
    .run()
    .game.state.entities("scout")
    .map(({ id }) => id);
  for (const id of ids) crowded.game.send({ kind: "move", entities: [id], x: 8 + (id % 50) / 9, y: 14 });
  const places = ({ state }: Pick<Watcher, "state">) =>
    state.entities("scout").map(({ x, y, facing }) => [x, y, facing]);
  crowded.run(5).game.send({ kind: "stop", entities: ids });
  expect(places(watcher)).not.toEqual(places(crowded.game).sort());
  crowded.run(2);
  expect(places(watcher).sort()).toEqual(places(crowded.game).sort());
  crowded.run(5);
  empty.run(13);
  expect(watcher.updates.slice(-5)).toEqual(alone.updates.slice(-5));
  expect(watcher.lastBytes).toBeLessThanOrEqual(8);
});

test("bytes follow what is near, not the size of the world", async () => {
  const bytesWith = async (near: number, far: number): Promise<number> => {
    const room = await openRealm();
    teleport(room, room.game.body().id, 10, 10);
    for (let at = 0; at < near + far; at++) {
      room.game.send({ kind: "spawn", type: "scout", x: at < near ? 7 : 30, y: 8 + (at % 40) / 8 });
    }
    for (const { id, x, y } of room.run().game.state.entities("scout")) {
      room.game.send({ kind: "move", entities: [id], x: x + 8, y: y + (id % 5) - 2 });
    }
    const watcher = room.watch(1);
    room.run(10);
    return watcher.updates.reduce((sum, { length }) => sum + length, 0);
  };
  const few = await bytesWith(20, 0);
  expect(await bytesWith(20, 2000)).toBe(few);
  expect(await bytesWith(200, 0)).toBeGreaterThan(few * 4);
});

test("an update of 1,000 changing entities is at most 40% of the peer's", async () => {
  const { ours, peers, changedShare } = measureSizes((await openRealm()).game.simulation.kernel, 4);
  expect(changedShare).toBeGreaterThan(0.99);
  expect(ours).toBeLessThanOrEqual(0.4 * Math.min(...peers));
});
