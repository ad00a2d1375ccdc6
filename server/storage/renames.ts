// A running room is the only writer of its world, so a change of identity waits in a table until the room has stored it.
import { sql, type Selectable } from "kysely";
import type { Identity } from "../../host/persistence/records.ts";
import type { Database, Storage } from "./storage.ts";
import type { Tables } from "./tables.ts";

export type Rename = Selectable<Tables["renames"]>;

export async function orderRenames(
  db: Database,
  rooms: readonly string[],
  former: Identity,
  identity: Identity,
): Promise<void> {
  for (const room of rooms) await db.insertInto("renames").values({ room, former, identity }).execute();
}

export async function roomsVisited(db: Database, identity: Identity): Promise<string[]> {
  const rows = await db.selectFrom("positions").select("room").where("identity", "=", identity).execute();
  return rows.map(({ room }) => room);
}

/** Also those where they own things without having been, as after an adoption. It reads every world. */
export async function roomsNaming(db: Database, identity: Identity): Promise<string[]> {
  const rows = await db
    .selectFrom("records")
    .select("room")
    .where("fields", "!=", sql<string>`replace(fields, ${JSON.stringify(identity)}, '')`)
    .union(db.selectFrom("renames").select("room").where("identity", "=", identity))
    .union(db.selectFrom("positions").select("room").where("identity", "=", identity))
    .execute();
  return rows.map(({ room }) => room);
}

export function renamesOf(db: Database, room: string): Promise<Rename[]> {
  return db.selectFrom("renames").selectAll().where("room", "=", room).orderBy("serial").execute();
}

/** Rewrites the stored world. It is for a transaction that makes sure that the room is not running. */
export async function applyRenames(db: Database, room: string): Promise<void> {
  for (const { serial, former, identity } of await renamesOf(db, room)) {
    const fields = sql<string>`replace(fields, ${JSON.stringify(former)}, ${JSON.stringify(identity)})`;
    await db.updateTable("records").set({ fields }).where("room", "=", room).where("fields", "!=", fields).execute();
    await db.deleteFrom("renames").where("serial", "=", serial).execute();
  }
}

export async function applyRenamesIfClosed({ db }: Storage, room: string): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    // The row's lock keeps the room closed until this commits.
    const lock = transaction.updateTable("rooms").set({ holder: null }).where("id", "=", room);
    if (await lock.where("holder", "is", null).returning("id").executeTakeFirst())
      await applyRenames(transaction, room);
  });
}
