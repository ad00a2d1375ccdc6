import { UserError } from "../cli/errors.ts";
import type { Migration, Storage } from "./storage.ts";

/** Applies those that are missing, in one transaction: a crash or a failure leaves the database as it was. */
export async function migrate(storage: Storage, migrations: readonly Migration[]): Promise<void> {
  await storage.db.transaction().execute(async (db) => {
    await storage.lockSchema(db);
    await db.schema
      .createTable("lockstride_migrations")
      .ifNotExists()
      .addColumn("name", "text", (column) => column.primaryKey())
      .addColumn("applied_at", "bigint", (column) => column.notNull())
      .execute();
    const applied = (await db.selectFrom("lockstride_migrations").select("name").execute()).map(({ name }) => name);
    const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
    if (unknown !== undefined) {
      throw new UserError(
        `the database is from a newer release of Lockstride: it has the migration "${unknown}", which this one lacks`,
      );
    }
    for (const migration of migrations.filter(({ name }) => !applied.includes(name))) {
      await migration.up(db, storage.types);
      await db.insertInto("lockstride_migrations").values({ name: migration.name, applied_at: storage.now }).execute();
    }
  });
}
