import type { PackTable } from "../compiled.ts";

/** A row of a pack table. A list fills a column that has several values in a row. */
export type TableRow = Readonly<Record<string, number | readonly number[]>>;

export function tableOf(rows: readonly TableRow[], ids?: readonly string[]): PackTable {
  const columns = Object.keys(rows[0] ?? {}).map((name) => [name, rows.flatMap((row) => row[name])] as const);
  return { rows: rows.length, ids, columns: Object.fromEntries(columns) };
}
