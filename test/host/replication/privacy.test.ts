import { expect, test } from "vitest";
import { Mirror } from "../../../host/replication/mirror.ts";
import type { Snapshot } from "../../../host/simulation/snapshot.ts";
import { Broadcast, distanceFrom, EXIT, eyesOf, type Place } from "../../support/views.ts";
import { openRealm, order, RADIUS, SECRETS, SIDE, spawn, teleport } from "./realm.ts";

const PRIVATE_EVENTS = ["refused", "itemGained", "itemLost", "alarm", "visited", "departed"];

/** Player 2 stands beside player 1, player 3 is far off, and player 4 is at the same spot of another location. */
async function play(tamper: (room: Broadcast) => Broadcast = (room) => room): Promise<string[]> {
  const room = tamper(await openRealm({ players: 4 }));
  const { game } = room;
  const watcher = room.watch(1);
  const truths: Snapshot[] = [];
  teleport(room, game.body(3).id, 50, 50);
  truths.push(game.state);
  for (let round = 0; round < 40; round++) {
    const player = 2 + (round % 3);
    const [x, y] = [(round * 13) % SIDE, (round * 29) % SIDE];
    game
      .send({ kind: "move", x: 14, y: 8 + (round % 9) }, 1 + (round % 2))
      .send({ kind: "chase", target: 9999 }, player);
    order(
      room,
      { kind: "teleport", target: game.body(4).id, location: "mine", x: 10.5, y: 10.5 },
      { kind: "spawn", type: round % 8 === 0 ? "wolf" : "rover", x, y },
      { kind: "spawn", type: "hut", x: y, y: x, location: round % 2 ? "mine" : "field" },
      { kind: "setCells", x: 0, y: 14, width: SIDE, height: 1, blocked: round % 2 === 0 },
      { kind: "give", item: "key", player, count: 2 },
      { kind: "call", function: "howl", player, amount: round },
      { kind: "call", function: "howlAfar", player: 1 },
      { kind: "setAlarm", key: 7, ticks: 1 },
    );
    truths.push(game.state);
  }
  expect(watcher.state.player(2)).toMatchObject({ name: "Player 2", variables: { score: 1 } });
  expect(watcher.state.player(1)?.variables.code).toBe(5);
  expect(watcher.events.filter(({ kind }) => kind === "sound").length).toBeGreaterThan(10);
  const mirror = new Mirror(game.simulation.kernel, room.pack);
  const everSeen: Place[] = [];
  const leaks = watcher.updates.flatMap((bytes, index) => {
    const { events } = mirror.apply(bytes);
    const eyes = eyesOf(truths[index], 1);
    everSeen.push(...eyes);
    const isFar = (place: Place): boolean => distanceFrom(eyes, place) > RADIUS * EXIT + 0.01;
    const isHidden = (id: number): boolean =>
      [index, Math.max(0, index - 1)].every((at) => {
        const entity = truths[at].entity(id);
        return entity !== undefined && distanceFrom(eyesOf(truths[at], 1), entity) > RADIUS * EXIT;
      });
    return [
      ...leaksOfState(mirror.snapshot(), truths[index], isFar),
      ...leaksOfGround(mirror.snapshot(), everSeen),
      ...events.flatMap((event) => [
        (event.x !== 0 || event.y !== 0) && isFar(event) && "a far event",
        (isHidden(event.entity) || isHidden(event.other)) && "a far entity in an event",
        PRIVATE_EVENTS.includes(event.kind) && event.player !== 1 && "another's event",
      ]),
    ];
  });
  return [...new Set(leaks.filter((leak) => leak !== false))].sort();
}

function leaksOfState(seen: Snapshot, truth: Snapshot, isFar: (place: Place) => boolean): (string | false)[] {
  const tables = ["room", "locationStates", "players", "entities", "legs", "fields"];
  const values = (table: string, audience?: string): number[] =>
    seen
      .columnsOf(table)
      .filter((column) => (audience ?? column.audience) === column.audience)
      .flatMap(({ name }) => Array.from(seen.column(table, name)));
  const isPrivate = (table: string, row: number): boolean =>
    seen
      .columnsOf(table)
      .some(({ name, audience }) => audience === "owner" && Array.from(seen.row(table, name, row)).some(Boolean));
  return [
    seen.seed !== 0 && "the seed",
    seen.location("mine")?.clock !== 0 && "another location",
    tables.some((table) => values(table, "server").some(Boolean)) && "a server's column",
    tables.some((table) => values(table).some((value) => Object.values(SECRETS).includes(value))) &&
      "a hidden variable",
    ...seen
      .entities()
      .flatMap((entity) => [
        isFar(truth.entity(entity.id)!) && "a far entity",
        entity.player !== 1 &&
          (entity.variables.ammo !== 0 || isPrivate("entities", seen.rowOf(entity.id)!)) &&
          "another's state",
      ]),
    ...[2, 3, 4].map((player) => {
      return (seen.player(player)?.variables.code !== 0 || isPrivate("players", player - 1)) && "another's state";
    }),
    seen.player(4)?.location === "mine" && "a far player's location",
  ];
}

function leaksOfGround(seen: Snapshot, eyes: readonly Place[]): (string | false)[] {
  return ["field", "mine"].map((location) => {
    const isLeak = (cost: number, cell: number): boolean =>
      cost === 0 && distanceFrom(eyes, { location, x: (cell % SIDE) + 0.5, y: Math.floor(cell / SIDE) + 0.5 }) > RADIUS;
    return Array.from(seen.ground(location)).some(isLeak) && "far ground";
  });
}

test("all that a client received holds nothing from outside its radius, and nobody else's private state", async () => {
  expect(await play()).toEqual([]);
});

test("that search finds what a wider radius and unhidden variables let out", async () => {
  const leaks = await play(({ game }) => new Broadcast(game, { radius: 64 }, { ...game.pack, visibility: undefined }));
  expect(leaks).toEqual([
    "a far entity",
    "a far entity in an event",
    "a far event",
    "a hidden variable",
    "another's state",
    "far ground",
  ]);
});

test("what happens out of sight, or in secret, changes not one byte", async () => {
  const receive = async (meddles: boolean): Promise<Uint8Array[]> => {
    const room = await openRealm({ players: 2 });
    const watcher = room.watch(1);
    const [near, far] = [spawn(room, "hut", 13, 13), spawn(room, "scout", 40, 40)];
    for (let round = 1; round <= 10; round++) {
      if (!meddles) room.run();
      else
        order(
          room,
          { kind: "move", entities: [far], x: 60, y: 30 + round },
          { kind: "spawn", type: "rover", x: 10, y: 10, location: "mine" },
          { kind: "spawn", type: "hut", x: 20 + round * 3, y: 10 },
          { kind: "setEntityVariable", variable: "bounty", target: near, value: round },
          { kind: "setEntityVariable", variable: "ammo", target: room.game.body(2).id, value: round },
          { kind: "setPlayerVariable", variable: "code", player: 2, value: round },
          { kind: "setPlayerVariable", variable: "suspicion", player: 1, value: round },
          { kind: "setVariable", variable: "combination", value: round },
          { kind: "give", item: "key", player: 2, count: 1 },
          { kind: "call", function: "howl", target: far },
        );
    }
    return watcher.updates;
  };
  expect(await receive(true)).toEqual(await receive(false));
});
