import type { ColumnArray } from "../../kernel/schema.ts";
import { ONE } from "../../pack/compiled.ts";
import { HANDLE_ROW_MASK } from "../../simulation/snapshot.ts";
import { readLane } from "../sheets.ts";
import type { Changes } from "./changes.ts";
import { Lists, NONE, type Grid } from "./grid.ts";
import { Squares } from "./squares.ts";
import { liveColumn, type LiveState } from "./state.ts";

/** Whatever goes further than this between two rounds has not walked. */
const JUMP = 8 * ONE;

/**
 * The words of a card. `jumpedAt` is the round in which the entity came to a place, or a type, that it must not be seen
 * gliding to. The lanes of motion come last.
 */
export const Card = {
  id: 0,
  square: 1,
  player: 2,
  x: 3,
  y: 4,
  movedAt: 5,
  alteredAt: 6,
  jumpedAt: 7,
  motion: 8,
} as const;

/** The entities by square and by player, kept up from what changed. A slot is a row of the server's table. */
export class Population {
  private readonly id: ColumnArray;
  readonly x: ColumnArray;
  readonly y: ColumnArray;
  readonly location: ColumnArray;
  readonly player: ColumnArray;
  readonly bySquare: Squares;
  /** Those that they see from, which leaves out rigid bodies and what they placed from an item. */
  readonly byPlayer: Lists;
  /** The round in which anything in each square last changed. */
  readonly stirredAt: Int32Array;
  /** The round in which anything last came into each square, or may have become another entity there. */
  readonly joinedAt: Int32Array;
  /** Slot by slot, all that a viewer reads of an entity on the move. In the kernel each word is a cache line apart. */
  readonly cards: Int32Array;
  readonly cardWords: number;
  private readonly words: Int32Array;
  private readonly handle: ColumnArray;
  private readonly propColumns: readonly ColumnArray[];
  private readonly jumpLanes: number[];

  constructor(
    state: LiveState,
    readonly changes: Changes,
    private readonly grid: Grid,
  ) {
    const column = (name: string): ColumnArray => liveColumn(state, "entities", name);
    [this.id, this.handle, this.player] = [column("id"), column("handle"), column("player")];
    [this.x, this.y, this.location] = [column("x"), column("y"), column("location")];
    this.propColumns = [column("rigid"), column("placedFrom")].filter(({ length }) => length > 0);
    const { table, lanes } = changes.sheet;
    this.bySquare = new Squares(grid.squares, table.capacity);
    this.byPlayer = new Lists(liveColumn(state, "players", "presence").length + 1, table.capacity);
    this.stirredAt = new Int32Array(grid.squares);
    this.joinedAt = new Int32Array(grid.squares);
    this.cardWords = Card.motion + changes.sheet.motionLanes;
    this.cards = new Int32Array(table.capacity * this.cardWords);
    this.words = new Int32Array(state.memory.buffer);
    this.jumpLanes = ["type", "location"].map((name) => lanes.findIndex(({ column }) => column.name === name));
  }

  /** `NONE` if its entity is gone. */
  slotOf(handle: number): number {
    const slot = handle & HANDLE_ROW_MASK;
    return handle !== 0 && this.handle[slot] === handle >>> 0 ? slot : NONE;
  }

  idOf(slot: number): number {
    return this.cards[slot * this.cardWords + Card.id];
  }

  follow(round: number): void {
    const { changed, alteredAt } = this.changes;
    for (let index = 0; index < changed.length; index++) {
      const slot = changed.items[index];
      const square = this.id[slot] === 0 ? NONE : this.grid.squareAt(this.location[slot], this.x[slot], this.y[slot]);
      const joins = square !== this.bySquare.squareOf[slot] || alteredAt[slot] === round;
      if (joins && square !== NONE) this.joinedAt[square] = round;
      this.bySquare.put(slot, square, this.x[slot], this.y[slot]);
      if (square !== NONE) this.stirredAt[square] = round;
      if (alteredAt[slot] === round) this.followAltered(slot, square, round);
      this.writeCard(slot, square, round);
    }
  }

  private writeCard(slot: number, square: number, round: number): void {
    const { cards } = this;
    const { sheet, movedAt } = this.changes;
    const card = slot * this.cardWords;
    const distance = Math.max(
      Math.abs(this.x[slot] - cards[card + Card.x]),
      Math.abs(this.y[slot] - cards[card + Card.y]),
    );
    if (distance > JUMP) cards[card + Card.jumpedAt] = round;
    cards[card + Card.square] = square;
    cards[card + Card.x] = this.x[slot];
    cards[card + Card.y] = this.y[slot];
    cards[card + Card.movedAt] = movedAt[slot];
    for (let lane = 0; lane < sheet.motionLanes; lane++) {
      cards[card + Card.motion + lane] = readLane(this.words, sheet.lanes[lane], slot);
    }
  }

  private isProp(slot: number): boolean {
    for (const column of this.propColumns) if (column[slot]) return true;
    return false;
  }

  private followAltered(slot: number, square: number, round: number): void {
    const { laneChangedAt, sheet } = this.changes;
    const card = slot * this.cardWords;
    this.cards[card + Card.id] = this.id[slot];
    this.cards[card + Card.player] = this.player[slot];
    this.cards[card + Card.alteredAt] = round;
    const looks = square !== NONE && this.player[slot] !== 0 && !this.isProp(slot);
    this.byPlayer.move(slot, looks ? this.player[slot] : NONE);
    for (const lane of this.jumpLanes) {
      if (laneChangedAt[slot * sheet.lanes.length + lane] === round) this.cards[card + Card.jumpedAt] = round;
    }
  }
}
