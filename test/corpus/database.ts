import { copyFileSync } from "node:fs";
import { join } from "node:path";
import pino from "pino";
import { PersistentMatch } from "../../host/persistence/match.ts";
import { Holder } from "../../server/storage/holder.ts";
import { openStorage } from "../../server/storage/open.ts";
import { exportPerson } from "../../server/storage/people.ts";
import { findRoom } from "../../server/storage/rooms.ts";
import { DATABASE_FILE } from "../../server/storage/sqlite/open.ts";
import type { Storage } from "../../server/storage/storage.ts";
import { game } from "./outcomes.ts";

const ANN = "guest:ann";

/** Opens the room, and brings its one character in. */
export async function visit(storage: Storage) {
  const holder = await Holder.start(storage, { url: "", log: pino({ enabled: false }), outbox: true });
  const unheard = { evict() {}, rename() {}, lost() {}, status: () => ({ players: 0, tick: 0 }) };
  const { keeper, world } = (await holder.take("corpus", { ...game, ...unheard }))!;
  const match = new PersistentMatch({ ...game, world, outboxEvents: ["acted"] });
  const seat = match.reserve("Ann", undefined, ANN);
  match.enter(seat, await keeper.checkOut(ANN));
  match.step();
  return { holder, keeper, match, seat };
}

/** What a database must give for ever. It is opened as a copy, in the empty folder `data`. */
export async function outcomeOfDatabase(path: string, data: string): Promise<object> {
  copyFileSync(path, join(data, DATABASE_FILE));
  const storage = await openStorage({ data });
  const { name, unlisted, tick } = (await findRoom(storage, "corpus"))!;
  const { characters, events } = await exportPerson(storage, ANN);
  const { holder, match } = await visit(storage);
  await holder.stop();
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
