import { once } from "node:events";
import { readFile, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pino } from "pino";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import type { Game } from "../../../host/game/game.ts";
import { joinGame } from "../../../host/game/join.ts";
import { systemClock } from "../../../host/net/clock.ts";
import { encode } from "../../../host/net/codec.ts";
import { clientMessage } from "../../../host/net/protocol.ts";
import { socketTransport } from "../../../host/net/transport.ts";
import { decodePack, sealPack } from "../../../host/pack/encoding.ts";
import { Replay } from "../../../host/replay/replay.ts";
import { startServer, type GameServer, type ServerOptions } from "../../../server/hosting/server.ts";
import { bodyOf, corrupt, hello, horde, kernel } from "../../support/room.ts";

let server: GameServer;
let logged: Record<string, unknown>[];

async function start(options: Partial<ServerOptions> = {}): Promise<void> {
  const lines: typeof logged = (logged = []);
  const log = pino({}, { write: (line) => lines.push(JSON.parse(line) as Record<string, unknown>) });
  const packs = [horde, sealPack({ ...horde, id: "second" })];
  const client = () => ({ handle: (_: unknown, __: unknown, next: () => void) => next() });
  server = await startServer({ kernel, packs, log, client, port: 0, host: "127.0.0.1", ...options });
}

async function restart(options: Partial<ServerOptions>): Promise<void> {
  await server.close();
  await start(options);
}

beforeEach(() => start());

afterEach(() => server.close());

const openSocket = (origin?: string): WebSocket => new WebSocket(`${server.url.replace("http", "ws")}ws`, { origin });
const get = async (path: string): Promise<unknown> => (await fetch(server.url + path)).json();
const eventually = (check: () => unknown): Promise<unknown> => vi.waitFor(check, { timeout: 60_000, interval: 20 });

function join(name: string, room?: string): Promise<Game> {
  return joinGame({ kernel, connect: () => socketTransport(openSocket()), room, name, clock: systemClock(globalThis) });
}

async function expectToCarryOn(game: Game): Promise<void> {
  const from = game.status.confirmedTick;
  await eventually(() => expect(game.update().current.tick).toBeGreaterThan(from + 3));
  expect(game.status).toMatchObject({ desyncs: 0, ended: undefined });
}

test("the routes describe the rooms and the games", async () => {
  await join("Ada", "second");
  expect(await get("healthz")).toEqual({ status: "ok", stopped: [] });
  const { title, description } = horde;
  const both = { title, mods: [], maxPlayers: 512 };
  const room = { ...both, name: "", mode: "lockstep", tick: expect.any(Number) as number };
  expect(await get("api/rooms")).toEqual([
    { ...room, id: "horde", game: "horde", players: 0 },
    { ...room, id: "second", game: "second", players: 1 },
  ]);
  const modes = ["lockstep", "replicated"];
  expect(await get("api/games")).toContainEqual({ ...both, id: "horde", description, hasBots: true, modes });
  const pack = await (await fetch(`${server.url}api/games/horde/pack`)).arrayBuffer();
  expect(decodePack(new Uint8Array(pack)).fingerprint).toBe(horde.fingerprint);
});

test.each([
  ["GET", "api/games/chess/pack", 404],
  ["GET", "%E0%A4%A", 404],
  ["GET", "ws", 426],
  ["GET", "api/rooms/%E0%A4%A", 404],
  ["GET", "api/packs/0123", 404],
  ["POST", "api/games", 405],
  ["OPTIONS", "api/rooms", 405],
])("%s /%s is a %i", async (method, path, status) => {
  expect((await fetch(server.url + path, { method })).status).toBe(status);
});

test("a move over one socket is seen over another", async () => {
  const [ada, bo] = await Promise.all([join("Ada", "horde"), join("Bo")]);
  const { x, y } = bodyOf(ada.snapshot(), ada.playerId);
  ada.submit({ kind: "move", x: x + 5, y });
  await eventually(() => expect(bodyOf(bo.update().current, ada.playerId).x).toBeGreaterThan(x + 2));
  await expectToCarryOn(ada);
  await expectToCarryOn(bo);
});

test("an unknown room is refused by name", async () => {
  await expect(join("Ada", "attic")).rejects.toThrow('there is no room "attic"');
});

