import { describe, expect, test, vi } from "vitest";
import { DEFAULT_GUARDS } from "../../../host/net/guards.ts";
import type { ClientMessage, FromClient } from "../../../host/net/protocol.ts";
import { ReplayPlayer } from "../../../host/replay/player.ts";
import { Replay } from "../../../host/replay/replay.ts";
import { MAX_AHEAD_TICKS } from "../../../host/room/seats.ts";
import { COMMAND_KINDS } from "../../../host/simulation/commands.ts";
import { formatHash, Simulation } from "../../../host/simulation/simulation.ts";
import { bodyOf, hello, kernel, RawClient, SharedRoom, TICK_MS, withSeats } from "../../support/room.ts";

const STOP = COMMAND_KINDS.indexOf("stop");

function command(fields: Partial<FromClient<"command">> = {}): ClientMessage {
  return { type: "command", sequence: 0, epoch: 0, wantedTick: 0, kind: STOP, words: [], ...fields };
}

/** The ticks in which a client saw a kind of command. */
function ticksWith(client: RawClient, kind: number): number[] {
  return client.all("tick").flatMap(({ tick, bundle }) => bundle.filter((one) => one.kind === kind).map(() => tick));
}

describe("playing together", () => {
  test("a room ticks with nobody in it", () => {
    const stage = new SharedRoom();
    stage.run(50 * TICK_MS);
    expect(stage.tick).toBe(50);
  });

  test("a client gets one state and then every tick, empty ones too", () => {
    const stage = new SharedRoom();
    const client = stage.seatRaw();
    stage.run(5 * TICK_MS);
    expect(client.all("state")).toHaveLength(1);
    expect(client.all("tick").map(({ tick, bundle }) => [tick, bundle])).toEqual([2, 3, 4, 5, 6].map((n) => [n, []]));
  });

  test("a move shows in every replica, one that joined in mid-match too, with the room's hash", async () => {
    const stage = new SharedRoom();
    const ada = await stage.join("Ada");
    const start = bodyOf(ada.snapshot(), ada.playerId);
    ada.submit({ kind: "move", x: start.x + 6, y: start.y });
    stage.run(4 * TICK_MS);
    const bo = await stage.join("Bo");
    stage.run(10.5 * TICK_MS);
    for (const game of [ada, bo]) {
      const confirmed = { confirmedTick: stage.tick, confirmedHash: formatHash(stage.room.match.simulation.hash()) };
      expect(game.status).toMatchObject({ ...confirmed, desyncs: 0, ended: undefined });
      expect(bodyOf(game.snapshot(), ada.playerId).x).toBeGreaterThan(start.x + 2);
      expect(game.snapshot().players()).toMatchObject([{ name: "Ada" }, { name: "Bo" }]);
    }
  });

  test("without prediction, a command is applied two ticks ahead", async () => {
    const stage = new SharedRoom();
    const [game, watcher] = [await stage.join("Ada", { predict: false }), stage.seatRaw()];
    const sentAt = stage.tick;
    game.submit({ kind: "stop" });
    stage.run(5 * TICK_MS);
    expect(ticksWith(watcher, STOP)).toEqual([sentAt + 2]);
  });

  test("a late command takes the first open tick, a repeated one is applied once, and none waits too long", () => {
    const stage = new SharedRoom();
    const client = stage.seatRaw();
    const open = stage.tick + 1;
    client.send(command({ sequence: 0 }));
    client.send(command({ sequence: 0 }));
    client.send(command({ sequence: 1, epoch: 5 }));
    client.send(command({ sequence: 2, wantedTick: 1_000_000 }));
    stage.run(40 * TICK_MS);
    expect(ticksWith(client, STOP)).toEqual([open, open + MAX_AHEAD_TICKS]);
  });

  test("a player cannot move another's character", async () => {
    const stage = new SharedRoom();
    const [ada, bo] = [await stage.join("Ada"), await stage.join("Bo")];
    stage.run(10 * TICK_MS);
    const { id, x, y } = bodyOf(ada.snapshot(), ada.playerId);
    bo.submit({ kind: "move", x: x + 6, y, entities: [id] });
    stage.run(8 * TICK_MS);
    expect(bodyOf(ada.snapshot(), ada.playerId)).toMatchObject({ x, y, order: "none" });
    expect(bo.drainEvents().filter(({ kind }) => kind === "refused")).toMatchObject([{ player: bo.playerId }]);
  });

  test("a full room refuses with the reason, and has a seat again once somebody has left", async () => {
    const stage = new SharedRoom(withSeats(2));
    const [ada, bo] = [await stage.join("Ada"), await stage.join("Bo")];
    await expect(stage.join("Cy")).rejects.toThrow("the room is full: it has 2 seats");
    ada.leave();
    stage.run(3 * TICK_MS);
    expect(bo.drainEvents().filter(({ kind }) => kind === "left")).toMatchObject([{ player: ada.playerId }]);
    const cy = await stage.join("Cy");
    expect(cy.snapshot().player(cy.playerId)).toMatchObject({ id: ada.playerId, name: "Cy", present: true });
  });

  test("a client that goes before its first tick leaves nobody behind", () => {
    const stage = new SharedRoom();
    const client = new RawClient(stage.connect());
    client.send(hello());
    client.send({ type: "leave" });
    stage.run(2 * TICK_MS);
    expect(stage.room.match.playerCount).toBe(0);
    expect(stage.room.match.simulation.snapshot().player(1)?.present).toBe(false);
  });

  test("64 players who each move once a second, with pings that never settle, cost under 1,000 bytes a second", () => {
    const stage = new SharedRoom();
    const clients = Array.from({ length: 64 }, () => new RawClient(stage.connect()));
    for (const client of clients) client.send(hello());
    stage.run(TICK_MS);
    const before = clients[0].heardBytes;
    for (let sequence = 0; sequence < 5; sequence++) {
      for (const client of clients) client.send(command({ sequence, kind: 0, words: [20_000, 20_000] }));
      stage.run(200 + (sequence % 2) * 400);
      for (const client of clients) client.send({ type: "pong" });
      stage.run(800 - (sequence % 2) * 400);
    }
    expect(clients[0].all("roster").length).toBeGreaterThan(5);
    expect(ticksWith(clients[0], 0)).toHaveLength(5 * 64);
    expect((clients[0].heardBytes - before) / 5).toBeLessThan(1000);
  });
});

