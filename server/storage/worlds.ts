import type { Changes, Fields, World, WorldRecord } from "../../host/persistence/records.ts";
import { batchesOf } from "./batches.ts";
import { fenced, type Lease } from "./leases.ts";
import { applyRenames } from "./renames.ts";
import type { Database, Storage } from "./storage.ts";

const PAGE_ROWS = 5000;

/** The pages agree with each other, since nobody else can write while the lease holds. */
export async function loadWorld(storage: Storage, lease: Lease): Promise<World> {
  const { db } = storage;
  await fenced(storage, lease, (transaction) => applyRenames(transaction, lease.room));
  const { tick } = await db.selectFrom("rooms").select("tick").where("id", "=", lease.room).executeTakeFirstOrThrow();
  const records: WorldRecord[] = [];
  const pages = db.selectFrom("records").select(["key", "fields"]).where("room", "=", lease.room).orderBy("key");
  for (;;) {
    const rows = await pages
      .where("key", ">", records.at(-1)?.key ?? "")
      .limit(PAGE_ROWS)
      .execute();
    for (const { key, fields } of rows) records.push({ key, fields: JSON.parse(fields) as Fields });
    if (rows.length < PAGE_ROWS) return { tick, records };
  }
}

export async function writeRecords(db: Database, room: string, { put, drop }: Changes): Promise<void> {
  for (const keys of batchesOf(drop)) {
    await db.deleteFrom("records").where("room", "=", room).where("key", "in", keys).execute();
  }
  for (const records of batchesOf(put)) {
    await db
      .insertInto("records")
      .values(records.map(({ key, fields }) => ({ room, key, fields: JSON.stringify(fields) })))
      .onConflict((conflict) =>
        conflict.columns(["room", "key"]).doUpdateSet((row) => ({ fields: row.ref("excluded.fields") })),
      )
      .execute();
  }
}