test.each<[string, (socket: WebSocket) => void]>([
  ["malformed message: there is no message type 255", (socket) => socket.send(Uint8Array.of(255, 1, 2))],
  ["malformed message: it is text", (socket) => socket.send("hello")],
  ["malformed frame", (socket) => socket.send(Uint8Array.of(0xff), { binary: false })],
  ["a message can hold at most 16384 bytes", (socket) => socket.send(new Uint8Array(1 << 20))],
])("a socket is closed with the reason, and the room carries on: %s", async (reason, misbehave) => {
  const game = await join("Ada");
  const socket = openSocket();
  await once(socket, "open");
  socket.send(encode(clientMessage, hello()));
  misbehave(socket);
  const [, given] = (await once(socket, "close")) as [number, Buffer];
  expect(String(given)).toContain(reason);
  await expectToCarryOn(game);
  expect(await get("api/rooms")).toMatchObject([{ players: 1 }, { players: 0 }]);
});

test("a player's name is one field of one log line", async () => {
  const name = 'x"}\n{"level":60,"msg":"\u001b[2J';
  const plain = 'x"} {"level":60,"msg":" [2J';
  await join(name);
  expect(logged).toMatchObject([{ msg: "a player joined", room: "horde", player: 1, playerName: plain }]);
});

test("a page of another origin is refused unless it is allowed", async () => {
  await restart({ origins: ["https://friend.example"] });
  await expect(once(openSocket("https://other.example"), "open")).rejects.toThrow("403");
  await expect(once(openSocket("null"), "open")).rejects.toThrow("403");
  for (const origin of [new URL(server.url).origin, "https://friend.example"]) await once(openSocket(origin), "open");
});

test("an address has a limited number of connections, and gets one back when it closes", async () => {
  await restart({ connectionsPerAddress: 2 });
  const [ada] = [await join("Ada"), await join("Bo")];
  await expect(join("Cy")).rejects.toThrow("an address may have at most 2 connections");
  ada.leave();
  await eventually(() => join("Cy"));
});

test("the size of a message can be set", async () => {
  await restart({ guards: { messageBytes: 1024 } });
  const socket = openSocket();
  await once(socket, "open");
  socket.send(new Uint8Array(1025));
  expect(String(((await once(socket, "close")) as [number, Buffer])[1])).toContain("at most 1024 bytes");
});

test.each(["lockstep", "relay"] as const)("in %s mode a flipped bit is repaired and logged", async (mode) => {
  await restart({ mode });
  const games = [await join("Ada"), await join("Bo"), await join("Cy")];
  corrupt(games[1], "room", "seed");
  await eventually(() => {
    for (const game of games) game.update();
    const difference = { table: "room", column: "seed" };
    expect(logged.at(-1)).toMatchObject({ msg: "a client reports a desync", player: 2, difference });
  });
  expect(games.map(({ status }) => status.desyncs)).toEqual([0, 1, 0]);
  expect(await get("api/rooms")).toMatchObject([{ mode, players: 3 }, { mode }]);
});

test("a room that fails is reported and written to a file, and the other carries on", async () => {
  const [victim, bystander] = await Promise.all([join("Ada", "horde"), join("Bo", "second")]);
  const { simulation } = server.rooms.get("horde")!.match;
  vi.spyOn(simulation, "step").mockImplementation(() => {
    throw new WebAssembly.RuntimeError("unreachable");
  });
  await eventually(() => expect(victim.status.ended).toContain("after a fault: unreachable"));
  await eventually(() => expect(logged.at(-1)).toHaveProperty("file"));
  const file = logged.at(-1)?.file as string;
  const replay = new Replay(await readFile(file));
  expect(replay.positionOf(simulation.tick + 1)).toBe(replay.length);
  await rm(dirname(file), { recursive: true });
  expect(await get("healthz")).toMatchObject({ status: "degraded", stopped: [{ id: "horde" }] });
  expect(await get("api/rooms")).toMatchObject([{ id: "second" }]);
  await expectToCarryOn(bystander);
});

test("closing tells the players why, and a later join says that the server is gone", async () => {
  const game = await join("Ada");
  await server.close();
  await eventually(() => expect(game.status.ended).toBe("the server is shutting down"));
  await expect(join("Bo")).rejects.toThrow("the server could not be reached");
});
