import { accessSync, constants, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { Kysely, sql, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from "kysely";
import { DataUnavailable, UserError } from "../../cli/errors.ts";
import { reasonOf } from "../../files/faults.ts";
import { driverOf } from "../driver.ts";
import type { Storage } from "../storage.ts";
import { SqliteLine } from "./line.ts";

export const DATABASE_FILE = "lockstride.db";
const LOCK_FILE = "lockstride.lock";

/** With no folder, it is in memory. */
export async function openSqlite(folder: string | undefined, id: string): Promise<Storage> {
  const line = await (folder === undefined ? openInMemory() : openInFolder(folder));
  const dialect = {
    createDriver: () => driverOf(line),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db: Kysely<unknown>) => new SqliteIntrospector(db),
  };
  return {
    kind: "sqlite",
    id,
    db: new Kysely({ dialect }),
    now: sql<number>`cast(unixepoch('subsec') * 1000 as integer)`,
    types: { bytes: "blob", serial: ["integer", (column) => column.primaryKey().autoIncrement()] },
    // The folder's lock leaves no other process to hold off or to interrupt.
    lockSchema: () => Promise.resolve(),
    interrupt: () => Promise.resolve(),
    close: () => line.close(),
  };
}

async function openInMemory(): Promise<SqliteLine> {
  const line = new SqliteLine({ database: ":memory:", lock: ":memory:" });
  await line.open();
  return line;
}

async function openInFolder(folder: string): Promise<SqliteLine> {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new DataUnavailable(`cannot keep data in ${folder}: ${reasonOf(error)}`, { cause: error });
  }
  const database = resolve(folder, DATABASE_FILE);
  const line = new SqliteLine({ database, lock: resolve(folder, LOCK_FILE) });
  try {
    await line.open();
    return line;
  } catch (error) {
    await line.close();
    const { message } = error as Error;
    if (!message.includes("is locked")) throw new UserError(`cannot open ${database}: ${message}`);
    throw new DataUnavailable(
      `another server is using the data folder ${folder}; stop it, choose another --data, or share a PostgreSQL with --database`,
    );
  }
}
