import type { TableLayout } from "../../kernel/layout.ts";
import type { ColumnArray } from "../../kernel/schema.ts";

/** State tables where they lie in memory, as a `Simulation` has them. */
export interface LiveState {
  readonly tables: readonly TableLayout[];
  readonly memory: Uint8Array;
}

/** A view of a whole column, which follows the state as it changes. */
export function liveColumn({ tables, memory }: LiveState, table: string, name: string): ColumnArray {
  const found = tables.find((known) => known.name === table);
  const column = found?.columns.find((known) => known.name === name);
  if (!found || !column) throw new Error(`the kernel has no column ${table}.${name}`);
  return new column.array(memory.buffer, column.address, found.capacity * column.width);
}
