// A checkpoint is each state table's row count as a 32-bit word, then the rows in use of every column, in the order
// that the kernel declares them. Each column is padded with zeros to a whole word.
import { alignUp, type ColumnLayout, type TableLayout } from "./layout.ts";
import type { ColumnArray } from "./schema.ts";

export class CheckpointError extends Error {}

function columnBytes(column: ColumnLayout, rows: number): number {
  return alignUp(rows * column.rowBytes, 4);
}

export function checkpointBytes(tables: readonly TableLayout[], counts: ArrayLike<number>): number {
  let bytes = tables.length * 4;
  tables.forEach((table, index) => {
    for (const column of table.columns) bytes += columnBytes(column, counts[index]);
  });
  return bytes;
}

/** Copies the live state out of a kernel's memory, into `reuse` if that is large enough. */
export function copyState(tables: readonly TableLayout[], memory: Uint8Array, reuse?: Uint8Array): Uint8Array {
  const counts = new Int32Array(memory.buffer, tables[0].address, tables.length);
  const size = checkpointBytes(tables, counts);
  const bytes = reuse && reuse.length >= size ? reuse.subarray(0, size) : new Uint8Array(size);
  let at = 0;
  const copy = (address: number, length: number): void => {
    bytes.set(memory.subarray(address, address + length), at);
    at += length;
  };
  copy(tables[0].address, tables.length * 4);
  tables.forEach((table, index) => {
    for (const column of table.columns) copy(column.address, columnBytes(column, counts[index]));
  });
  return bytes;
}

const NO_VALUES = new Int32Array(0);

/** Reads a checkpoint's columns by name, without copying them. A column that this kernel lacks is empty. */
export class StateView {
  private readonly views = new Map<string, { rows: number; columns: Map<string, ColumnArray> }>();

  constructor(
    readonly tables: readonly TableLayout[],
    checkpoint: Uint8Array,
  ) {
    const bytes = checkpoint.byteOffset % 4 === 0 ? checkpoint : new Uint8Array(checkpoint);
    const counts = readCounts(tables, bytes);
    let at = bytes.byteOffset + tables.length * 4;
    tables.forEach((table, index) => {
      const columns = new Map<string, ColumnArray>();
      for (const column of table.columns) {
        columns.set(column.name, new column.array(bytes.buffer, at, counts[index] * column.width));
        at += columnBytes(column, counts[index]);
      }
      this.views.set(table.name, { rows: counts[index], columns });
    });
  }

  rows(table: string): number {
    return this.views.get(table)?.rows ?? 0;
  }

  column(table: string, name: string): ColumnArray {
    return this.views.get(table)?.columns.get(name) ?? NO_VALUES;
  }

  /** All the values that one row has in a column. */
  row(table: string, name: string, row: number): ColumnArray {
    const column = this.column(table, name);
    const width = column.length / this.rows(table);
    return column.subarray(row * width, (row + 1) * width);
  }
}

function readCounts(tables: readonly TableLayout[], bytes: Uint8Array): Int32Array {
  if (bytes.length < tables.length * 4) throw new CheckpointError("the checkpoint is cut short");
  const counts = new Int32Array(bytes.buffer, bytes.byteOffset, tables.length);
  tables.forEach(({ name, section, capacity }, index) => {
    const rows = counts[index];
    if (rows > capacity || rows < (section === "fixed" ? capacity : 0)) {
      throw new CheckpointError(`the checkpoint has ${rows} rows of ${name}, and this pack allows ${capacity}`);
    }
  });
  const expected = checkpointBytes(tables, counts);
  if (bytes.length !== expected) {
    throw new CheckpointError(`the checkpoint has ${bytes.length} bytes, and its row counts need ${expected}`);
  }
  return counts;
}
