// Memory outside the state, for caches and for work within a tick. All of it is handed out during start-up, before the
// host has grown the memory, so declaring scratch must not touch it.
import { Column, columnAt } from "./column";

/** The words that the host reads through `buffers()`. */
@final
@unmanaged
export class Buffers {
  staticEnd: usize;
  /** The host sets this to the end of the tables, and reads it back after start-up. */
  memoryEnd: usize;
  commands: usize;
  events: usize;
  staging: usize;
  results: usize;
  work: i32;
}

export const BUFFERS = memory.data(offsetof<Buffers>(), 16);

export function shared(): Buffers {
  return changetype<Buffers>(BUFFERS);
}

/** Vector loads may run this far past either end of a block. */
const MARGIN_BYTES: u64 = 64;

export function reserve(bytes: u64): usize {
  const start = (<u64>shared().memoryEnd + 2 * MARGIN_BYTES - 1) & ~(MARGIN_BYTES - 1);
  // A size that does not fit in 32 bits sticks at the top, where the host refuses it.
  shared().memoryEnd = <usize>min<u64>(start + bytes + MARGIN_BYTES, u32.MAX_VALUE);
  return <usize>start;
}

export function scratch<T>(length: i32): Column<T> {
  return columnAt<T>(reserve(<u64>length * sizeof<T>()), length);
}

/** A fixed number of records of an unmanaged class. */
@final
@unmanaged
export class Records<T> {
  [key: number]: T;

  @inline @operator("[]") private read(row: i32): T {
    return changetype<T>(changetype<Column<u8>>(this).addressOf(row * <i32>offsetof<T>()));
  }

  @inline get address(): usize {
    return changetype<Column<u8>>(this).address;
  }
}

export function records<T>(length: i32): Records<T> {
  return changetype<Records<T>>(scratch<u8>(length * <i32>offsetof<T>()));
}
