// One table's part of an update: the rows to clear, then for each lane that changed, its rows and their new values.
import { IntList } from "../int-list.ts";
import type { Sheet } from "../sheets.ts";
import type { BitReader, BitWriter } from "./bits.ts";
import { readBlock, readRows, writeBlock, writeRows } from "./blocks.ts";

/** Rows are cleared in rising order, and set in rising order. */
export class Patch {
  private readonly cleared = new IntList();
  private readonly lanes = new IntList();
  private readonly rows: IntList[];
  private readonly values: IntList[];

  constructor({ lanes }: Sheet) {
    this.rows = lanes.map(() => new IntList());
    this.values = lanes.map(() => new IntList());
  }

  clear(row: number): void {
    this.cleared.push(row);
  }

  set(lane: number, row: number, value: number): void {
    if (this.rows[lane].length === 0) this.lanes.push(lane);
    this.rows[lane].push(row);
    this.values[lane].push(value);
  }

  /** Writes the patch and empties it. */
  flush(writer: BitWriter): void {
    const { cleared, lanes, rows, values } = this;
    if (!writer.flag(cleared.length + lanes.length > 0)) return;
    lanes.sort();
    writeRows(writer, cleared);
    writeRows(writer, lanes);
    for (let index = 0; index < lanes.length; index++) {
      const lane = lanes.items[index];
      writeRows(writer, rows[lane]);
      writeBlock(writer, values[lane]);
      rows[lane].length = values[lane].length = 0;
    }
    cleared.length = lanes.length = 0;
  }
}

export interface PatchTarget {
  readonly sheet: Sheet;
  clear(row: number): void;
  set(lane: number, row: number, value: number): void;
}

const [lanes, rows, values] = [new IntList(), new IntList(), new IntList()];

export function readPatch(reader: BitReader, target: PatchTarget): void {
  if (!reader.flag()) return;
  const { name, capacity } = target.sheet.table;
  readRows(reader, capacity, name, rows);
  for (let index = 0; index < rows.length; index++) target.clear(rows.items[index]);
  readRows(reader, target.sheet.lanes.length, `columns of ${name}`, lanes);
  for (let at = 0; at < lanes.length; at++) {
    readRows(reader, capacity, name, rows);
    readBlock(reader, rows.length, values);
    for (let index = 0; index < rows.length; index++)
      target.set(lanes.items[at], rows.items[index], values.items[index]);
  }
}
