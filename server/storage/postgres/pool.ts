import pg from "pg";
import type { Answer, Line, Lines } from "../driver.ts";

const CONNECTIONS = 10;
const CONNECT_TIMEOUT_MS = 4000;
const STATEMENT_TIMEOUT_MS = 10_000;
/** For a server that has stopped answering, and so cannot enforce its own limit. */
const ANSWER_TIMEOUT_MS = STATEMENT_TIMEOUT_MS + 1000;
const LOCK_TIMEOUT_MS = 4000;
/** Shorter than a lease, so a frozen process has lost its row locks by the time that its rooms may be taken. */
const IDLE_TRANSACTION_MS = 3000;

export function sessionName(processId: string): string {
  return `lockstride ${processId}`;
}

/**
 * Connections are made as they are needed and dropped when they fail, so the pool outlives a restart of the database.
 */
export function poolOf(url: URL, processId: string): Lines {
  const types = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const named = new URL(url);
  named.searchParams.delete("application_name");
  const pool = new pg.Pool({
    connectionString: named.href,
    application_name: sessionName(processId),
    max: CONNECTIONS,
    types,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: ANSWER_TIMEOUT_MS,
    statement_timeout: STATEMENT_TIMEOUT_MS,
    lock_timeout: LOCK_TIMEOUT_MS,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
  });
  // The pool has dropped the idle connection that failed. If the database is still away, the next query says so.
  pool.on("error", () => undefined);
  return {
    begin: "begin isolation level read committed",
    borrow: async () => new PooledLine(await pool.connect().catch(explain)),
    close: () => pool.end(),
  };
}

/** A host with several addresses fails with one error for each, and no message. */
function explain(error: unknown): never {
  throw error instanceof AggregateError ? error.errors[0] : error;
}

class PooledLine implements Line {
  private broken?: Error;
  private readonly onError = (error: Error): void => void (this.broken ??= error);

  constructor(private readonly client: pg.PoolClient) {
    client.on("error", this.onError);
  }

  async query(sql: string, parameters: unknown[]): Promise<Answer> {
    if (this.broken) throw this.broken;
    try {
      const { rows, rowCount, command } = await this.client.query<Record<string, unknown>>(sql, parameters);
      if (sql === "commit" && command !== "COMMIT") throw new Error("the database rolled the transaction back");
      return { rows, changed: rowCount ?? 0 };
    } catch (error) {
      const isRefusal = error instanceof pg.DatabaseError && error.severity === "ERROR";
      if (!isRefusal || sql === "rollback") this.broken = error as Error;
      throw error;
    }
  }

  release(): void {
    this.client.release(this.broken);
    this.client.off("error", this.onError);
  }
}
