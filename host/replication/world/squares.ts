import { IntList } from "../int-list.ts";
import { NONE } from "./grid.ts";

/** An occupant is three numbers: a slot, x and y. */
export const OCCUPANT_WORDS = 3;
const LEAST_ROOM = 8 * OCCUPANT_WORDS;

/** Who is in each square. A square's occupants lie side by side, since viewers read them far more than they change. */
export class Squares {
  readonly occupants = new IntList();
  /** For each square, where its occupants start and end. */
  readonly start: Int32Array;
  readonly end: Int32Array;
  /** For each slot. */
  readonly squareOf: Int32Array;
  private readonly placeOf: Int32Array;
  /** For each square, where the room that it has ends. */
  private readonly limit: Int32Array;

  constructor(squares: number, slots: number) {
    [this.start, this.end, this.limit] = [0, 1, 2].map(() => new Int32Array(squares));
    this.squareOf = new Int32Array(slots).fill(NONE);
    this.placeOf = new Int32Array(slots);
  }

  /** Puts a slot in a square, or in `NONE`. */
  put(slot: number, square: number, x: number, y: number): void {
    if (square !== this.squareOf[slot]) this.move(slot, square);
    if (square === NONE) return;
    this.occupants.items[this.placeOf[slot] + 1] = x;
    this.occupants.items[this.placeOf[slot] + 2] = y;
  }

  private move(slot: number, square: number): void {
    const { end, placeOf, occupants } = this;
    const old = this.squareOf[slot];
    if (old !== NONE) this.shift((end[old] -= OCCUPANT_WORDS), placeOf[slot]);
    this.squareOf[slot] = square;
    if (square === NONE) return;
    if (end[square] === this.limit[square]) this.enlarge(square);
    placeOf[slot] = end[square];
    occupants.items[end[square]] = slot;
    end[square] += OCCUPANT_WORDS;
  }

  /** Gives a square twice the room, after all the others. */
  private enlarge(square: number): void {
    const { start, end, occupants } = this;
    const [first, length] = [occupants.length, end[square] - start[square]];
    occupants.resize(first + Math.max(LEAST_ROOM, length * 2));
    for (let at = 0; at < length; at += OCCUPANT_WORDS) this.shift(start[square] + at, first + at);
    [start[square], end[square], this.limit[square]] = [first, first + length, occupants.length];
  }

  private shift(from: number, to: number): void {
    const { items } = this.occupants;
    for (let word = 0; word < OCCUPANT_WORDS; word++) items[to + word] = items[from + word];
    this.placeOf[items[to]] = to;
  }
}
