import { randomUUID } from "node:crypto";
import { sql, type Insertable } from "kysely";
import type { Changes } from "../../host/persistence/records.ts";
import { batchesOf } from "./batches.ts";
import type { Lease } from "./leases.ts";
import type { Database, Storage } from "./storage.ts";
import type { Tables } from "./tables.ts";

/** One event, as the webhook will get it. */
export type Letter = Insertable<Tables["outbox"]>;

/** The right to deliver one room's events. Only one process has it at a time, which keeps them in order. */
export interface Round {
  readonly room: string;
  readonly claim: string;
  /** In a row, before this round. */
  readonly failures: number;
}

export function lettersOf({ room, game }: Lease, events: Changes["events"]): Letter[] {
  const timestamp = new Date().toISOString();
  return events.map(({ kind, ...event }) => ({
    id: `msg_${randomUUID().replaceAll("-", "")}`,
    room,
    identity: event.identity ?? null,
    body: JSON.stringify({ type: kind, timestamp, data: { room, game, ...event } }),
  }));
}

export async function addToOutbox(db: Database, letters: readonly Letter[]): Promise<void> {
  for (const batch of batchesOf(letters)) {
    await db
      .insertInto("outbox")
      .values(batch)
      .onConflict((conflict) => conflict.column("id").doNothing())
      .execute();
  }
}

/** Those that have events, and are neither being served nor backing off. */
export async function roomsToServe({ db, now }: Storage): Promise<string[]> {
  const busy = db.selectFrom("deliveries").select("room").where("due_at", ">", now);
  const rows = await db.selectFrom("outbox").select("room").distinct().where("room", "not in", busy).execute();
  return rows.map(({ room }) => room);
}

export function claimRound({ db, now }: Storage, room: string, forMs: number): Promise<Round | undefined> {
  const claimed = { claim: randomUUID(), due_at: sql<number>`${now} + ${forMs}` };
  return db
    .insertInto("deliveries")
    .values({ room, failures: 0, ...claimed })
    .onConflict((conflict) => conflict.column("room").doUpdateSet(claimed).where("deliveries.due_at", "<=", now))
    .returning(["room", "claim", "failures"])
    .executeTakeFirst();
}

export function oldestLetters({ db }: Storage, room: string, most: number): Promise<Pick<Letter, "id" | "body">[]> {
  return db
    .selectFrom("outbox")
    .select(["id", "body"])
    .where("room", "=", room)
    .orderBy("serial")
    .limit(most)
    .execute();
}

export async function endRound(
  { db, now }: Storage,
  { room, claim }: Round,
  delivered: readonly string[],
  retry?: { failures: number; afterMs: number },
): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    if (delivered.length > 0) await transaction.deleteFrom("outbox").where("id", "in", delivered).execute();
    if (retry) {
      const later = { failures: retry.failures, due_at: sql<number>`${now} + ${retry.afterMs}` };
      await transaction
        .updateTable("deliveries")
        .set(later)
        .where("room", "=", room)
        .where("claim", "=", claim)
        .execute();
    } else {
      await transaction.deleteFrom("deliveries").where("room", "=", room).where("claim", "=", claim).execute();
    }
  });
}

/** Drops the oldest events past `most`, and gives how many. */
export async function trimOutbox({ db }: Storage, most: number): Promise<number> {
  const newestFirst = db.selectFrom("outbox").select("serial").orderBy("serial", "desc");
  const last = await newestFirst.limit(1).offset(most).executeTakeFirst();
  if (!last) return 0;
  const { numDeletedRows } = await db.deleteFrom("outbox").where("serial", "<=", last.serial).executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}
