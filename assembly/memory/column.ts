import { Audience, lastEntry } from "./manifest";

// A column is its own address. In the checked build it points to its address and length instead.
const MAX_CHECKED_COLUMNS = 4096;
const EXTENTS = memory.data(CHECKED ? MAX_CHECKED_COLUMNS * 8 : 8, 8);
let extentCount = 0;

@final
@unmanaged
export class Column<T> {
  [key: number]: T;

  @inline get address(): usize {
    return CHECKED ? load<usize>(changetype<usize>(this)) : changetype<usize>(this);
  }

  @inline addressOf(row: i32): usize {
    if (CHECKED) assert(<u32>row < load<u32>(changetype<usize>(this), 4), "a row is outside its column");
    return this.address + ((<usize>row) << alignof<T>());
  }

  @inline @operator("[]") private read(row: i32): T {
    return load<T>(this.addressOf(row));
  }

  @inline @operator("[]=") private write(row: i32, value: T): void {
    store<T>(this.addressOf(row), value);
  }

  clear(count: i32): void {
    memory.fill(this.address, 0, (<usize>count) << alignof<T>());
  }

  // The rest qualify a declaration, and are called straight after it.

  /** A row holds one value for each row of a pack table. */
  per(table: string): Column<T> {
    lastEntry().per = table;
    return this;
  }

  times(count: i32): Column<T> {
    lastEntry().times = count;
    return this;
  }

  audience(audience: Audience): Column<T> {
    lastEntry().audience = audience;
    return this;
  }

  /** Work in progress, which a database need not keep. */
  transient(): Column<T> {
    lastEntry().durable = 0;
    return this;
  }

  /** Work in progress that no player needs to see. */
  internal(): Column<T> {
    return this.transient().audience(Audience.Server);
  }
}

export function columnAt<T>(address: usize, length: i32): Column<T> {
  if (!CHECKED) return changetype<Column<T>>(address);
  assert(extentCount < MAX_CHECKED_COLUMNS, "the checked build has too many columns");
  const extent = EXTENTS + extentCount++ * 8;
  store<usize>(extent, address);
  store<i32>(extent, length, 4);
  return changetype<Column<T>>(extent);
}
