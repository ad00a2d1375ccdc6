import { randomUUID } from "node:crypto";
import type { CreateTableBuilder, Kysely } from "kysely";
import type { Database, Migration } from "../storage/storage.ts";

/** Times are milliseconds since 1970. */
type IdentityTables = {
  /** `subject` is an identity or an address, and `identity` is whom it was aimed at. */
  bans: { subject: string; identity: string; name: string; reason: string; at: number; until: number | null };
  /** `subject` is one token, or an identity whose tokens up to `at` are meant. */
  revocations: { subject: string; at: number; forget_at: number | null };
  /** One row. It goes up with every ban and revocation, so that a process need only watch this. */
  sanction_serial: { serial: number };
  /** One row, which is made with the database. */
  realm: { id: string };
  adoptions: { guest: string; account: string; at: number; set_aside: string };
  /** The live ones of every process. A reason in `ending` asks that process to end it. */
  connections: {
    id: string;
    process: string;
    room: string;
    name: string;
    address: string;
    spectator: number;
    since: number;
    seen_at: number;
    identity: string | null;
    ending: string | null;
  };
};

export function identityTablesOf(db: Database): Kysely<IdentityTables> {
  return db as unknown as Kysely<IdentityTables>;
}

export async function realmOf(db: Database): Promise<string> {
  return (await identityTablesOf(db).selectFrom("realm").select("id").executeTakeFirstOrThrow()).id;
}

export const identityTables: Migration = {
  name: "identity",
  async up(db) {
    const table = (name: string, [key, ...texts]: string[], numbers: string[]): CreateTableBuilder<string, string> => {
      let built: CreateTableBuilder<string, string> = db.schema.createTable(name);
      if (key) built = built.addColumn(key, "text", (column) => column.primaryKey());
      for (const text of texts) built = built.addColumn(text, "text", (column) => column.notNull());
      for (const number of numbers) built = built.addColumn(number, "bigint", (column) => column.notNull());
      return built;
    };
    await table("bans", ["subject", "identity", "name", "reason"], ["at"]).addColumn("until", "bigint").execute();
    await table("revocations", ["subject"], ["at"]).addColumn("forget_at", "bigint").execute();
    await db.schema.createIndex("revocations_by_forget_at").on("revocations").column("forget_at").execute();
    await table("sanction_serial", [], ["serial"]).execute();
    await identityTablesOf(db).insertInto("sanction_serial").values({ serial: 0 }).execute();
    await table("realm", ["id"], []).execute();
    await identityTablesOf(db).insertInto("realm").values({ id: randomUUID() }).execute();
    await table("adoptions", ["guest", "account", "set_aside"], ["at"]).execute();
    await db.schema.createIndex("adoptions_by_account").on("adoptions").column("account").execute();
    await table("connections", ["id", "process", "room", "name", "address"], ["spectator", "since", "seen_at"])
      .addColumn("identity", "text")
      .addColumn("ending", "text")
      .execute();
  },
};
