import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { get as httpGet, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setImmediate as nextTurn } from "node:timers/promises";
import { pino } from "pino";
import { expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import type { Game } from "../../../host/game/game.ts";
import { joinGame } from "../../../host/game/join.ts";
import { systemClock } from "../../../host/net/clock.ts";
import { encode } from "../../../host/net/codec.ts";
import type { RoomDetails, ServerListing } from "../../../host/net/listings.ts";
import { clientMessage } from "../../../host/net/protocol.ts";
import { socketTransport, transportPair } from "../../../host/net/transport.ts";
import { decodePack, sealPack } from "../../../host/pack/encoding.ts";
import { Replay } from "../../../host/replay/replay.ts";
import { accept, type Connection } from "../../../host/room/connection.ts";
import { networkUrls } from "../../../server/hosting/addresses.ts";
import type { GameServer } from "../../../server/hosting/server.ts";
import { Venue } from "../../../server/hosting/venue.ts";
import { loadPack } from "../../../server/packs/load.ts";
import { LocalRunner } from "../../../server/threads/local-runner.ts";
import { serve } from "../../browser/site.ts";
import { ManualClock } from "../../support/clock.ts";
import { kernel } from "../../support/kernel.ts";
import { hello } from "../../support/room.ts";
import { scratchFolder } from "../../support/scratch.ts";

const meadow = await loadPack("test/support/packs/meadow");
const JSON_TYPE = { "Content-Type": "application/json" };
const REQUEST = '{"game":"meadow"}';

const get = async ({ url }: GameServer, path: string): Promise<unknown> => (await fetch(url + path)).json();
const post = ({ url }: GameServer, body = REQUEST, headers: Record<string, string> = JSON_TYPE): Promise<Response> =>
  fetch(`${url}api/rooms`, { method: "POST", body, headers });

async function create(server: GameServer, more: object = {}): Promise<RoomDetails> {
  return (await (await post(server, JSON.stringify({ game: "meadow", ...more }))).json()) as RoomDetails;
}

function enter({ url }: GameServer, room: string): Promise<Game> {
  const connect = () => socketTransport(new WebSocket(`${url.replace("http", "ws")}ws`));
  return joinGame({ kernel, connect, room, name: "Ada", clock: systemClock(globalThis) });
}

async function offline(
  limits: object = {},
): Promise<{ venue: Venue; pass: (ms: number) => Promise<void>; clock: ManualClock }> {
  const [clock, options] = [new ManualClock(), { kernel, packs: [meadow], log: pino({ level: "silent" }), ...limits }];
  const venue = new Venue(options, new LocalRunner(options, clock), clock);
  await venue.start();
  return { venue, clock, pass: (ms) => nextTurn(clock.advance(ms)).then(() => {}) };
}

test("a created room is listed for any site, and an unlisted one is found only by its id", async () => {
  const server = await serve(meadow);
  const [listed, hidden] = [await create(server, { name: " Ada\n<b>" }), await create(server, { unlisted: true })];
  expect([listed.id, hidden.id]).toEqual(Array(2).fill(expect.stringMatching(/^[\da-f]{24}$/)));
  const listing = await fetch(`${server.url}api/rooms`);
  expect(listing.headers.get("Access-Control-Allow-Origin")).toBe("*");
  expect(await listing.json()).toMatchObject([{ id: "meadow" }, { id: listed.id, name: "Ada <b>", title: "Meadow" }]);
  await enter(server, hidden.id);
  expect(await get(server, `api/rooms/${hidden.id}`)).toMatchObject({ players: 1, fingerprint: meadow.fingerprint });
});

test.each<[number, string, string, Record<string, string>?]>([
  [403, "another site", REQUEST, { ...JSON_TYPE, Origin: "http://elsewhere.test" }],
  [415, "application/json", REQUEST, { "Content-Type": "text/plain" }],
  [400, "must be like", "{"],
  [400, "must be like", '{"game":"meadow","unlisted":"yes"}'],
  [413, "at most 1024 bytes", " ".repeat(2000)],
  [404, 'no game "chess"', '{"game":"chess"}'],
])("a request gets %i: %s", async (status, cause, body, headers) => {
  const server = await serve(meadow);
  const response = await post(server, body, headers);
  expect([response.status, await response.json()]).toEqual([
    status,
    { error: expect.stringContaining(cause) as string },
  ]);
  expect(server.rooms.size).toBe(1);
});

test.each([{ maxRooms: 0 }, { seats: [{ name: "Ada", token: "secret" }] }])(
  "%j turns creating off",
  async (options) => {
    const server = await serve(meadow, options);
    expect((await post(server)).status).toBe(403);
    expect(await get(server, "api/server")).toEqual({ servers: [], canCreateRooms: false });
  },
);

test("rooms are limited for an address and in all, even when asked for at once, until one closes", async () => {
  const { venue, pass } = await offline({ maxRooms: 4, emptyRoomMs: 1000, graceMs: 0 });
  const from = (address: string) => venue.created.create({ game: "meadow" }, address);
  const three = [1, 2, 3].map(() => from("192.0.2.1"));
  await expect(from("192.0.2.1")).rejects.toThrow("an address may have at most 3 rooms");
  await Promise.all([...three, from("192.0.2.2")]);
  await expect(from("192.0.2.3")).rejects.toThrow("its limit of 4");
  await pass(1000);
  await expect(from("192.0.2.1")).resolves.toHaveLength(24);
});

test("a room stays while anybody is in it, and while a seat could be held", async () => {
  const { venue, clock, pass } = await offline({ emptyRoomMs: 1000, graceMs: 2000 });
  const room = await venue.created.create({ game: "meadow" }, "192.0.2.1");
  const [ada, bo] = [1, 2].map((): Connection => {
    const [transport] = transportPair();
    const connection = accept(transport, {
      clock,
      admit: (connection, greeting) => venue.reception.admit({ connection, transport, address: "" }, greeting, vi.fn()),
    });
    connection.receive(encode(clientMessage, { ...hello(), kernelFingerprint: kernel.fingerprint, room }));
    return connection;
  });
  await pass(0);
  ada.drop("gone");
  await pass(5000);
  bo.drop("gone");
  await pass(1999);
  expect(venue.lobby.rooms.has(room)).toBe(true);
  await pass(1);
  expect([...venue.lobby.rooms.keys()]).toEqual(["meadow"]);
});

test("a created room gets the hooks, and its recording is complete once it has stood empty", async () => {
  const recordings = scratchFolder();
  const closed: string[] = [];
  const opened = (_: unknown, id: string) => () => void closed.push(id);
  const server = await serve(meadow, { recordings, opened, emptyRoomMs: 300, graceMs: 0 });
  const { id } = await create(server);
  await vi.waitFor(() => expect(closed).toEqual([id]), 60_000);
  const file = readdirSync(recordings).find((name) => name.startsWith(id))!;
  expect(new Replay(new Uint8Array(readFileSync(join(recordings, file)))).endReason).toBe("the room stood empty");
  await expect(enter(server, id)).rejects.toThrow("there is no room");
});

test("a new pack reaches every room and every route", async () => {
  const server = await serve(meadow);
  await create(server);
  const next = sealPack({ ...meadow, title: "Moor" });
  expect(server.replacePack(next)).toEqual({ lost: [] });
  expect(await get(server, "api/rooms")).toMatchObject([{ title: "Moor" }, { title: "Moor" }]);
  expect(await get(server, "api/games")).toMatchObject([{ title: "Moor" }]);
  expect(await create(server)).toMatchObject({ fingerprint: next.fingerprint });
  for (const [path, caching] of [
    ["games/meadow/pack", "no-store"],
    [`packs/${next.fingerprint}`, "public, max-age=31536000, immutable"],
  ]) {
    const response = await fetch(`${server.url}api/${path}`);
    expect(response.headers.get("Cache-Control")).toBe(caching);
    expect(decodePack(new Uint8Array(await response.arrayBuffer())).fingerprint).toBe(next.fingerprint);
  }
  const gone = await fetch(`${server.url}api/packs/${meadow.fingerprint}`);
  expect([gone.status, gone.headers.get("Cache-Control")]).toEqual([404, "no-store"]);
  expect(() => server.replacePack(sealPack({ ...meadow, id: "moor" }))).toThrow("needs the server restarted");
});

test("only a page on loopback is told where others reach a server that listens everywhere", async () => {
  const { port } = new URL((await serve(meadow, { host: "0.0.0.0" })).url);
  const ask = async (host: string): Promise<string | undefined> => {
    const asking = httpGet(`http://127.0.0.1:${port}/api/server`, { headers: { host } });
    const [response] = (await once(asking, "response")) as [IncomingMessage];
    return ((await json(response)) as ServerListing).sharedUrl;
  };
  expect(await ask(`localhost:${port}`)).toBe(networkUrls("0.0.0.0", Number(port)).at(0));
  expect(await ask("games.test")).toBeUndefined();
});
