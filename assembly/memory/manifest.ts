// The kernel's description of itself: one entry for each table, column, command, instruction, event and reason, in the
// order that start-up declares them. host/kernel/schema.ts reads it.

export enum What {
  Table = 1,
  Column,
  Command,
  Instruction,
  Event,
  Reason,
}

export enum Section {
  Pack,
  Fixed,
  Pool,
}

export enum Kind {
  Number,
  Handle,
  Reference,
  Optional,
  /** A tick on the clock of the entity's location, or zero for none. */
  Deadline,
}

export enum Audience {
  All,
  Owner,
  Server,
}

@final
@unmanaged
export class Entry {
  what: i32;
  name: string;
  /** The table that a column refers to or a fixed table follows, an instruction's operands, or an event's names. */
  text: string;
  per: string;
  /** A column's `Kind`, or a table's `Section`. */
  kind: i32;
  /** Per value, and negative if it is signed. */
  bytes: i32;
  /** Bounds on a column's values, or on a table's rows. */
  least: i32;
  most: i32;
  times: i32;
  audience: i32;
  durable: i32;
  /** From the host: where a column starts, or where a table's row count is. */
  address: usize;
  /** From the host: a column's bytes per row, or a table's capacity. */
  size: i32;

  @inline get next(): Entry {
    return changetype<Entry>(changetype<usize>(this) + offsetof<Entry>());
  }
}

const MAX_ENTRIES = 1024;
export const MANIFEST = memory.data(MAX_ENTRIES * offsetof<Entry>(), 16);
let entryCount = 0;

export function lastEntry(): Entry {
  return changetype<Entry>(MANIFEST + <usize>(entryCount - 1) * offsetof<Entry>());
}

export function describe(what: What, name: string, text: string = ""): Entry {
  // A blank entry ends the list.
  assert(++entryCount < MAX_ENTRIES, "the manifest is full");
  const entry = lastEntry();
  entry.what = what;
  entry.name = name;
  entry.text = text;
  entry.per = "";
  return entry;
}
