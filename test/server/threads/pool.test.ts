import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Connection } from "../../../host/library/connection.ts";
import { systemClock } from "../../../host/net/clock.ts";
import { decode, encode } from "../../../host/net/codec.ts";
import { clientMessage, roomMessage, type RoomMessage } from "../../../host/net/protocol.ts";
import { Replay } from "../../../host/replay/replay.ts";
import { accept } from "../../../host/room/connection.ts";
import { builtPath } from "../../../server/installation.ts";
import { connect } from "../../../server/library/connect.ts";
import { ThreadPool } from "../../../server/threads/pool.ts";
import { VAULT } from "../../drills/site.ts";
import { until } from "../../drills/waiting.ts";
import { startServing, type RunningServer } from "../../support/command.ts";
import { hello, horde, kernel } from "../../support/room.ts";
import { scratchFolder } from "../../support/scratch.ts";

const MEADOW = "test/support/packs/meadow";
const SABOTEUR = `
import { readFileSync, writeFileSync } from "node:fs";
const file = new URL("order", import.meta.url);
export function tick(room) {
  const order = room.pack.id === "vault" ? readFileSync(file, "utf8") : "";
  if (order === "exit") process.exit(3);
  if (order === "hang") for (writeFileSync(file, ""); ; );
}`;

function serve(...words: string[]): Promise<RunningServer> {
  return startServing(builtPath("dist/bin/lockstride.js"), "serve", "--port", "0", ...words);
}

async function enter(url: string, options: Parameters<typeof connect>[1]): Promise<Connection> {
  const game = await connect(url, { predict: false, ...options });
  onTestFinished(() => game.leave());
  return game;
}

function coins(game: Connection): number | undefined {
  return game.update().current.player(game.playerId)?.items.coin;
}

test("a thread that hangs is replaced and its players return, and a room that keeps ending threads stops alone", async () => {
  const folder = scratchFolder({ "saboteur.mjs": SABOTEUR, order: "" });
  const flags = ["--data", join(folder, "data"), "--plugin", join(folder, "saboteur.mjs"), "--threads", "2"];
  const { url, output } = await serve(VAULT, MEADOW, ...flags, "--guard", "threadStallMs=4000");
  const [ada, bo] = [await enter(url, { credential: "a".repeat(32) }), await enter(url, { room: "meadow" })];
  const [firstToken, bosToken] = [ada.token, bo.token];
  ada.submit({ kind: "act", action: "put" });
  await until("the coin is in the chest", () => coins(ada) === 9);
  const { tick } = ada.snapshot();
  await until("that has been captured", () => ada.update().current.tick > tick + 15);
  writeFileSync(join(folder, "order"), "hang");
  await until("she has a new seat", () => ada.token !== firstToken && coins(ada) === 9);
  expect(ada.snapshot().entity("chest")?.variables.held).toBe(1);
  expect(output.stderr).toContain("its thread has not answered for 4 seconds");

  writeFileSync(join(folder, "order"), "exit");
  expect(await until("she is told why", () => ada.status.ended)).toContain("its thread has ended with status 3");
  expect(await (await fetch(`${url}healthz`)).json()).toMatchObject({ status: "degraded", stopped: [{ id: "vault" }] });
  expect([bo.status.state, bo.token]).toEqual(["connected", bosToken]);
});

test("a room in a thread is recorded, and its fixed seats keep their characters", async () => {
  const folder = scratchFolder();
  const visit = async (): Promise<number | undefined> => {
    const flags = ["--data", join(folder, "data"), "--seats", "Ada,Bo", "--record", join(folder, "replays")];
    const { output, child, outcome } = await serve(VAULT, ...flags);
    const bo = await enter(await until("the links are printed", () => /Bo: (\S+)/.exec(output.stdout)?.[1]), {});
    const before = await until("he is in the game", () => coins(bo));
    bo.submit({ kind: "act", action: "put" });
    await until("the coin is in the chest", () => coins(bo) === before - 1);
    child.kill("SIGTERM");
    expect(await outcome).toMatchObject({ status: 0 });
    return coins(bo);
  };
  expect([await visit(), await visit()]).toEqual([9, 8]);
  const replays = readdirSync(join(folder, "replays")).map((name) => readFileSync(join(folder, "replays", name)));
  expect(replays.map((bytes) => new Replay(bytes).endReason)).toEqual(Array(2).fill("the server is shutting down"));
});

test("a relay room runs in a thread, with one connection for an identity", async () => {
  const { url } = await serve(VAULT, "--mode", "relay", "--data", scratchFolder());
  const credential = "a".repeat(32);
  const [first, bo] = [await enter(url, { credential }), await enter(url, {})];
  const frames = setInterval(() => [first, bo].forEach((game) => game.update()), 20);
  onTestFinished(() => clearInterval(frames));
  first.submit({ kind: "act", action: "put" });
  await until("the other sees it", () => bo.snapshot().variable("moves") === 1);
  await enter(url, { credential });
  expect(await until("the first is sent away", () => first.status.ended)).toContain("another window");
});

test("a room in a thread drops a client whose socket is not being read", async () => {
  const log = pino({ level: "silent" });
  const pool = new ThreadPool({ kernelBinary: kernel.binary, settings: {}, pluginFiles: [], log });
  onTestFinished(() => pool.close());
  const listener = { captured: vi.fn(), turnedAway: vi.fn(), refused: vi.fn(), failed: vi.fn(), lost: vi.fn() };
  const room = await pool.open({ id: "horde", pack: horde }, listener);
  await room.start();
  const heard: RoomMessage[] = [];
  const send = (bytes: Uint8Array): void =>
    void (transport.close.mock.calls.length || heard.push(decode(roomMessage, bytes)));
  const transport = { bufferedBytes: 1000, send, close: vi.fn(), listen: vi.fn() };
  accept(transport, {
    clock: systemClock(globalThis),
    admit: (connection, hello) => room.admit({ connection, transport }, { hello }),
  }).receive(encode(clientMessage, hello()));
  await until("ticks come", () => heard.filter(({ type }) => type === "tick").length > 2);
  expect([room.playerCount, transport.close.mock.calls]).toEqual([1, []]);
  transport.bufferedBytes = 8 << 20;
  await until("the socket is closed", () => transport.close.mock.calls.length > 0);
  expect(heard.at(-1)).toEqual({ type: "goodbye", retry: true, reason: expect.stringContaining("unread") as string });
  await room.close("it is over", false);
});
