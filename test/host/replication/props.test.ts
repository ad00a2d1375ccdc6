import { expect, test } from "vitest";
import { between } from "../../../host/interpolation/between.ts";
import { TURN_COLUMNS, turnTowards } from "../../../host/interpolation/turns.ts";
import { ELSEWHERE, openedOf } from "../../../host/inventory/views.ts";
import { Ledger } from "../../../host/persistence/ledger.ts";
import type { Command, Intent } from "../../../host/simulation/commands.ts";
import type { Snapshot } from "../../../host/simulation/snapshot.ts";
import { durableRows, lot } from "../../support/lot.ts";
import { Broadcast } from "../../support/views.ts";
import { Playthrough } from "../../support/yaml-pack.ts";

const NORMAL = 2 ** 24;
const plain = lot();

async function open(view = {}, pack = plain): Promise<Broadcast> {
  return new Broadcast((await Playthrough.start(pack)).join(1).join(2).run(10), view);
}

/** Gives the latest id. */
function does({ game }: Broadcast, command: Command, player?: number): number {
  return game.send(command, player).run().state.column("room", "lastId")[0];
}

function turnOf(state: Snapshot, id: number): number[] {
  return TURN_COLUMNS.map((name) => state.column("entities", name)[state.rowOf(id)!]);
}

/** In radians. */
function angleBetween(one: number[], other: number[]): number {
  const cosine = one.reduce((sum, part, at) => sum + part * other[at], 0) / Math.hypot(...one) / Math.hypot(...other);
  return 2 * Math.acos(Math.min(1, Math.abs(cosine)));
}

test("an orientation is sent roughly while it changes, is drawn in between, and is exact at rest", async () => {
  const room = await open({ radius: 64 });
  const { game } = room;
  const watcher = room.watch(2);
  const crate = does(room, { kind: "place", item: "crate", x: 13, y: 10, z: 1 }, 1);
  does(room, { kind: "grab", target: crate }, 1);
  does(room, { kind: "hold", distance: 3, yaw: 2, pitch: 0.6 }, 1);
  const [from, to] = [room.run().watchers[0].state, room.run().watchers[0].state];
  const [start, end, middle] = [from, to, between(from, to, from.tick + 1, 0)].map((state) => turnOf(state, crate));
  expect(end).not.toEqual(turnOf(game.state, crate));
  expect(angleBetween(end, turnOf(game.state, crate))).toBeLessThan(0.004);
  expect(angleBetween(start, end)).toBeGreaterThan(0.02);
  expect(angleBetween(start, middle)).toBeCloseTo(angleBetween(start, end) / 2, 3);
  game.send({ kind: "release" }, 1);
  room.run(90);
  expect(turnOf(watcher.state, crate)).toEqual(turnOf(game.state, crate));
  expect(watcher.events.map(({ kind }) => kind)).toContain("released");
});

test("a turn goes the short way, whichever sign its goal has", () => {
  const turn = Int32Array.of(0, 0, 0, NORMAL);
  turnTowards(turn, [0, 0, -NORMAL * Math.sin(0.4), -NORMAL * Math.cos(0.4)], 0.5);
  expect([turn[2] / NORMAL, turn[3] / NORMAL]).toEqual(
    [Math.sin(0.2), Math.cos(0.2)].map((part) => expect.closeTo(part, 6) as number),
  );
});

test("a container's contents go only to whoever has it open, and its props give an owner no sight", async () => {
  const receive = async (count: number): Promise<Uint8Array[]> => {
    const room = await open();
    const [owner, other] = [room.watch(1), room.watch(2)];
    const send = (intent: Intent): unknown => (room.game.send(intent, 1), room.run(10));
    const chest = does(room, { kind: "place", item: "chest", x: 10, y: 13 }, 1);
    send({ kind: "use", target: chest });
    const nails = [...room.game.state.row("players", "slotCount", 0)].indexOf(10);
    send({ kind: "moveStack", from: nails, to: ELSEWHERE, count });
    expect(openedOf({ pack: plain, snapshot: owner.state, player: 1 })?.slots?.[0].stack?.count).toBe(count);
    expect(other.ids).toContain(chest);
    does(room, { kind: "teleport", target: room.game.body(1).id, x: 90, y: 90 });
    room.run();
    expect([owner.ids.length, owner.state.row("players", "openCount", 0)[0]]).toEqual([1, 0]);
    expect(durableRows(owner.state, "stacks")).toEqual([]);
    return other.updates;
  };
  expect(await receive(3)).toEqual(await receive(7));
});

test("10,000 sleeping props add no byte to an update, and no row to a flush", async () => {
  const pack = lot("", ["entities: 64", "entities: 10100"]);
  const [full, empty] = [await open({ radius: 128 }, pack), await open({ radius: 128 }, pack)];
  const { game } = full;
  for (let at = 0; at < 10_000; at++)
    game.send({ kind: "spawn", type: "sack", x: 20 + (at % 100), y: 20 + ((at / 100) | 0) });
  game.runUntil((state) => state.column("entities", "rigid").filter((rigid) => rigid === 2).length === 10_000, 60);
  empty.game.run(game.simulation.tick - empty.game.simulation.tick);
  const ledger = new Ledger(game.simulation.kernel, pack, { tick: 0, records: [] });
  const flush = (): string[] => {
    const { simulation } = game;
    ledger.take({
      tick: simulation.tick,
      checkpoint: simulation.checkpoint(),
      tenants: [],
      deeds: [],
      characters: [],
      events: [],
    });
    const changes = ledger.changes();
    ledger.committed(changes);
    return changes.put.map(({ key }) => key);
  };
  expect(flush().length).toBeGreaterThan(10_000);
  const [seen, unseen] = [full, empty].map((room) => (room.watch(1), room.run(15).watchers[0]));
  expect(seen.ids.length).toBeGreaterThan(9000);
  expect(seen.updates.slice(2)).toEqual(unseen.updates.slice(2));
  expect(flush()).toEqual(["location/field"]);
});
