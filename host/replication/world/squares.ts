import { IntList } from "../int-list.ts";
import { NONE } from "./grid.ts";

/** An occupant is three numbers: a slot, x and y. */
export const OCCUPANT_WORDS = 3;

/** Who is in each square. A square's occupants lie side by side, since viewers read them far more than they change. */
export class Squares {
  readonly occupants: (IntList | undefined)[];
  /** For each slot. */
  readonly squareOf: Int32Array;
  private readonly placeOf: Int32Array;

  constructor(squares: number, slots: number) {
    this.occupants = Array.from({ length: squares });
    this.squareOf = new Int32Array(slots).fill(NONE);
    this.placeOf = new Int32Array(slots);
  }

  /** Puts a slot in a square, or in `NONE`. Gives how far it went along either axis, if it was anywhere before. */
  put(slot: number, square: number, x: number, y: number): number {
    const old = this.squareOf[slot] === NONE ? undefined : this.occupants[this.squareOf[slot]];
    const at = this.placeOf[slot];
    const distance = old ? Math.max(Math.abs(x - old.items[at + 1]), Math.abs(y - old.items[at + 2])) : 0;
    if (old && square !== this.squareOf[slot]) this.takeOut(old, at);
    if (square !== NONE) this.write(slot, square, x, y);
    this.squareOf[slot] = square;
    return distance;
  }

  private write(slot: number, square: number, x: number, y: number): void {
    const list = (this.occupants[square] ??= new IntList());
    if (square !== this.squareOf[slot]) {
      this.placeOf[slot] = list.length;
      list.resize(list.length + OCCUPANT_WORDS)[this.placeOf[slot]] = slot;
    }
    list.items[this.placeOf[slot] + 1] = x;
    list.items[this.placeOf[slot] + 2] = y;
  }

  private takeOut(list: IntList, at: number): void {
    list.length -= OCCUPANT_WORDS;
    list.items.copyWithin(at, list.length, list.length + OCCUPANT_WORDS);
    this.placeOf[list.items[at]] = at;
  }
}
