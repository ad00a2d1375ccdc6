// A run of moves: the rows, how many updates each has waited, and for each lane of motion how many steps they took.
// An update has two runs, one in coarse steps for entities on the move and one in exact steps for those now at rest.
import { IntList } from "../int-list.ts";
import type { Sheet } from "../sheets.ts";
import type { BitReader, BitWriter } from "./bits.ts";
import { readBlock, readRows, writeBlock, writeRows } from "./blocks.ts";

export class Moves {
  readonly rows = new IntList();
  readonly waited = new IntList();
  /** One list for each lane, folded. */
  readonly steps: IntList[];
  /** For each lane, the low bits that a step leaves out. */
  readonly droppedBits: readonly number[];

  constructor(
    private readonly sheet: Sheet,
    readonly exact: boolean,
  ) {
    const lanes = sheet.lanes.slice(0, sheet.motionLanes);
    this.steps = lanes.map(() => new IntList());
    this.droppedBits = lanes.map(({ droppedBits }) => (exact ? 0 : droppedBits));
  }

  empty(): void {
    this.rows.length = this.waited.length = 0;
    for (const list of this.steps) list.length = 0;
  }

  write(writer: BitWriter): void {
    writeRows(writer, this.rows);
    writeBlock(writer, this.waited);
    for (const list of this.steps) writeBlock(writer, list);
  }

  read(reader: BitReader): void {
    readRows(reader, this.sheet.table.capacity, "entities", this.rows);
    readBlock(reader, this.rows.length, this.waited);
    for (const list of this.steps) readBlock(reader, this.rows.length, list);
  }
}
