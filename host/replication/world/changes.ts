import type { ColumnLayout } from "../../kernel/layout.ts";
import { IntList } from "../int-list.ts";
import { Access, type Sheet } from "../sheets.ts";

interface Watched {
  readonly column: ColumnLayout;
  readonly live: Int32Array;
  readonly copy: Int32Array;
  /** For each value of a row, its lane, or -1 if nobody may see it. */
  readonly lanes: Int32Array;
}

/** Finds the round in which each row and lane of a table last changed, by comparing it with a copy once a round. */
export class Changes {
  /** The rows that changed in the latest round. */
  readonly changed = new IntList();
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
    for (const watched of this.watched) {
      const end = Math.ceil((Math.max(before, this.rows) * watched.column.rowBytes) / 4);
      const { live, copy } = watched;
      for (let at = nextDifference(live, copy, 0, end); at < end; at = nextDifference(live, copy, at + 1, end)) {
        this.note(watched, at, round);
      }
    }
  }

  private note({ column, live, copy, lanes }: Watched, at: number, round: number): void {
    const bytes = column.rowBytes / column.width;
    const mask = -1 >>> (32 - bytes * 8);
    const differences = live[at] ^ copy[at];
    copy[at] = live[at];
    for (let byte = 0; byte < 4; byte += bytes) {
      if (((differences >>> (byte * 8)) & mask) === 0) continue;
      const value = (at * 4 + byte) / bytes;
      const row = (value / lanes.length) | 0;
      const lane = lanes[value - row * lanes.length];
      if (lane >= 0) this.stamp(row, lane, round);
    }
  }

  private stamp(row: number, lane: number, round: number): void {
    if (this.changedAt[row] !== round) this.changed.push(row);
    this.changedAt[row] = round;
    if (lane < this.sheet.motionLanes) return void (this.movedAt[row] = round);
    this.alteredAt[row] = this.laneChangedAt[row * this.sheet.lanes.length + lane] = round;
    if (this.sheet.lanes[lane].needs === Access.seen) this.openlyAlteredAt[row] = round;
  }

  private watch(column: ColumnLayout): Watched {
    const length = Math.ceil((this.sheet.table.capacity * column.rowBytes) / 4);
    const lanes = new Int32Array(column.width).fill(-1);
    this.sheet.lanes.forEach((lane, number) => {
      if (lane.column === column) lanes[lane.index] = number;
    });
    const live = new Int32Array(this.words.buffer, column.address, length);
    return { column, lanes, live, copy: new Int32Array(length) };
  }
}

function nextDifference(live: Int32Array, copy: Int32Array, from: number, end: number): number {
  let at = from;
  for (; at + 4 <= end; at += 4) {
    const first = (live[at] ^ copy[at]) | (live[at + 1] ^ copy[at + 1]);
    if ((first | (live[at + 2] ^ copy[at + 2]) | (live[at + 3] ^ copy[at + 3])) !== 0) break;
  }
  while (at < end && live[at] === copy[at]) at++;
  return at;
}
