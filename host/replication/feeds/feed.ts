import type { PlayerId } from "../../simulation/commands.ts";
import { atLeast } from "../int-list.ts";
import { NONE } from "../world/grid.ts";

/** One viewer's turn in a round. */
export interface Turn {
  /** Zero for a spectator. */
  readonly player: PlayerId;
  /** The round of its last update. */
  since: number;
  /** How far its eyes have moved since. It is `LOST` if they are other eyes, or if its landmarks have changed. */
  drift: number;
  /** Whether an entity has come into view or left it. */
  castChanged: boolean;
  /** For each of its rows of entities, the round in which that entity came into view. */
  enteredAt: Int32Array;
}

/** Keeps one table of one client up to date. */
export interface Feed {
  /** Writes its part of an update. */
  write(): void;
}

/** The rows that a client has of a pool. It numbers them for itself, so a row says nothing of the rest of the world. */
export class RowMap {
  /** For each row, the server's, or `NONE`. */
  slots: Int32Array = new Int32Array(0);
  /** One more than the last row in use. */
  count = 0;
  /** Every row below this one is in use. */
  private searchFrom = 0;

  /** The lowest free row. */
  take(slot: number): number {
    let row = this.searchFrom;
    while (row < this.count && this.slots[row] !== NONE) row++;
    if (row === this.count) this.slots = atLeast(this.slots, ++this.count);
    this.slots[row] = slot;
    this.searchFrom = row + 1;
    return row;
  }

  release(row: number): void {
    this.slots[row] = NONE;
    while (this.count > 0 && this.slots[this.count - 1] === NONE) this.count--;
    this.searchFrom = Math.min(this.searchFrom, row, this.count);
  }
}
