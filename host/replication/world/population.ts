import type { ColumnArray } from "../../kernel/schema.ts";
import { ONE } from "../../pack/compiled.ts";
import { HANDLE_ROW_MASK } from "../../simulation/snapshot.ts";
import type { Changes } from "./changes.ts";
import { Lists, NONE, type Grid } from "./grid.ts";
import { liveColumn, type LiveState } from "./state.ts";

/** Whatever goes further than this between two rounds has not walked. */
const JUMP = 8 * ONE;

/** The entities by square and by player, kept up from what changed. A slot is a row of the server's table. */
export class Population {
  readonly id: ColumnArray;
  readonly x: ColumnArray;
  readonly y: ColumnArray;
  readonly location: ColumnArray;
  readonly player: ColumnArray;
  readonly bySquare: Lists;
  readonly byPlayer: Lists;
  /** The round in which anything in each square last changed. */
  readonly stirredAt: Int32Array;
  /** The round in which each slot last came to a place, or a type, that it must not be seen gliding to. */
  readonly jumpedAt: Int32Array;
  private readonly handle: ColumnArray;
  private readonly lastX: Int32Array;
  private readonly lastY: Int32Array;
  private readonly jumpLanes: number[];

  constructor(
    state: LiveState,
    readonly changes: Changes,
    private readonly grid: Grid,
  ) {
    const column = (name: string): ColumnArray => liveColumn(state, "entities", name);
    [this.id, this.handle, this.player] = [column("id"), column("handle"), column("player")];
    [this.x, this.y, this.location] = [column("x"), column("y"), column("location")];
    const { table, lanes } = changes.sheet;
    this.bySquare = new Lists(grid.squares, table.capacity);
    this.byPlayer = new Lists(liveColumn(state, "players", "presence").length + 1, table.capacity);
    this.stirredAt = new Int32Array(grid.squares);
    this.jumpedAt = new Int32Array(table.capacity);
    this.lastX = new Int32Array(table.capacity);
    this.lastY = new Int32Array(table.capacity);
    this.jumpLanes = ["type", "location"].map((name) => lanes.findIndex(({ column }) => column.name === name));
  }

  /** `NONE` if its entity is gone. */
  slotOf(handle: number): number {
    const slot = handle & HANDLE_ROW_MASK;
    return handle !== 0 && this.handle[slot] === handle >>> 0 ? slot : NONE;
  }

  follow(round: number): void {
    const { changed, alteredAt } = this.changes;
    for (let index = 0; index < changed.length; index++) {
      const slot = changed.items[index];
      const square = this.id[slot] === 0 ? NONE : this.grid.squareAt(this.location[slot], this.x[slot], this.y[slot]);
      this.bySquare.move(slot, square);
      if (square !== NONE) this.stirredAt[square] = round;
      if (alteredAt[slot] === round) this.followAltered(slot, square, round);
      const distance = Math.max(Math.abs(this.x[slot] - this.lastX[slot]), Math.abs(this.y[slot] - this.lastY[slot]));
      if (distance > JUMP) this.jumpedAt[slot] = round;
      this.lastX[slot] = this.x[slot];
      this.lastY[slot] = this.y[slot];
    }
  }

  private followAltered(slot: number, square: number, round: number): void {
    const { laneChangedAt, sheet } = this.changes;
    this.byPlayer.move(slot, square === NONE || this.player[slot] === 0 ? NONE : this.player[slot]);
    for (const lane of this.jumpLanes) {
      if (laneChangedAt[slot * sheet.lanes.length + lane] === round) this.jumpedAt[slot] = round;
    }
  }
}
