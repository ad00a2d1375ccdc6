import { Kysely, PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler, sql } from "kysely";
import { UserError } from "../../cli/errors.ts";
import { driverOf } from "../driver.ts";
import type { Database, Storage } from "../storage.ts";
import { poolOf, sessionName } from "./pool.ts";

/** Any number would do, so long as every release uses the same. */
const SCHEMA_LOCK = 0x6c6f636b;

export async function openPostgres(address: string, id: string): Promise<Storage> {
  const url = parseAddress(address);
  const pool = poolOf(url, id);
  const db: Database = new Kysely({
    dialect: {
      createDriver: () => driverOf(pool),
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (db) => new PostgresIntrospector(db),
    },
  });
  try {
    await checkEncoding(db);
  } catch (error) {
    await pool.close();
    throw new UserError(`cannot use the database at ${url.host}${url.pathname}: ${(error as Error).message}`);
  }
  return {
    kind: "postgres",
    id,
    db,
    now: sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`,
    types: { bytes: "bytea", serial: ["bigserial", (column) => column.primaryKey()] },
    lockSchema,
    interrupt: (processId) => interrupt(db, processId),
    close: () => db.destroy(),
  };
}

/** The message never repeats the address, since a malformed one has no telling where its password is. */
function parseAddress(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  // An unescaped "/", "?" or "#" in a password moves the rest of it, and the "@", to after the host.
  if (url && /^postgres(ql)?:\/\//.test(url.href) && !`${url.pathname}${url.hash}`.includes("@")) {
    if (url.username !== "" || !url.search.includes("@")) return url;
  }
  throw new UserError(
    "--database must be like postgres://USER:PASSWORD@HOST:5432/NAME, with any special character of the password percent-encoded",
  );
}

async function checkEncoding(db: Database): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0].server_encoding;
  if (!["UTF8", "SQL_ASCII"].includes(encoding)) throw new Error(`its encoding is ${encoding}, and names need UTF8`);
}

async function lockSchema(transaction: Database): Promise<void> {
  await sql`set local lock_timeout = 0`.execute(transaction);
  await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
}

/** No timeout of the server's ends a session that froze while it was half way through sending a statement. */
async function interrupt(db: Database, processId: string): Promise<void> {
  await sql`
    select pg_terminate_backend(pid) from pg_stat_activity
    where application_name = ${sessionName(processId)} and usename = current_user
      and xact_start < clock_timestamp() - interval '1 second'`.execute(db);
}
