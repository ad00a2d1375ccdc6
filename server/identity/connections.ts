// Who is connected, as every process can see it.
import type { LiveConnection } from "../../host/accounts/admin.ts";
import type { Database, Storage } from "../storage/storage.ts";
import { identityTablesOf } from "./tables.ts";

const REFRESH_MS = 5000;
/** The rows of a process that has died are hidden, and then removed, once they are this old. */
const STALE_MS = 15_000;
const ROWS_AT_ONCE = 500;

export async function listConnections({ db, now }: Storage): Promise<LiveConnection[]> {
  const rows = await identityTablesOf(db)
    .selectFrom("connections")
    .select(["id", "room", "name", "identity", "address", "spectator", "since"])
    .where((row) => row(row("seen_at", "+", STALE_MS), ">", now))
    .where("ending", "is", null)
    .orderBy("since")
    .execute();
  return rows.map((row) => ({ ...row, spectator: row.spectator === 1 }));
}

export async function askToEnd(db: Database, id: string, reason: string): Promise<void> {
  await identityTablesOf(db).updateTable("connections").set({ ending: reason }).where("id", "=", id).execute();
}

/** This process's rows. */
export class ConnectionRows {
  private refreshedAt = -Infinity;
  private hasRows = false;

  constructor(private readonly storage: Storage) {}

  /** Makes the rows match, and gives the reasons for which others want some of them ended, by id. */
  async publish(live: readonly LiveConnection[]): Promise<Map<string, string>> {
    if (performance.now() - this.refreshedAt > REFRESH_MS) await this.refresh();
    if (live.length === 0 && !this.hasRows) return new Map();
    this.hasRows = true;
    const { db, now, id: process } = this.storage;
    const tables = identityTablesOf(db);
    const rows = await tables
      .selectFrom("connections")
      .select(["id", "ending"])
      .where("process", "=", process)
      .execute();
    const [liveIds, storedIds] = [live, rows].map((list) => new Set(list.map(({ id }) => id)));
    for (const ids of batches([...storedIds].filter((id) => !liveIds.has(id)))) {
      await tables.deleteFrom("connections").where("id", "in", ids).execute();
    }
    for (const batch of batches(live.filter(({ id }) => !storedIds.has(id)))) {
      const added = batch.map((row) => ({ ...row, spectator: Number(row.spectator), process, seen_at: now }));
      await tables.insertInto("connections").values(added).execute();
    }
    this.hasRows = live.length > 0;
    return new Map(rows.flatMap(({ id, ending }) => (ending === null ? [] : [[id, ending]])));
  }

  private async refresh(): Promise<void> {
    const { db, now, id } = this.storage;
    const tables = identityTablesOf(db);
    if (this.hasRows) await tables.updateTable("connections").set({ seen_at: now }).where("process", "=", id).execute();
    await tables
      .deleteFrom("connections")
      .where((row) => row(row("seen_at", "+", STALE_MS), "<", now))
      .execute();
    this.refreshedAt = performance.now();
  }
}

function batches<Item>(items: readonly Item[]): Item[][] {
  const starts = Array.from({ length: Math.ceil(items.length / ROWS_AT_ONCE) }, (_, index) => index * ROWS_AT_ONCE);
  return starts.map((start) => items.slice(start, start + ROWS_AT_ONCE));
}
