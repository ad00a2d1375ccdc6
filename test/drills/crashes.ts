import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { checkCoins, readBooks, type Books } from "./audit.ts";
import type { Serving, Site } from "./site.ts";
import { Traders } from "./traders.ts";
import { until } from "./waiting.ts";

export interface CrashPlan {
  readonly rounds: number;
  readonly traders: number;
  /** Each kill comes at a random moment within this long of play. */
  readonly playMs: number;
  /** SQLite in a temporary folder without one. */
  readonly database?: string;
  readonly flags?: readonly string[];
}

export interface CrashFigures {
  readonly worstLostMs: number;
  readonly moves: number;
  readonly transfers: number;
}

/** Kills a server again and again while coins move between characters, chests and two rooms. */
export async function crashes(site: Site, plan: CrashPlan): Promise<CrashFigures> {
  const { database } = plan;
  const folder = mkdtempSync(join(tmpdir(), "lockstride-drill-"));
  site.atEnd(() => rmSync(folder, { recursive: true }));
  const flags = [...(database ? ["--database", database] : ["--data", join(folder, "data")]), ...(plan.flags ?? [])];
  const read = (): Promise<Books> => (database ? readBooks({ database }) : readCopy(folder));
  let server = await site.serve(flags);
  const rooms = ["vault", await server.createRoom()];
  const traders = await Traders.start(site, server.url, rooms, plan.traders);
  await until("every character is stored", async () => (await read()).traders === plan.traders);
  let worstLostMs = 0;
  for (let round = 0; round < plan.rounds; round++) {
    await traders.untilTrading();
    await sleep(Math.random() * plan.playMs);
    const [before, killedAtMs] = [await server.rooms(), performance.now()];
    await server.end("SIGKILL");
    const books = await read();
    checkCoins(books, plan.traders);
    for (const room of rooms)
      worstLostMs = Math.max(worstLostMs, traders.lostMs(room, books.moves[room] ?? 0, killedAtMs));
    await until("the traders have noticed", () => traders.all.every(({ game }) => game?.status.state !== "connected"));
    traders.forgetSightings();
    server = await site.serve(flags, server.port);
    for (const { id, tick } of before) assert.ok((await tickOnceOpen(server, id)) >= tick, "a room's tick went back");
  }
  await traders.untilTrading();
  await traders.rest();
  assert.equal(await server.end("SIGTERM"), 0, server.log);
  const books = await read();
  checkCoins(books, plan.traders);
  for (const room of rooms) assert.equal(books.moves[room], traders.moves(room), "shutting down lost moves");
  const moves = rooms.reduce((sum, room) => sum + books.moves[room], 0);
  return { worstLostMs: Math.round(worstLostMs), moves, transfers: traders.transfers };
}

/** So that it is the server, and not the audit, that has to recover the files of a crash. */
async function readCopy(folder: string): Promise<Books> {
  const data = join(folder, "copy");
  rmSync(data, { recursive: true, force: true });
  cpSync(join(folder, "data"), data, { recursive: true });
  return readBooks({ data });
}

async function tickOnceOpen(server: Serving, room: string): Promise<number> {
  return (await until("the world opens", async () => (await server.rooms()).find(({ id }) => id === room))).tick;
}
