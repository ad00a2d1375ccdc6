import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import pino from "pino";
import { PersistentMatch, type WorldOptions } from "../../host/persistence/match.ts";
import type { MatchOptions } from "../../host/room/match.ts";
import { Holder } from "../../server/storage/holder.ts";
import { migrate } from "../../server/storage/migrate.ts";
import { MIGRATIONS } from "../../server/storage/migrations.ts";
import { openStorage } from "../../server/storage/open.ts";
import { exportPerson } from "../../server/storage/people.ts";
import { addRoom, findRoom } from "../../server/storage/rooms.ts";
import { DATABASE_FILE, openSqlite } from "../../server/storage/sqlite/open.ts";
import type { Storage } from "../../server/storage/storage.ts";
import { game } from "./outcomes.ts";

const ANN = "guest:ann";

export async function newDatabase(data: string, room: Parameters<typeof addRoom>[1]): Promise<Storage> {
  const storage = await openSqlite(data, "corpus");
  await migrate(storage, MIGRATIONS);
  await addRoom(storage, room);
  return storage;
}

/** Closes it, and leaves a small copy. */
export async function compact(storage: Storage, path: string): Promise<void> {
  await sql`pragma page_size = 512`.execute(storage.db);
  await sql`vacuum into ${path}`.execute(storage.db);
  await storage.close();
}

/** As a server does. `admit` brings the room's one character in, and `close` stores everything. */
export async function openRoom(storage: Storage, id: string, options: MatchOptions & WorldOptions) {
  const holder = await Holder.start(storage, { url: "", log: pino({ enabled: false }), outbox: true });
  const unheard = { evict() {}, rename() {}, lost() {}, status: () => ({ players: 0, tick: 0 }) };
  const { keeper, world } = (await holder.take(id, { kernel: options.kernel, pack: options.pack, ...unheard }))!;
  const match = new PersistentMatch({ ...options, world });
  const admit = async () => {
    const seat = match.reserve("Ann", undefined, ANN);
    match.enter(seat, await keeper.checkOut(ANN));
    match.step();
    return seat;
  };
  const close = async () => {
    keeper.take(match.capture(true));
    await keeper.close();
    await holder.stop();
  };
  return { match, admit, close };
}

/** What a database must give for ever. It is opened as a copy, in the empty folder `data`. */
export async function outcomeOfDatabase(path: string, data: string): Promise<object> {
  copyFileSync(path, join(data, DATABASE_FILE));
  const storage = await openStorage({ data });
  const { name, unlisted, tick } = (await findRoom(storage, "corpus"))!;
  const { characters, events } = await exportPerson(storage, ANN);
  const { match, admit, close } = await openRoom(storage, "corpus", game);
  await admit();
  await close();
  await storage.close();
  const state = match.simulation.snapshot();
  const workers = state.entities("worker").map(({ x, y, health, player }) => ({ x, y, health, player }));
  const names = characters.map(({ name }) => name);
  return {
    name,
    unlisted,
    tick,
    names,
    events,
    rings: state.variable("rings"),
    workers: workers.sort((a, b) => a.x - b.x),
  };
}
