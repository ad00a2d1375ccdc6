// Moves a state between a kernel's memory and a checkpoint, whose format checkpoint.ts gives.
import { checkpointBytes, liveCounts, wholeWords } from "./checkpoint.ts";
import type { TableLayout } from "./layout.ts";

/** Up to this many bytes, a loop is quicker than making the view that `set` needs. */
const SHORT_BYTES = 32;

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
      const length = wholeWords(counts[index] * column.rowBytes);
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

/** A state has many columns, so what each costs beyond its bytes decides how near it comes to one plain copy. */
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
