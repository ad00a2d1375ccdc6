import { Entry, What } from "./manifest";

/** A table is its manifest entry, and its columns are the entries that follow. */
@final
@unmanaged
export class Table {
  @inline private get entry(): Entry {
    return changetype<Entry>(this);
  }

  @inline get firstColumn(): Entry {
    return this.entry.next;
  }

  @inline get capacity(): i32 {
    return this.entry.size;
  }

  /** One more than the last row in use. Every byte after that row is zero. */
  @inline get rows(): i32 {
    return load<i32>(this.entry.address);
  }

  @inline set rows(count: i32) {
    store<i32>(this.entry.address, count);
  }

  clearRow(row: i32): void {
    for (let column = this.firstColumn; column.what == What.Column; column = column.next) {
      const address = column.address + <usize>(row * column.size);
      // A fill is a call out of wasm, which costs more than the whole of a narrow store.
      if (column.size == 4) store<u32>(address, 0);
      else if (column.size == 2) store<u16>(address, 0);
      else if (column.size == 1) store<u8>(address, 0);
      else memory.fill(address, 0, column.size);
    }
  }

  isRowClear(row: i32): bool {
    for (let column = this.firstColumn; column.what == What.Column; column = column.next) {
      const address = column.address + <usize>(row * column.size);
      for (let offset = 0; offset < column.size; offset++) if (load<u8>(address + offset) != 0) return false;
    }
    return true;
  }
}
