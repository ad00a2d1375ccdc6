import type { Capacities, KernelPack } from "../pack/compiled.ts";
import type { ColumnSchema, KernelSchema, TableSchema } from "./schema.ts";

export interface ColumnLayout extends ColumnSchema {
  readonly address: number;
  /** Values in a row. */
  readonly width: number;
  readonly rowBytes: number;
}

export interface TableLayout extends Omit<TableSchema, "columns"> {
  /** Where its count of rows in use is. */
  readonly address: number;
  readonly capacity: number;
  readonly columns: readonly ColumnLayout[];
}

export interface Layout {
  readonly pack: readonly TableLayout[];
  /** These lie in one region of memory, which starts with their row counts. */
  readonly state: readonly TableLayout[];
  readonly end: number;
}

/** The hash reads whole blocks of this size, so every column is padded to it. */
const BLOCK_BYTES = 64;

function alignUp(bytes: number, unit: number): number {
  return Math.ceil(bytes / unit) * unit;
}

export function packRows(pack: KernelPack, table: string): number {
  return pack.tables[table]?.rows ?? 0;
}

export function capacityOf(pack: KernelPack, table: TableSchema): number {
  if (table.section === "pool") return pack.capacities[table.name as keyof Capacities] ?? 0;
  return packRows(pack, table.section === "fixed" ? table.follows : table.name);
}

export function widthOf(pack: KernelPack, column: ColumnSchema): number {
  return column.per ? packRows(pack, column.per) : column.times;
}

/** Gives every table and column an address, from `start` up. */
export function layOut(schema: KernelSchema, pack: KernelPack, start: number): Layout {
  let end = alignUp(start, BLOCK_BYTES);
  const take = (bytes: number): number => {
    const address = end;
    // The spare block keeps columns of equal size from competing for the same cache sets.
    end += alignUp(bytes, BLOCK_BYTES) + BLOCK_BYTES;
    return address;
  };
  const place = (tables: TableSchema[]): TableLayout[] => {
    const counts = take(tables.length * 4);
    return tables.map((table, index) => {
      const capacity = capacityOf(pack, table);
      const columns = table.columns.map((column) => {
        const width = widthOf(pack, column);
        const rowBytes = width * column.array.BYTES_PER_ELEMENT;
        return { ...column, width, rowBytes, address: take(capacity * rowBytes) };
      });
      return { ...table, address: counts + index * 4, capacity, columns };
    });
  };
  const packTables = place(schema.tables.filter((table) => table.section === "pack"));
  const state = place(schema.tables.filter((table) => table.section !== "pack"));
  return { pack: packTables, state, end };
}
