import { sql, type Selectable } from "kysely";
import type { Storage } from "./storage.ts";
import type { Tables } from "./tables.ts";

export interface NewRoom {
  readonly id: string;
  readonly game: string;
  readonly name: string;
  readonly unlisted: boolean;
  /** Whether it is a game's own room, and not one that a player created. */
  readonly standing: boolean;
  /** Whom it counts against, for limits. It is forgotten when the room is put away. */
  readonly creator?: string;
  /** What its creator asked for. It holds whenever the server offers that mode. */
  readonly mode?: string;
}

/** What a room's holder tells the other processes. */
export interface RoomStatus {
  readonly players: number;
  readonly tick: number;
  /** Any JSON. */
  readonly detail?: unknown;
}

export interface StoredRoom extends NewRoom, RoomStatus {
  readonly creator: string;
  readonly putAway: boolean;
  /** Of the process that holds it, while its lease lasts. */
  readonly url?: string;
}

const FORGOTTEN_AT_ONCE = 100;

type Row = Selectable<Tables["rooms"]> & { url: string | null };

/** Does nothing if there is a room with this id. */
export async function addRoom(storage: Storage, room: NewRoom): Promise<void> {
  const { id, game, name, creator = "", mode } = room;
  const flags = { unlisted: Number(room.unlisted), standing: Number(room.standing) };
  await storage.db
    .insertInto("rooms")
    .values({ id, game, name, creator, mode, ...flags, created_at: storage.now })
    .onConflict((conflict) => conflict.column("id").doNothing())
    .execute();
}

export async function findRoom(storage: Storage, id: string): Promise<StoredRoom | undefined> {
  return (await selectRooms(storage, "rooms.id", id)).at(0);
}

/** All that are not put away, the oldest first. */
export function listRooms(storage: Storage): Promise<StoredRoom[]> {
  return selectRooms(storage, "put_away", 0);
}

async function selectRooms({ db, now }: Storage, column: string, value: string | number): Promise<StoredRoom[]> {
  const rows = await db
    .selectFrom("rooms")
    .leftJoin("processes", (join) => join.onRef("processes.id", "=", "holder").on("lease_until", ">", now))
    .selectAll("rooms")
    .select("processes.url")
    .where(sql.ref(column), "=", value)
    .orderBy("created_at")
    .orderBy("rooms.id")
    .execute();
  return rows.map(roomOf);
}

function roomOf({ id, game, name, creator, unlisted, standing, put_away, tick, status, url, mode }: Row): StoredRoom {
  const told = url !== null && status !== null ? (JSON.parse(status) as RoomStatus) : { players: 0, tick };
  const flags = { unlisted: unlisted === 1, standing: standing === 1, putAway: put_away === 1 };
  return { id, game, name, creator, ...flags, ...told, url: url ?? undefined, mode: mode ?? undefined };
}

/** Deletes the rooms that were put away longest ago, all but `keep`, with their worlds. Characters are untouched. */
export async function forgetRooms({ db }: Storage, keep: number): Promise<string[]> {
  const putAway = db.selectFrom("rooms").select("id").where("put_away", "=", 1);
  const oldest = await putAway.orderBy("put_away_at", "desc").limit(FORGOTTEN_AT_ONCE).offset(keep).execute();
  const forgotten: string[] = [];
  for (const { id } of oldest) {
    await db.transaction().execute(async (transaction) => {
      const room = transaction.deleteFrom("rooms").where("id", "=", id).where("put_away", "=", 1);
      if (!(await room.returning("id").executeTakeFirst())) return;
      for (const table of ["records", "positions", "renames"] as const) {
        await transaction.deleteFrom(table).where("room", "=", id).execute();
      }
      forgotten.push(id);
    });
  }
  return forgotten;
}
