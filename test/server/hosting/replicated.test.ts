import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Connection } from "../../../host/library/connection.ts";
import type { RoomDetails } from "../../../host/net/listings.ts";
import { sealPack } from "../../../host/pack/encoding.ts";
import { builtPath } from "../../../server/installation.ts";
import { connect } from "../../../server/library/connect.ts";
import { loadPack } from "../../../server/packs/load.ts";
import { serve } from "../../browser/site.ts";
import { startServing, type RunningServer } from "../../support/command.ts";
import { startDev } from "../../support/dev.ts";
import { scratchFolder } from "../../support/scratch.ts";

const MEADOW = "test/support/packs/meadow";
const meadow = await loadPack(MEADOW);
const PATIENCE_MS = 30_000;

const get = async (url: string): Promise<unknown> => (await fetch(url)).json();

function create(url: string, mode?: string): Promise<Response> {
  const body = JSON.stringify({ game: "meadow", mode });
  return fetch(`${url}api/rooms`, { method: "POST", body, headers: { "Content-Type": "application/json" } });
}

test.each([
  [undefined, undefined, ["lockstep", "replicated"]],
  ["replicated", undefined, ["replicated"]],
  ["replicated", "lockstep", ["lockstep", "replicated"]],
  ["relay", undefined, ["lockstep", "replicated"]],
  [undefined, "replicated", ["replicated"]],
  [undefined, "relay", ["relay"]],
] as const)("a pack of mode %s, served in mode %s, offers %j and nothing else", async (own, mode, modes) => {
  const { url, rooms } = await serve(own ? sealPack({ ...meadow, mode: own }) : meadow, { mode });
  expect(await get(`${url}api/games`)).toMatchObject([{ modes }]);
  expect(await get(`${url}api/rooms`)).toMatchObject([{ mode: modes[0] }]);
  for (const asked of [undefined, "lockstep", "relay", "replicated", "<b>"]) {
    const response = await create(url, asked);
    const isOffered = asked === undefined || (modes as readonly string[]).includes(asked);
    const { id } = (await response.json()) as RoomDetails;
    expect([response.status, rooms.get(id)?.mode]).toEqual(isOffered ? [201, asked ?? modes[0]] : [400, undefined]);
  }
});

function bodyX(connection: Connection): number | undefined {
  const { current } = connection.update();
  return current.entity(current.player(connection.playerId)?.body ?? 0)?.x;
}

test("a created room keeps its mode and its characters over a restart, and its client goes on", async () => {
  const data = scratchFolder();
  const start = (port: string): Promise<RunningServer> =>
    startServing(builtPath("dist/bin/lockstride.js"), "serve", MEADOW, "--data", data, "--port", port);
  const first = await start("0");
  const { id: room } = (await (await create(first.url, "replicated")).json()) as RoomDetails;
  const ada = await connect(first.url, { room, credential: "a".repeat(43) });
  onTestFinished(() => ada.leave());
  const walkTo = async (x: number): Promise<void> => {
    ada.submit({ kind: "move", x, y: 2.5 });
    await vi.waitFor(() => expect(bodyX(ada)).toBeCloseTo(x, 2), PATIENCE_MS);
  };
  const x = Math.floor(bodyX(ada)!) + 1.5;
  await walkTo(x);
  first.child.kill();
  await first.outcome;
  expect(ada.status.state).toBe("reconnecting");

  const { url } = await start(new URL(first.url).port);
  await vi.waitFor(() => expect(ada.status.state).toBe("connected"), PATIENCE_MS);
  expect(await get(`${url}api/rooms/${room}`)).toMatchObject({ mode: "replicated", players: 1 });
  expect(bodyX(ada)).toBeCloseTo(x, 2);
  await walkTo(x + 1);
});

test("in dev, a plugin sees all of a replicated world and a player only what is near, across a reload", async () => {
  const game = (radius: number): string => `
game: { id: strip, view: { radius: ${radius} } }
player: { type: hero, start: home }
roomVariables: { rats: 0 }
locations: { strip: { map: strip.txt } }
markers: { home: { at: [1.5, 1.5] } }
types: { hero: { body: { speed: 8 } }, rat: {} }
`;
  const plugin = `
export const start = (room) => room.addBot("Helper");
export function tick(room) {
  for (const { kind, player } of room.events()) {
    if (kind !== "joined" || player !== 2) continue;
    for (const x of [4.5, 50.5]) room.submit({ kind: "spawn", type: "rat", x, y: 0.5 });
  }
  const value = room.snapshot().entities("rat").length;
  room.submit({ kind: "setVariable", variable: "rats", value });
  room.bots[0].submit({ kind: "move", x: room.snapshot().entities("rat").at(-1)?.x ?? 1.5, y: 2.5 });
}`;
  const folder = scratchFolder({ "game.yaml": game(8), "strip.txt": `${".".repeat(60)}\n`.repeat(3) });
  const plugins = scratchFolder({ "rats.mjs": plugin });
  const { url } = await startDev(folder, "--mode", "replicated", "--plugin", join(plugins, "rats.mjs"));
  const ada = await connect(url);
  onTestFinished(() => ada.leave());
  const seen = () => {
    const { current } = ada.update();
    const [rats, heroes] = [current.entities("rat").map(({ x }) => x), current.entities("hero").length];
    return { counted: current.variable("rats"), rats, heroes, players: current.players().length };
  };
  await vi.waitFor(() => expect(seen()).toEqual({ counted: 2, rats: [4.5], heroes: 1, players: 2 }), PATIENCE_MS);
  writeFileSync(join(folder, "game.yaml"), game(64));
  await vi.waitFor(() => expect(seen()).toEqual({ counted: 2, rats: [4.5, 50.5], heroes: 2, players: 2 }), PATIENCE_MS);
});
