// A checkpoint is each state table's row count as a 32-bit word, then the rows in use of every column, in the order
// that the kernel declares them. Each column is padded with zeros to a whole word.
import type { ColumnLayout, TableLayout } from "./layout.ts";
import type { ColumnArray } from "./schema.ts";

export class CheckpointError extends Error {}

export function wholeWords(bytes: number): number {
  return (bytes + 3) & ~3;
}

function columnBytes(column: ColumnLayout, rows: number): number {
  return wholeWords(rows * column.rowBytes);
}

export function checkpointBytes(tables: readonly TableLayout[], counts: ArrayLike<number>): number {
  let bytes = tables.length * 4;
  for (let index = 0; index < tables.length; index++) {
    if (counts[index] !== 0) for (const column of tables[index].columns) bytes += columnBytes(column, counts[index]);
  }
  return bytes;
}

const NO_VALUES = new Int32Array(0);

/** Columns by table and name. */
export type Patches = Readonly<Record<string, Readonly<Record<string, ColumnArray>>>>;

/** Reads a checkpoint's columns by name, without copying them. A column that this kernel lacks is empty. */
export class StateView {
  private readonly bytes: Uint8Array;
  private readonly counts: Int32Array;
  /** Most snapshots are asked for only a few columns. */
  private readonly views = new Map<string, Map<string, ColumnArray>>();

  constructor(
    readonly tables: readonly TableLayout[],
    checkpoint: Uint8Array,
    /** Whether that is a kernel's whole memory instead. Such a view is good only until the state changes. */
    private readonly isLive = false,
  ) {
    this.bytes = checkpoint.byteOffset % 4 === 0 ? checkpoint : new Uint8Array(checkpoint);
    this.counts = isLive ? liveCounts(tables, checkpoint) : readCounts(tables, this.bytes);
  }

  /** Another view of the same bytes, in which these stand for their columns. */
  patched(patches: Patches): StateView {
    const view = new StateView(this.tables, this.bytes, this.isLive);
    for (const [table, columns] of this.views) view.views.set(table, new Map(columns));
    for (const [table, columns] of Object.entries(patches)) {
      view.views.set(table, new Map([...(view.views.get(table) ?? []), ...Object.entries(columns)]));
    }
    return view;
  }

  rows(table: string): number {
    return this.counts[this.tables.findIndex(({ name }) => name === table)] ?? 0;
  }

  column(table: string, name: string): ColumnArray {
    const known = this.views.get(table)?.get(name);
    if (known) return known;
    const column = this.find(table, name);
    this.views.set(table, (this.views.get(table) ?? new Map<string, ColumnArray>()).set(name, column));
    return column;
  }

  /** All the values that one row has in a column. */
  row(table: string, name: string, row: number): ColumnArray {
    const column = this.column(table, name);
    const width = column.length / this.rows(table);
    return column.subarray(row * width, (row + 1) * width);
  }

  private find(table: string, name: string): ColumnArray {
    let at = this.bytes.byteOffset + this.tables.length * 4;
    for (const [index, { name: tableName, columns }] of this.tables.entries()) {
      for (const column of columns) {
        const isWanted = tableName === table && column.name === name;
        const start = this.isLive ? column.address : at;
        if (isWanted) return new column.array(this.bytes.buffer, start, this.counts[index] * column.width);
        at += columnBytes(column, this.counts[index]);
      }
    }
    return NO_VALUES;
  }
}

export function liveCounts(tables: readonly TableLayout[], memory: Uint8Array): Int32Array {
  return new Int32Array(memory.buffer, tables[0].address, tables.length);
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
