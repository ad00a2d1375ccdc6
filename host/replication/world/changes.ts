import type { ColumnLayout } from "../../kernel/layout.ts";
import { addBit, bitOf, newBitSet } from "../bit-set.ts";
import { IntList } from "../int-list.ts";
import { Access, type Sheet } from "../sheets.ts";

interface Watched {
  readonly column: ColumnLayout;
  /** Of one value. */
  readonly bytes: number;
  readonly live: Int32Array;
  readonly copy: Int32Array;
  /** The same two, in pairs of words, which are compared twice as fast. */
  readonly livePairs: BigInt64Array;
  readonly copyPairs: BigInt64Array;
  /** For each value of a row, its lane, or -1 if nobody may see it. */
  readonly lanes: Int32Array;
}

/** Finds the round in which each row and lane of a table last changed, by comparing it with a copy once a round. */
export class Changes {
  /** The rows that changed in the latest round. */
  readonly changed = new IntList();
  readonly changedSet: Int32Array;
  readonly changedAt: Int32Array;
  /** The same for the lanes of motion alone, and for the others alone. */
  readonly movedAt: Int32Array;
  readonly alteredAt: Int32Array;
  /** The same for the others that everybody may see. What is private to a row's owner then costs the rest nothing. */
  readonly openlyAlteredAt: Int32Array;
  /** Row by row. It is not kept for the lanes of motion. */
  readonly laneChangedAt: Int32Array;
  /** In use in the latest round. */
  rows = 0;
  private readonly watched: Watched[];

  constructor(
    readonly sheet: Sheet,
    private readonly words: Int32Array,
  ) {
    const { capacity } = sheet.table;
    this.changedSet = newBitSet(capacity);
    this.changedAt = new Int32Array(capacity);
    this.movedAt = new Int32Array(capacity);
    this.alteredAt = new Int32Array(capacity);
    this.openlyAlteredAt = new Int32Array(capacity);
    this.laneChangedAt = new Int32Array(capacity * sheet.lanes.length);
    this.watched = [...new Set(sheet.lanes.map(({ column }) => column))].map((column) => this.watch(column));
  }

  scan(round: number): void {
    const before = this.rows;
    this.rows = this.words[this.sheet.table.address >>> 2];
    this.changed.length = 0;
    this.changedSet.fill(0);
    for (const watched of this.watched) {
      const end = Math.ceil((Math.max(before, this.rows) * watched.column.rowBytes) / 8);
      const { livePairs: live, copyPairs: copy } = watched;
      for (let at = nextDifference(live, copy, 0, end); at < end; at = nextDifference(live, copy, at + 1, end)) {
        this.note(watched, at * 2, round);
        this.note(watched, at * 2 + 1, round);
      }
    }
  }

  private note({ live, copy, lanes, bytes }: Watched, at: number, round: number): void {
    const mask = -1 >>> (32 - bytes * 8);
    const differences = live[at] ^ copy[at];
    if (differences === 0) return;
    copy[at] = live[at];
    for (let byte = 0; byte < 4; byte += bytes) {
      if (((differences >>> (byte * 8)) & mask) === 0) continue;
      const value = (at * 4 + byte) >> (bytes >> 1);
      const row = lanes.length === 1 ? value : (value / lanes.length) | 0;
      const lane = lanes[value - row * lanes.length];
      if (lane >= 0) this.stamp(row, lane, round);
    }
  }

  private stamp(row: number, lane: number, round: number): void {
    if (bitOf(this.changedSet, row) === 0) {
      addBit(this.changedSet, row);
      this.changed.push(row);
      this.changedAt[row] = round;
    }
    if (lane < this.sheet.motionLanes) return void (this.movedAt[row] = round);
    this.alteredAt[row] = this.laneChangedAt[row * this.sheet.lanes.length + lane] = round;
    if (this.sheet.lanes[lane].needs === Access.seen) this.openlyAlteredAt[row] = round;
  }

  private watch(column: ColumnLayout): Watched {
    const pairs = Math.ceil((this.sheet.table.capacity * column.rowBytes) / 8);
    const lanes = new Int32Array(column.width).fill(-1);
    this.sheet.lanes.forEach((lane, number) => {
      if (lane.column === column) lanes[lane.index] = number;
    });
    const [livePairs, copyPairs] = [
      new BigInt64Array(this.words.buffer, column.address, pairs),
      new BigInt64Array(pairs),
    ];
    const [live, copy] = [
      new Int32Array(this.words.buffer, column.address, pairs * 2),
      new Int32Array(copyPairs.buffer),
    ];
    return { column, bytes: column.array.BYTES_PER_ELEMENT, lanes, live, copy, livePairs, copyPairs };
  }
}

function nextDifference(live: BigInt64Array, copy: BigInt64Array, from: number, end: number): number {
  let at = from;
  while (at + 2 <= end && live[at] === copy[at] && live[at + 1] === copy[at + 1]) at += 2;
  return at < end && live[at] === copy[at] ? at + 1 : at;
}
