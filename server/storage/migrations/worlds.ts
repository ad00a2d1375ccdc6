import type { ColumnDefinitionBuilder } from "kysely";
import type { ColumnTypes, Database, Migration } from "../storage.ts";

const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();
const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const zero = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().defaultTo(0);

export const worlds: Migration = {
  name: "worlds",
  async up(db, types) {
    await createRooms(db);
    await createCharacters(db, types);
    await createOutbox(db, types);
    await createFiles(db, types);
  },
};

async function createRooms({ schema }: Database): Promise<void> {
  await schema
    .createTable("processes")
    .addColumn("id", "text", key)
    .addColumn("url", "text", required)
    .addColumn("seen_at", "bigint", required)
    .addColumn("steady_since", "bigint", required)
    .execute();
  await schema
    .createTable("rooms")
    .addColumn("id", "text", key)
    .addColumn("game", "text", required)
    .addColumn("name", "text", required)
    .addColumn("unlisted", "integer", required)
    .addColumn("standing", "integer", required)
    .addColumn("creator", "text", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("put_away", "integer", zero)
    .addColumn("put_away_at", "bigint", zero)
    .addColumn("tick", "bigint", zero)
    .addColumn("holder", "text")
    .addColumn("lease_version", "bigint", zero)
    .addColumn("lease_until", "bigint", zero)
    .addColumn("status", "text")
    .execute();
  await schema.createIndex("rooms_by_put_away").on("rooms").column("put_away").execute();
  await schema
    .createTable("records")
    .addColumn("room", "text", required)
    .addColumn("key", "text", required)
    .addColumn("fields", "text", required)
    .addPrimaryKeyConstraint("records_key", ["room", "key"])
    .execute();
}

async function createCharacters({ schema }: Database, types: ColumnTypes): Promise<void> {
  await schema
    .createTable("characters")
    .addColumn("identity", "text", required)
    .addColumn("game", "text", required)
    .addColumn("name", "text", required)
    .addColumn("shared", "text", required)
    .addPrimaryKeyConstraint("characters_key", ["identity", "game"])
    .execute();
  await schema
    .createTable("positions")
    .addColumn("identity", "text", required)
    .addColumn("room", "text", required)
    .addColumn("local", "text", required)
    .addPrimaryKeyConstraint("positions_key", ["identity", "room"])
    .execute();
  await schema
    .createTable("presence")
    .addColumn("identity", "text", key)
    .addColumn("room", "text", required)
    .addColumn("ticket", "text", required)
    .addColumn("wanted", "text")
    .execute();
  await schema.createIndex("presence_by_room").on("presence").column("room").execute();
  await schema.createIndex("positions_by_room").on("positions").column("room").execute();
  await schema
    .createTable("renames")
    .addColumn("serial", ...types.serial)
    .addColumn("room", "text", required)
    .addColumn("former", "text", required)
    .addColumn("identity", "text", required)
    .execute();
}

async function createOutbox({ schema }: Database, types: ColumnTypes): Promise<void> {
  await schema
    .createTable("outbox")
    .addColumn("serial", ...types.serial)
    .addColumn("id", "text", (column) => column.notNull().unique())
    .addColumn("room", "text", required)
    .addColumn("identity", "text")
    .addColumn("body", "text", required)
    .execute();
  await schema.createIndex("outbox_by_room").on("outbox").columns(["room", "serial"]).execute();
  await schema
    .createTable("deliveries")
    .addColumn("room", "text", key)
    .addColumn("claim", "text", required)
    .addColumn("due_at", "bigint", required)
    .addColumn("failures", "integer", required)
    .execute();
}

async function createFiles({ schema }: Database, types: ColumnTypes): Promise<void> {
  await schema
    .createTable("files")
    .addColumn("hash", "text", required)
    .addColumn("piece", "integer", required)
    .addColumn("pieces", "integer", required)
    .addColumn("bytes", types.bytes, required)
    .addPrimaryKeyConstraint("files_key", ["hash", "piece"])
    .execute();
}
