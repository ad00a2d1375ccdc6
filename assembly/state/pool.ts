import { Column } from "../memory/column";
import { Table } from "../memory/table";
import { Edits, Entities, Fields, Legs } from "./tables";

/** No row. */
export const NONE = -1;

/** Gives out a table's lowest free row. A row is free while its key is zero. */
@final
@unmanaged
export class Pool {
  private table: Table;
  private keys: Column<u32>;
  /** A cache: every row below this one is in use. */
  private searchFrom: i32;

  static at<T>(address: usize, table: Table, keys: Column<T>): Pool {
    const pool = changetype<Pool>(address);
    pool.table = table;
    pool.keys = changetype<Column<u32>>(keys);
    return pool;
  }

  /** A zeroed row, whose key the caller must set, or `NONE` if the table is full. */
  take(): i32 {
    const rows = this.table.rows;
    const keys = this.keys;
    let row = this.searchFrom;
    while (row + 4 <= rows && i32x4.all_true(v128.load(keys.addressOf(row)))) row += 4;
    while (row < rows && keys[row] != 0) row++;
    this.searchFrom = row;
    if (row == this.table.capacity) return NONE;
    if (row == rows) this.table.rows = rows + 1;
    return row;
  }

  release(row: i32): void {
    this.table.clearRow(row);
    let rows = this.table.rows;
    while (rows > 0 && this.keys[rows - 1] == 0) rows--;
    this.table.rows = rows;
    this.searchFrom = min(this.searchFrom, min(row, rows));
  }

  forget(): void {
    this.searchFrom = 0;
  }
}

export const entityPool = Pool.at(memory.data(offsetof<Pool>(), 4), Entities.table, Entities.handle);
export const legPool = Pool.at(memory.data(offsetof<Pool>(), 4), Legs.table, Legs.cell);
export const fieldPool = Pool.at(memory.data(offsetof<Pool>(), 4), Fields.table, Fields.goal);
export const editPool = Pool.at(memory.data(offsetof<Pool>(), 4), Edits.table, Edits.strip);

export function forgetPools(): void {
  entityPool.forget();
  legPool.forget();
  fieldPool.forget();
  editPool.forget();
}
