import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import type { Game } from "../../host/game/game.ts";
import { joinGame } from "../../host/game/join.ts";
import { carriedOf } from "../../host/inventory/views.ts";
import { serverAddress } from "../../host/net/address.ts";
import { systemClock } from "../../host/net/clock.ts";
import { socketTransport } from "../../host/net/transport.ts";
import type { Intent } from "../../host/simulation/commands.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { builtPath, installedKernel } from "../../server/installation.ts";
import { backings, eventually, usePostgres } from "../server/storage/backings.ts";
import { startServingWith } from "../support/command.ts";
import { durableRows } from "../support/lot.ts";
import { scratchFolder } from "../support/scratch.ts";

/** It spares the test a day's gathering. */
const KIT = `
mod: { id: kit, game: scrapyard }
markers: { plot: { at: [56, 71.5] } }
patch:
  player:
    start: plot
    on: { create: [{ give: welder }, { give: wall, count: 5 }, { give: roof }, { give: scrap, count: 70 }] }
`;
const SHELTER = [
  { item: "wall", x: 54.8, y: 68 },
  { item: "wall", x: 57.2, y: 68 },
  { item: "wall", x: 56, y: 66.65, yaw: Math.PI / 2 },
  { item: "roof", x: 56, y: 67.9, z: 2.3 },
];

const stateOf = (client: Game): Snapshot => client.update().current;

function partsOf(state: Snapshot): number[] {
  return [...state.entities("plank-wall"), ...state.entities("roof")].map(({ id }) => id);
}

function belongingsOf(client: Game) {
  const snapshot = stateOf(client);
  const parts = partsOf(snapshot);
  return {
    shelter: durableRows(snapshot, "entities", (row) => parts.includes(snapshot.entityAt(row).id)),
    welds: durableRows(snapshot, "joints"),
    carried: carriedOf({ pack: client.pack, snapshot, player: client.playerId }),
    unlocked: Array.from(snapshot.row("players", "unlocked", client.playerId - 1)),
  };
}

async function build(client: Game): Promise<void> {
  const does = (intent: Intent, isDone: (state: Snapshot) => boolean): Promise<void> => {
    client.submit(intent);
    return eventually(() => expect(isDone(stateOf(client))).toBe(true));
  };
  for (const [index, part] of SHELTER.entries()) {
    await does({ kind: "place", ...part }, (state) => partsOf(state).length > index);
  }
  const [roof, ...walls] = partsOf(stateOf(client)).reverse();
  for (const [index, other] of walls.entries()) {
    const weld = { kind: "attach", joint: "weld", target: roof, other } as const;
    await does(weld, (state) => durableRows(state, "joints").length > index);
  }
  await does({ kind: "moveStack", from: 1, to: 11 }, (state) => state.row("players", "slotCount", 0)[11] === 2);
}

test.each(backings(usePostgres()))(
  "a shelter, its welds and the inventory outlive the server, on $name",
  async (backing) => {
    const [{ data, database }, kit] = [await backing.options(), scratchFolder({ "mod.yaml": KIT })];
    const visit = async () => {
      // With SQLite there is no flag: the game asks to be kept.
      const env = database ? { LOCKSTRIDE_DATABASE: database } : { LOCKSTRIDE_DATA: data };
      const words = ["serve", "scrapyard", "--mod", kit, "--port", "0"];
      const server = await startServingWith(env, builtPath("dist/bin/lockstride.js"), ...words);
      const connect = () => socketTransport(new WebSocket(serverAddress(server.url).socketUrl));
      const [kernel, clock] = [await installedKernel(), systemClock(globalThis)];
      const client = await joinGame({ kernel, connect, clock, name: "Ann", credential: "a".repeat(43) });
      onTestFinished(() => client.leave());
      await eventually(() => expect(stateOf(client).player(client.playerId)?.body).toBeTruthy());
      return { server, client };
    };
    const first = await visit();
    await build(first.client);
    const before = belongingsOf(first.client);
    expect([before.shelter.length, before.welds.length, before.unlocked.includes(1)]).toEqual([4, 3, true]);
    first.server.child.kill();
    expect((await first.server.outcome).status).toBe(0);
    first.client.leave();

    const { client } = await visit();
    await eventually(() => expect(belongingsOf(client)).toEqual(before));
  },
);
