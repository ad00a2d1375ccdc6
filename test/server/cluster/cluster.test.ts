import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import type { Connection } from "../../../host/library/connection.ts";
import type { RoomDetails } from "../../../host/net/listings.ts";
import { decodePack, sealPack } from "../../../host/pack/encoding.ts";
import type { Services } from "../../../server/hosting/extension.ts";
import type { GameServer, ServerOptions } from "../../../server/hosting/server.ts";
import { connect } from "../../../server/library/connect.ts";
import { loadPack } from "../../../server/packs/load.ts";
import { openStorage, type StorageOptions } from "../../../server/storage/open.ts";
import { serve } from "../../browser/site.ts";
import { VAULT } from "../../drills/site.ts";
import { until } from "../../drills/waiting.ts";
import { hasPostgres, startPostgres } from "../../support/postgres.ts";
import { scratchFolder } from "../../support/scratch.ts";

const vault = await loadPack(VAULT);
const enter: Services["enter"] = ({ credential }) => Promise.resolve({ identity: credential, leave: () => {} });

async function start(
  where: StorageOptions,
  options: Partial<ServerOptions> = {},
  services: Services = {},
): Promise<GameServer> {
  const storage = await openStorage(where);
  onTestFinished(() => storage.close());
  return serve(vault, { storage, extend: [() => ({ enter, ...services })], ...options });
}

async function join({ url }: GameServer, credential: string, room = "vault"): Promise<Connection> {
  const game = await connect(url, { credential, room, predict: false });
  onTestFinished(() => game.leave());
  return game;
}

async function create({ url }: GameServer): Promise<string> {
  const request = {
    method: "POST",
    body: '{"game":"vault","name":"Annex"}',
    headers: { "Content-Type": "application/json" },
  };
  return ((await (await fetch(`${url}api/rooms`, request)).json()) as RoomDetails).id;
}

const get = async ({ url }: GameServer, path: string): Promise<unknown> => (await fetch(url + path)).json();
const coins = (game: Connection): number | undefined => game.update().current.player(game.playerId)?.items.coin;
const held = (game: Connection): number | undefined => game.update().current.entity("chest")?.variables.held;

async function put(game: Connection): Promise<void> {
  const before = await until("they have coins", () => coins(game));
  game.submit({ kind: "act", action: "put" });
  await until("the coin has gone", () => coins(game) === before - 1);
}

test("a character goes from room to room, one at a time, and a room that was put away opens from its link", async () => {
  const server = await start({ memory: true }, { emptyRoomMs: 1000, graceMs: 0, keptRooms: 1 });
  const annex = await create(server);
  const first = await join(server, "ada", annex);
  await put(first);
  const second = await join(server, "ada");
  await until("she has brought the rest", () => coins(second) === 9);
  expect([first.status.ended, held(second)]).toEqual(["you have joined from somewhere else", 0]);
  await until("the annex is put away", () => !server.rooms.has(annex));
  expect(await get(server, "api/rooms")).toMatchObject([{ id: "vault" }]);
  expect(await get(server, `api/rooms/${annex}`)).toMatchObject({ name: "Annex" });
  const bo = await join(server, "bo", annex);
  expect(held(bo)).toBe(1);

  bo.leave();
  await until("it is put away again", () => !server.rooms.has(annex));
  await create(server);
  const rooms = server.hosting.storage!.db.selectFrom("rooms").select("id").where("id", "=", annex);
  await until("the older one is forgotten", async () => (await rooms.execute()).length === 0);
  await expect(join(server, "bo", annex)).rejects.toThrow("there is no room");
});

test("a room reopens with the pack that an extension gives, and an evicted player is stored", async () => {
  let pack = vault;
  const server = await start({ memory: true }, {}, { packFor: () => Promise.resolve(pack) });
  const ada = await join(server, "ada");
  await put(ada);
  pack = sealPack({ ...vault, title: "Strongroom" });
  await server.hosting.rooms()[0].reopen();
  await until("she is back", () => coins(ada) === 9 && ada.pack.title === "Strongroom");
  expect(await server.hosting.rooms()[0].people()).toMatchObject([{ identity: "ada", connected: true }]);
  await put(ada);
  await server.hosting.evict("ada", "closing time");
  const stored = await server.hosting.storage!.db.selectFrom("characters").select("shared").executeTakeFirstOrThrow();
  expect(JSON.parse(stored.shared)).toMatchObject({ items: { coin: 8 } });
  expect(await until("she is told why", () => ada.status.ended)).toBe("closing time");
});

test("a persistent room that throws opens again from what was stored", async () => {
  const server = await start({ memory: true });
  const ada = await join(server, "ada");
  await put(ada);
  const characters = server.hosting.storage!.db.selectFrom("characters").select("shared");
  await until("it is stored", async () => (await characters.execute())[0].shared.includes('"coin":9'));
  const { token } = ada;
  vi.spyOn(server.rooms.get("vault")!, "capture").mockImplementation(() => {
    throw new Error("torn");
  });
  await until("she has a new seat", () => ada.token !== token && coins(ada) === 9);
  expect([held(ada), await get(server, "healthz")]).toMatchObject([1, { status: "ok", storage: { ok: true } }]);
});

test("a refusal by a full room frees the character", async () => {
  const small = sealPack({ ...vault, capacities: { ...vault.capacities, players: 1 } });
  const server = await start({ data: scratchFolder() }, { packs: [small] });
  await join(server, "ada");
  await expect(join(server, "bo")).rejects.toThrow("full");
  const presence = server.hosting.storage!.db.selectFrom("presence").select("identity");
  await expect.poll(() => presence.execute(), { timeout: 60_000 }).toEqual([{ identity: "ada" }]);
});

test.skipIf(!hasPostgres)(
  "any process lists every room, serves its pack and sends players and pages there",
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    const database = await postgres.createDatabase();
    const newer = sealPack({ ...vault, title: "Strongroom" });
    const [first, second] = [await start({ database }), await start({ database }, { packs: [newer] })];
    const annex = await create(second);
    const ada = await join(first, "ada", annex);
    await put(ada);
    expect([[...first.rooms.keys()], [...second.rooms.keys()]]).toEqual([["vault"], [annex]]);
    const both = [{ id: "vault" }, { id: annex, name: "Annex", title: "Strongroom", players: 1 }];
    for (const server of [first, second])
      await expect.poll(() => get(server, "api/rooms"), { timeout: 60_000 }).toMatchObject(both);
    const bytes = await (await fetch(`${first.url}api/packs/${newer.fingerprint}`)).arrayBuffer();
    expect(decodePack(new Uint8Array(bytes)).fingerprint).toBe(newer.fingerprint);

    const moved = await join(second, "ada");
    await until("she has brought the rest", () => coins(moved) === 9);
    expect(ada.status.ended).toBe("you have joined from somewhere else");
    await first.close();
    const dial = (origin: string) => once(new WebSocket(`${second.url.replace("http", "ws")}ws`, { origin }), "open");
    await dial(new URL(first.url).origin);
    await expect(dial("http://127.0.0.1:1")).rejects.toThrow("403");
  },
);