describe("a client is sent away with the reason, and the room carries on", () => {
  const flood = (client: RawClient): void => {
    for (let sequence = 0; sequence < 500; sequence++) client.send(command({ sequence }));
  };
  const hoard = (client: RawClient): void => {
    const words = new Array<number>(1024).fill(1);
    for (let sequence = 0; sequence < 100; sequence++) client.send(command({ sequence, words, wantedTick: 1000 }));
  };

  test.each<[string, (client: RawClient) => void]>([
    ["malformed message: there is no message type 200", (client) => client.transport.send(Uint8Array.of(200))],
    ["malformed message: it is cut short", (client) => client.transport.send(new Uint8Array())],
    ["at most 16384 bytes", (client) => client.transport.send(new Uint8Array(DEFAULT_GUARDS.messageBytes + 1))],
    ['"hashes" is for relay rooms', (client) => client.send({ type: "hashes", firstTick: 1, hashes: [] })],
    ["words of commands waiting", hoard],
    ["command 0 is missing", (client) => client.send(command({ sequence: 4 }))],
    ["second hello", (client) => client.send(hello())],
    ["wrong number of fields", (client) => client.send(command({ kind: 0 }))],
    ['players may not send "spawn"', (client) => client.send(command({ kind: COMMAND_KINDS.indexOf("spawn") }))],
    ["only the room's owner", (client) => client.send({ type: "pace", paused: true, speedPercent: 100 })],
    ["only the room's owner", (client) => client.send({ type: "load", save: new Uint8Array() })],
  ])("%s", async (reason, misbehave) => {
    const stage = new SharedRoom();
    const [game, client] = [await stage.join("Ada"), stage.seatRaw()];
    misbehave(client);
    stage.run(5.5 * TICK_MS);
    expect(client.all("goodbye")[0].reason).toContain(reason);
    expect(client.closedBecause).toContain(reason);
    expect(game.status).toMatchObject({ confirmedTick: 7, desyncs: 0, ended: undefined });
    expect(game.snapshot().player(2)?.present).toBe(false);
  });

  test.each<[string, ClientMessage | undefined]>([
    ["another version of the engine", hello({ kernelFingerprint: "0" })],
    ["the first must be a hello", command()],
    ["no hello came within 10 seconds", undefined],
  ])("%s", (reason, message) => {
    const stage = new SharedRoom();
    const client = new RawClient(stage.connect());
    if (message) client.send(message);
    stage.run(DEFAULT_GUARDS.helloTimeoutMs + TICK_MS);
    expect(client.closedBecause).toContain(reason);
    expect(stage.room.match.playerCount).toBe(0);
  });

  test.each([120, 50])("when it sends more than %i messages a second, and its seat is held", (messagesPerSecond) => {
    const stage = new SharedRoom(undefined, { guards: { messagesPerSecond } });
    const client = stage.seatRaw();
    flood(client);
    stage.run(TICK_MS);
    const reason = `a client may send at most ${messagesPerSecond} messages a second`;
    expect(client.all("goodbye")).toMatchObject([{ reason, retry: true }]);
    expect(stage.room.playerCount).toBe(1);
  });

  test("when it answers no ping", () => {
    const stage = new SharedRoom(undefined, { guards: { heartbeatTimeoutMs: 3000 } });
    const client = stage.seatRaw();
    stage.run(3000);
    expect(client.closedBecause).toBeUndefined();
    stage.run(1000);
    expect(client.all("goodbye")).toMatchObject([{ reason: "a ping went unanswered for 3 seconds", retry: true }]);
  });

  test("when it has stopped reading", () => {
    const stage = new SharedRoom();
    let unread = DEFAULT_GUARDS.unreadBytes;
    const client = stage.seatRaw((transport) =>
      Object.defineProperty(transport, "bufferedBytes", { get: () => unread }),
    );
    stage.run(TICK_MS);
    expect(client.closedBecause).toBeUndefined();
    unread *= 2;
    stage.run(TICK_MS);
    expect(client.closedBecause).toContain("too slow");
  });

  test("but not for keeping just under the rate", () => {
    const stage = new SharedRoom();
    const client = stage.seatRaw();
    for (let sequence = 0; sequence < 600; sequence++) {
      client.send(command({ sequence }));
      stage.clock.advance(1000 / 119);
    }
    stage.run(TICK_MS);
    expect(ticksWith(client, STOP)).toHaveLength(600);
  });
});

