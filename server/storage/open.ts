import { randomUUID } from "node:crypto";
import { UserError } from "../cli/errors.ts";
import { forgetHolders } from "./leases.ts";
import { migrate } from "./migrate.ts";
import { MIGRATIONS } from "./migrations.ts";
import type { Storage } from "./storage.ts";

export interface StorageOptions {
  /** A folder for SQLite. */
  readonly data?: string;
  /** The URL of a PostgreSQL database, which wins over `data`. */
  readonly database?: string;
  /** A SQLite database that is gone once it is closed. */
  readonly memory?: boolean;
}

/** Opens the database and brings its tables up to date. Throws a `UserError`. */
export async function openStorage(options: StorageOptions): Promise<Storage> {
  const storage = await connect(options);
  try {
    await migrate(storage, MIGRATIONS);
    // The folder's lock proves that whoever held these rooms is gone, so there is no lease to wait out.
    if (storage.kind === "sqlite") await forgetHolders(storage);
    return storage;
  } catch (error) {
    await storage.close();
    if (error instanceof UserError) throw error;
    throw new UserError(`cannot prepare the database: ${(error as Error).message}`, { cause: error });
  }
}

async function connect({ data, database, memory }: StorageOptions): Promise<Storage> {
  if (database !== undefined) return (await import("./postgres/open.ts")).openPostgres(database, randomUUID());
  if (!data && !memory) throw new UserError("--data needs the name of a folder");
  return (await import("./sqlite/open.ts")).openSqlite(memory ? undefined : data, randomUUID());
}
