import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely, RawBuilder } from "kysely";
import type { Tables } from "./tables.ts";

/** The database, or a transaction in it. `withTables` adds the types of tables that are declared elsewhere. */
export type Database = Kysely<Tables>;

/** All that differs between SQLite and PostgreSQL. Every query is written once, against this. */
export interface Storage {
  readonly kind: "sqlite" | "postgres";
  /** Names this process in leases. It is new at each start. */
  readonly id: string;
  /** Inside a transaction, use only that: SQLite has one connection, and would wait for itself. */
  readonly db: Database;
  /** The database's clock, in milliseconds since 1970. It is the one clock that all processes share. */
  readonly now: RawBuilder<number>;
  readonly types: ColumnTypes;
  /** Holds off other processes' migrations until the transaction ends. */
  lockSchema(transaction: Database): Promise<void>;
  /** Ends the transactions that another process has left hanging, and so frees their locks. */
  interrupt(processId: string): Promise<void>;
  close(): Promise<void>;
}

/** The column types that have no common name. The others are `text`, `integer` and `bigint`. */
export interface ColumnTypes {
  readonly bytes: "blob" | "bytea";
  /** A primary key that counts up and is never used twice: `addColumn("id", ...types.serial)`. */
  readonly serial: readonly [
    Parameters<CreateTableBuilder<string>["addColumn"]>[1],
    (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder,
  ];
}

/** Once released, it never changes: databases remember it by name. */
export interface Migration {
  readonly name: string;
  up(db: Database, types: ColumnTypes): Promise<void>;
}
