// SQLite's calls block, so they have this thread. It is JavaScript because Node starts it as it is, built or not.
import { parentPort, workerData } from "node:worker_threads";

/** @import { DatabaseSyncInstance, StatementSyncInstance } from "@photostructure/sqlite" */
/** @import { Reply, Request } from "./line.ts" */

const MAX_STATEMENTS = 128;
const BUILT_IN = "node:sqlite";

/** @type {unknown} */
const given = workerData;
const paths = /** @type {{ database: string, lock: string }} */ (given);
const { DatabaseSync } =
  /** @type {typeof import("@photostructure/sqlite") | undefined} */ (process.getBuiltinModule(BUILT_IN)) ??
  (await import("@photostructure/sqlite"));

/** @type {DatabaseSyncInstance | undefined} */
let lock;
/** @type {DatabaseSyncInstance | undefined} */
let database;
/** @type {Map<string, StatementSyncInstance>} */
const statements = new Map();

function open() {
  // The system drops this lock however the process ends. It is on a file of its own, so backups can read the database.
  lock = new DatabaseSync(paths.lock);
  lock.exec("pragma journal_mode = memory; begin exclusive");
  database = new DatabaseSync(paths.database);
  database.exec("pragma busy_timeout = 2000; pragma journal_mode = wal; pragma journal_size_limit = 16777216");
  database.exec("pragma synchronous = full; pragma fullfsync = on; pragma secure_delete = fast");
}

/** @param {string} sql */
function prepared(sql) {
  if (!database) throw new Error("the database is not open");
  const statement = statements.get(sql) ?? database.prepare(sql);
  statements.delete(sql);
  statements.set(sql, statement);
  if (statements.size > MAX_STATEMENTS) statements.delete([...statements.keys()][0]);
  return statement;
}

/**
 * @param {Request} request
 * @returns {Reply}
 */
function serve(request) {
  if (request.kind === "query") {
    /** @type {Record<string, unknown>[]} */
    const rows = prepared(request.sql).all(...request.parameters);
    /** @type {Record<string, unknown>[]} */
    const counts = prepared("select changes() as changed").all();
    return { rows, changed: Number(counts[0].changed) };
  }
  if (request.kind === "open") open();
  else for (const each of [database, lock]) each?.close();
  return { rows: [], changed: 0 };
}

parentPort?.on("message", (/** @type {Request} */ request) => {
  try {
    parentPort?.postMessage(serve(request));
  } catch (error) {
    parentPort?.postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
});
