import { sql } from "kysely";
import type { Storage } from "./storage.ts";

/** Long enough that a process which is only frozen or cut off is still known when it comes back. */
const FORGET_AFTER_MS = 3_600_000;

/** Says that this process is alive. After a gap of most of a lease, it counts as having just arrived. */
export async function announce({ db, id, now }: Storage, url: string, leaseMs: number): Promise<void> {
  const steadySince = sql<number>`case when processes.seen_at < ${now} - ${Math.round((leaseMs * 2) / 3)}
    then ${now} else processes.steady_since end`;
  await db
    .insertInto("processes")
    .values({ id, url, seen_at: now, steady_since: now })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ url, seen_at: now, steady_since: steadySince }))
    .execute();
}

/**
 * Whether this process has reached the database for a whole lease. If not, there may have been an outage, and then
 * an expired lease does not show that its holder is gone.
 */
export async function isSteady({ db, id, now }: Storage, leaseMs: number): Promise<boolean> {
  const row = await db
    .selectFrom("processes")
    .select("id")
    .where("id", "=", id)
    .where("steady_since", "<=", sql<number>`${now} - ${leaseMs}`)
    .where("seen_at", ">=", sql<number>`${now} - ${Math.round((leaseMs * 2) / 3)}`)
    .executeTakeFirst();
  return row !== undefined;
}

/** The URLs of the other processes that are alive. */
export async function listPeers({ db, id, now }: Storage, leaseMs: number): Promise<string[]> {
  const rows = await db
    .selectFrom("processes")
    .select("url")
    .distinct()
    .where("id", "!=", id)
    .where("seen_at", ">", sql<number>`${now} - ${leaseMs}`)
    .orderBy("url")
    .execute();
  return rows.map(({ url }) => url);
}

/** Takes this process off the list, along with any that died long ago. */
export async function withdraw({ db, id, now }: Storage): Promise<void> {
  await db
    .deleteFrom("processes")
    .where((is) => is.or([is("id", "=", id), is("seen_at", "<", sql<number>`${now} - ${FORGET_AFTER_MS}`)]))
    .execute();
}
