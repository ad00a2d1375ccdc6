import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from "kysely";
import { escapeText, unescapeText } from "./text.ts";

export interface Answer {
  readonly rows: Record<string, unknown>[];
  readonly changed: number;
}

/** One connection, which its borrower has to itself. */
export interface Line {
  query(sql: string, parameters: unknown[]): Promise<Answer>;
  release(): void;
}

export interface Lines {
  /** The statement that starts a transaction. */
  readonly begin: string;
  borrow(): Promise<Line>;
  close(): Promise<void>;
}

/** Kysely's driver for either database. All text passes through here, so no query can forget to escape it. */
export function driverOf(lines: Lines): Driver {
  const run = async (connection: DatabaseConnection, sql: string): Promise<void> => {
    await connection.executeQuery(CompiledQuery.raw(sql));
  };
  return {
    init: () => Promise.resolve(),
    acquireConnection: async () => new Connection(await lines.borrow()),
    beginTransaction: (connection) => run(connection, lines.begin),
    commitTransaction: (connection) => run(connection, "commit"),
    // This fails only where the database has rolled back already, and its error would hide the one that says why.
    rollbackTransaction: (connection) => run(connection, "rollback").catch(() => undefined),
    releaseConnection: (connection) => Promise.resolve((connection as Connection).line.release()),
    destroy: () => lines.close(),
  };
}

class Connection implements DatabaseConnection {
  constructor(readonly line: Line) {}

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const escaped = parameters.map((value) => (typeof value === "string" ? escapeText(value) : value));
    const { rows, changed } = await this.line.query(sql, escaped);
    for (const row of rows) {
      for (const [name, value] of Object.entries(row)) if (typeof value === "string") row[name] = unescapeText(value);
    }
    return { rows: rows as Row[], numAffectedRows: BigInt(changed) };
  }

  streamQuery(): never {
    throw new Error("storage does not stream; read in pages");
  }
}