test("a client gets four states at once and then one in two seconds, however often it asks", () => {
  const stage = new SharedRoom();
  const client = stage.seatRaw();
  for (let tick = 0; tick < 65; tick++) {
    client.send({ type: "resync", desyncTick: 0 });
    stage.run(TICK_MS);
  }
  expect(client.all("state")).toHaveLength(4 + 3);
});

test("a trap stops that room alone, and leaves a file that runs into the same trap", async ({ onTestFinished }) => {
  const [stage, other] = [new SharedRoom(), new SharedRoom()];
  stage.room.match.addBots(3);
  const game = await stage.join("Ada", { predict: false });
  stage.run(130 * TICK_MS);
  const step = Reflect.get(Simulation.prototype, "step");
  let hashAtTrap: bigint[] = [];
  const planted = vi.spyOn(Simulation.prototype, "step").mockImplementation(function (this: Simulation, bundle = []) {
    if (!bundle.some(({ kind, player }) => kind === STOP && player === game.playerId)) return step.call(this, bundle);
    hashAtTrap = [...hashAtTrap, this.hash()];
    throw new WebAssembly.RuntimeError("unreachable");
  });
  onTestFinished(() => planted.mockRestore());

  game.submit({ kind: "stop" });
  stage.run(10 * TICK_MS);
  other.run(10 * TICK_MS);

  expect(game.status.ended).toBe("the room has stopped after a fault: unreachable");
  expect([stage.tick, other.tick]).toEqual([132, 10]);
  await expect(stage.join("Bo")).rejects.toThrow("the room has stopped");
  const [failure] = stage.reports.filter((report) => report.kind === "failed");
  const player = new ReplayPlayer(new Replay(failure.file!), kernel);
  expect([player.simulation.tick, player.replay.endReason]).toEqual([100, game.status.ended]);
  expect(() => player.seek(Infinity)).toThrow("tick 133 fails: unreachable");
  expect(hashAtTrap).toEqual([hashAtTrap[0], hashAtTrap[0], hashAtTrap[0]]);
});
