// A character is checked out to one room at a time, and only that room writes it. So no item is ever in two places.
import { setTimeout as sleep } from "node:timers/promises";
import { sql, type Selectable } from "kysely";
import type { Identity } from "../../host/persistence/records.ts";
import { RoomError } from "../../host/room/errors.ts";
import { batchesOf } from "./batches.ts";
import { breakLease, leaseMsOf } from "./leases.ts";
import type { Database, Storage } from "./storage.ts";
import type { Tables } from "./tables.ts";

export type Presence = Selectable<Tables["presence"]>;

/** Long enough for the lease of a dead process to run out. */
const PATIENCE_MS = 15_000;
const FIRST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 200;

/** Gives false if they are checked out already. */
export async function claimPresence(db: Database, presence: Omit<Presence, "wanted">): Promise<boolean> {
  const insert = db.insertInto("presence").values(presence);
  const claimed = await insert
    .onConflict((conflict) => conflict.doNothing())
    .returning("ticket")
    .executeTakeFirst();
  return claimed !== undefined;
}

/** Asks whichever room has them to let go, and frees them if its process is dead. Gives the stay that is in the way. */
export async function askFor(
  storage: Storage,
  identity: Identity,
  reason: string,
  leaseMs = leaseMsOf(storage),
  isSpared: (stay: Presence) => boolean = () => false,
): Promise<Presence | undefined> {
  const { db } = storage;
  const stay = await db.selectFrom("presence").selectAll().where("identity", "=", identity).executeTakeFirst();
  if (!stay || isSpared(stay)) return stay;
  if (stay.wanted === null) {
    const flag = db.updateTable("presence").set({ wanted: reason }).where("identity", "=", identity);
    await flag.where("ticket", "=", stay.ticket).execute();
  }
  await breakLease(storage, stay.room, leaseMs);
  return { ...stay, wanted: stay.wanted ?? reason };
}

/** Tries until it gets something. Throws a `RoomError` if the room that has the character never lets go. */
export async function untilFree<Result>(attempt: () => Promise<Result | undefined>): Promise<Result> {
  const deadline = performance.now() + PATIENCE_MS;
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    const result = await attempt();
    if (result !== undefined) return result;
    if (performance.now() > deadline) throw new RoomError("the character is still in another room; try again shortly");
    await sleep(pauseMs);
  }
}

/** In the rooms that this process holds. */
export function listWanted({ db, id }: Storage): Promise<Presence[]> {
  const held = db.selectFrom("rooms").select("id").where("put_away", "=", 0).where("holder", "=", id);
  return db.selectFrom("presence").selectAll().where("wanted", "is not", null).where("room", "in", held).execute();
}

/** Gives those of the tickets that still hold, and keeps them so until the transaction ends. */
export async function lockTickets(db: Database, room: string, tickets: readonly string[]): Promise<Set<string>> {
  const holding = new Set<string>();
  for (const batch of batchesOf(tickets)) {
    const lock = db
      .updateTable("presence")
      .set({ wanted: sql`wanted` })
      .where("room", "=", room);
    for (const { ticket } of await lock.where("ticket", "in", batch).returning("ticket").execute()) holding.add(ticket);
  }
  return holding;
}

export async function releaseTickets(db: Database, room: string, tickets: readonly string[]): Promise<void> {
  for (const batch of batchesOf(tickets)) {
    await db.deleteFrom("presence").where("room", "=", room).where("ticket", "in", batch).execute();
  }
}
