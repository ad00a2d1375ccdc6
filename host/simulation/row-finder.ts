import type { ColumnArray } from "../kernel/schema.ts";
import type { EntityId } from "./commands.ts";

/** Indexing the ids costs about as much as searching them this often. */
const SEARCHES_BEFORE_INDEX = 64;
/** 2 to the 32 over the golden ratio, which spreads ids that count up. */
const SPREAD = 0x9e3779b1;

/** Finds entities' rows by id. It keeps its memory from one column of ids to the next. */
export class RowFinder {
  private ids?: ColumnArray;
  private searches = 0;
  /** A hash table of rows plus one, at most half full. */
  private table = new Int32Array(0);
  private bits = 0;

  /** Other ids must come as another array, even if that is a view of the same memory. */
  rowOf(ids: ColumnArray, id: EntityId): number | undefined {
    if (ids !== this.ids) [this.ids, this.searches] = [ids, 0];
    if (id === 0) return undefined;
    if (this.searches === SEARCHES_BEFORE_INDEX) this.index(ids);
    const row = this.searches++ < SEARCHES_BEFORE_INDEX ? ids.indexOf(id) : this.table[this.placeOf(ids, id)] - 1;
    return row < 0 ? undefined : row;
  }

  private index(ids: ColumnArray): void {
    this.bits = 33 - Math.clz32(ids.length);
    if (this.table.length < 1 << this.bits) this.table = new Int32Array(1 << this.bits);
    else this.table.fill(0, 0, 1 << this.bits);
    for (let row = 0; row < ids.length; row++) if (ids[row] !== 0) this.table[this.placeOf(ids, ids[row])] = row + 1;
  }

  /** Where an id is, or else the free place where it would go. */
  private placeOf(ids: ColumnArray, id: EntityId): number {
    const { table, bits } = this;
    let at = Math.imul(id, SPREAD) >>> (32 - bits);
    while (table[at] !== 0 && ids[table[at] - 1] !== id) at = (at + 1) & ((1 << bits) - 1);
    return at;
  }
}
