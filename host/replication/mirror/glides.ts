import { TURN_COLUMNS, turnTowards } from "../../interpolation/turns.ts";
import { afterSteps, readLane, stepsBetween, writeLane, type Lane, type Sheet } from "../sheets.ts";

interface Glide {
  /** The lanes of motion as they are drawn. */
  readonly shown: Int32Array;
  updatesLeft: number;
}

/** Spreads a move that was put off over as many updates as it covers, so that it is not drawn as a stop and a leap. */
export class Glides {
  private readonly byRow = new Map<number, Glide>();
  private readonly lanes: readonly Lane[];
  /** Where the lanes of an orientation start. They are the last, if there are any. */
  private readonly firstTurn: number;

  constructor(
    sheet: Sheet,
    private readonly words: Int32Array,
  ) {
    this.lanes = sheet.lanes.slice(0, sheet.motionLanes);
    this.firstTurn = this.lanes.filter(({ column }) => !TURN_COLUMNS.includes(column.name)).length;
  }

  get count(): number {
    return this.byRow.size;
  }

  /** Call it before the row moves. */
  start(row: number, updates: number): void {
    const glide = this.byRow.get(row);
    if (glide) glide.updatesLeft = Math.max(glide.updatesLeft, updates);
    else this.byRow.set(row, { shown: this.read(row), updatesLeft: updates });
  }

  stop(row: number): void {
    this.byRow.delete(row);
  }

  advance(): void {
    for (const [row, glide] of this.byRow) {
      const { shown } = glide;
      const updates = glide.updatesLeft--;
      if (updates === 1) this.byRow.delete(row);
      for (let number = 0; number < this.firstTurn; number++) {
        const lane = this.lanes[number];
        const steps = stepsBetween(shown[number], readLane(this.words, lane, row), lane.spareBits, 0);
        shown[number] = afterSteps(lane, shown[number], Math.round(steps / updates), 0);
      }
      if (this.firstTurn === this.lanes.length) continue;
      turnTowards(shown.subarray(this.firstTurn), this.read(row).subarray(this.firstTurn), 1 / updates);
    }
  }

  /** Swaps what is drawn with what is in the table. A second call undoes the first. */
  swap(): void {
    for (const [row, { shown }] of this.byRow) {
      this.lanes.forEach((lane, number) => {
        const value = readLane(this.words, lane, row);
        writeLane(this.words, lane, row, shown[number]);
        shown[number] = value;
      });
    }
  }

  private read(row: number): Int32Array {
    return new Int32Array(this.lanes.length).map((_, number) => readLane(this.words, this.lanes[number], row));
  }
}
