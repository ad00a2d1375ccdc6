import { sql, type RawBuilder, type UpdateObject } from "kysely";
import { isSteady } from "./processes.ts";
import { applyRenames } from "./renames.ts";
import type { RoomStatus } from "./rooms.ts";
import type { Database, Storage } from "./storage.ts";
import type { Tables } from "./tables.ts";

/** The right to write one room. It holds until the version moves on, however long ago it expired. */
export interface Lease {
  readonly room: string;
  readonly game: string;
  readonly version: number;
}

type RoomUpdate = UpdateObject<Tables, "rooms">;

export class LeaseLost extends Error {
  constructor(room: string) {
    super(`the lease of the room "${room}" has gone to another process`);
  }
}

const NEXT_VERSION = sql<number>`lease_version + 1`;
const UNHELD: RoomUpdate = { holder: null, lease_version: NEXT_VERSION, lease_until: 0, status: null };

/**
 * Nobody can take a room over from SQLite, so there a renewal only refreshes the listing, and is seldom worth a write.
 */
export function leaseMsOf({ kind }: Storage): number {
  return kind === "sqlite" ? 120_000 : 6000;
}

/**
 * Takes a room that is free, is this process's already, or whose lease has expired. It reopens one that was put away.
 */
export function takeLease(storage: Storage, room: string, leaseMs: number): Promise<Lease | undefined> {
  const held = { holder: storage.id, lease_version: NEXT_VERSION, lease_until: expiry(storage, leaseMs) };
  const isOpen = sql<boolean>`(lease_until <= ${storage.now} or holder = ${storage.id})`;
  return seize(storage, room, leaseMs, isOpen, { ...held, put_away: 0, status: null });
}

/** Frees a room whose lease has expired, and so the characters in it, though no process wants to run it. */
export async function breakLease(storage: Storage, room: string, leaseMs: number): Promise<void> {
  const isDead = sql<boolean>`lease_until <= ${storage.now} and holder != ${storage.id}`;
  await seize(storage, room, leaseMs, isDead, UNHELD);
}

async function seize(
  storage: Storage,
  room: string,
  leaseMs: number,
  may: RawBuilder<boolean>,
  update: RoomUpdate,
): Promise<Lease | undefined> {
  const { db } = storage;
  const found = await db.selectFrom("rooms").select("holder").where("id", "=", room).where(may).executeTakeFirst();
  if (!found) return undefined;
  if (found.holder !== null && found.holder !== storage.id) {
    if (!(await isSteady(storage, leaseMs))) return undefined;
    await storage.interrupt(found.holder);
  }
  return db.transaction().execute(async (transaction) => {
    const taken = await transaction
      .updateTable("rooms")
      .set(update)
      .where("id", "=", room)
      .where(may)
      .returning(["id as room", "game", "lease_version as version"])
      .executeTakeFirst();
    if (taken) await transaction.deleteFrom("presence").where("room", "=", room).execute();
    return taken;
  });
}

/** Gives the leases that are lost. One statement serves them all, so a process syncs once however many it holds. */
export async function renewLeases(
  storage: Storage,
  held: readonly (readonly [Lease, RoomStatus])[],
  leaseMs: number,
): Promise<Lease[]> {
  if (held.length === 0) return [];
  const rows = held.map(
    ([{ room, version }, status]) => sql`(${room}, cast(${version} as bigint), ${JSON.stringify(status)})`,
  );
  const renewed = await sql<{ id: string }>`
    with held (room, version, told) as (values ${sql.join(rows)})
    update rooms set lease_until = ${expiry(storage, leaseMs)}, status = held.told
    from held where rooms.id = held.room and rooms.lease_version = held.version
    returning id`.execute(storage.db);
  const kept = new Set(renewed.rows.map(({ id }) => id));
  return held.map(([lease]) => lease).filter(({ room }) => !kept.has(room));
}

/**
 * Runs a transaction that commits only if the lease holds, and otherwise throws `LeaseLost`. The check locks the room's
 * row, so it comes last: a long write then delays neither a renewal nor a takeover.
 */
export function fenced<Result>(
  { db }: Storage,
  { room, version }: Lease,
  work: (transaction: Database) => Promise<Result>,
  update: RoomUpdate = { lease_version: version },
): Promise<Result> {
  return db.transaction().execute(async (transaction) => {
    const result = await work(transaction);
    const check = transaction.updateTable("rooms").set(update).where("id", "=", room);
    const { numUpdatedRows } = await check.where("lease_version", "=", version).executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw new LeaseLost(room);
    return result;
  });
}

export interface Release {
  /** Where the world goes on from. */
  readonly tick: number;
  readonly putAway?: boolean;
}

/** Frees the room's characters, and lets any process take it at once. */
export async function releaseLease(storage: Storage, lease: Lease, { tick, putAway }: Release): Promise<void> {
  const shelved = putAway ? { put_away: 1, put_away_at: storage.now, creator: "" } : {};
  const release = async (db: Database): Promise<void> => {
    await db.deleteFrom("presence").where("room", "=", lease.room).execute();
    await applyRenames(db, lease.room);
  };
  await fenced(storage, lease, release, { tick, ...UNHELD, ...shelved });
}

/** Only for a process that knows it is alone. */
export async function forgetHolders({ db }: Storage): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await transaction.updateTable("rooms").set(UNHELD).where("holder", "is not", null).execute();
    await transaction.deleteFrom("presence").execute();
    await transaction.deleteFrom("processes").execute();
    await transaction.deleteFrom("deliveries").execute();
  });
}

function expiry({ now }: Storage, leaseMs: number): Storage["now"] {
  return sql<number>`${now} + ${leaseMs}`;
}
