// A checkpoint is each state table's row count as a 32-bit word, then the rows in use of every column, in the order
// that the kernel declares them. Each column is padded with zeros to a whole word.
import type { ColumnLayout, TableLayout } from "./layout.ts";
import type { ColumnArray } from "./schema.ts";

export class CheckpointError extends Error {}

/** Up to this many bytes, a loop is quicker than making the view that `set` needs. */
const SHORT_BYTES = 32;

function wholeWords(bytes: number): number {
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

/** Copies the live state out of a kernel's memory, into `reuse` if that is large enough. */
export function copyState(tables: readonly TableLayout[], memory: Uint8Array, reuse?: Uint8Array): Uint8Array {
  const counts = liveCounts(tables, memory);
  const size = checkpointBytes(tables, counts);
  const bytes = reuse && reuse.length >= size ? reuse.subarray(0, size) : new Uint8Array(size);
  const copy = copier(memory, bytes);
  let at = tables.length * 4;
  copy(tables[0].address, 0, at);
  for (let index = 0; index < tables.length; index++) {
    if (counts[index] === 0) continue;
    for (const column of tables[index].columns) {
      const length = columnBytes(column, counts[index]);
      copy(column.address, at, length);
      at += length;
    }
  }
  return bytes;
}

/**
 * Puts a state in place in a kernel's memory, and zeroes the rows that fall out of use. The source is a checkpoint, or
 * if `isLive` the whole of another memory with the same layout. It is not checked.
 */
export function pasteState(
  tables: readonly TableLayout[],
  memory: Uint8Array,
  source: Uint8Array,
  isLive = false,
): void {
  const counts = liveCounts(tables, memory);
  const oldCounts = Array.from(counts);
  const copy = copier(source, memory);
  let at = tables.length * 4;
  copy(isLive ? tables[0].address : 0, tables[0].address, at);
  for (let index = 0; index < tables.length; index++) {
    const [rows, oldRows] = [counts[index], Math.min(oldCounts[index] >>> 0, tables[index].capacity)];
    if (rows === 0 && oldRows === 0) continue;
    for (const { address, rowBytes } of tables[index].columns) {
      copy(isLive ? address : at, address, rows * rowBytes);
      if (oldRows > rows) memory.fill(0, address + rows * rowBytes, address + oldRows * rowBytes);
      at += wholeWords(rows * rowBytes);
    }
  }
}

/** A state has hundreds of columns, so what each costs beyond its bytes decides how near this comes to one plain copy. */
function copier(source: Uint8Array, target: Uint8Array): (from: number, to: number, length: number) => void {
  const { buffer, byteOffset } = source;
  return (from, to, length) => {
    if (length > SHORT_BYTES) target.set(new Uint8Array(buffer, byteOffset + from, length), to);
    else for (let at = 0; at < length; at++) target[to + at] = source[from + at];
  };
}

/** Takes checkpoints into the same memory again and again. Each is good until the next. */
export class CheckpointBuffer {
  private room: Uint8Array = new Uint8Array(0);

  take({ tables, memory }: { readonly tables: readonly TableLayout[]; readonly memory: Uint8Array }): Uint8Array {
    const size = checkpointBytes(tables, liveCounts(tables, memory));
    // A state that creeps upwards must not outgrow it every time.
    if (size > this.room.length) this.room = new Uint8Array(size + (size >> 2));
    return copyState(tables, memory, this.room);
  }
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

function liveCounts(tables: readonly TableLayout[], memory: Uint8Array): Int32Array {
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
