// A quiet room, and open ground in it to walk over.
import type { Page } from "playwright-core";
import type { Match } from "../../host/room/match.ts";
import type { GameServer } from "../../server/hosting/server.ts";
import { bodyOf } from "../support/room.ts";
import { play, serve, waitForFocus } from "./site.ts";

export const START = { x: 60.5, y: 66.5 };
export const GOAL = { x: 63.5, y: 65.5 };

/** A room in which no wave comes, however slow the machine is. */
export async function servePeace(): Promise<GameServer & { match: Match }> {
  const server = await serve();
  const match = server.rooms.get("horde")!.match;
  match.command({ kind: "setVariable", variable: "countdown", value: 9999 });
  return { ...server, match };
}

export async function joinAtStart(page: Page, server: GameServer & { match: Match }): Promise<number> {
  await play(page, server, "room=horde");
  const player = await page.evaluate(() => lockstride!.game.playerId);
  server.match.command({ kind: "teleport", target: bodyOf(server.match.simulation.snapshot(), player).id, ...START });
  await waitForFocus(page, START);
  return player;
}
