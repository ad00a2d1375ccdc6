import { ONE, packValue, type KernelPack } from "../../pack/compiled.ts";

/** No square, row or slot. */
export const NONE = -1;
const CELL_BITS = 16;
const LEAST_SIDE_BITS = 3;

/** Cuts every location into squares about half as wide as a player sees, and numbers them all in one run. */
export class Grid {
  readonly squares: number;
  /** Takes a coordinate to its square's column or row. */
  readonly shift: number;
  readonly first: Int32Array;
  readonly across: Int32Array;
  readonly down: Int32Array;
  /** The location of the absent, which has no squares. */
  readonly limbo: number;

  constructor(pack: KernelPack, radius: number) {
    this.shift = CELL_BITS + Math.max(LEAST_SIDE_BITS, Math.floor(Math.log2(radius / 2)));
    this.limbo = packValue(pack, "settings", "limbo", 0) - 1;
    const count = (side: string): Int32Array =>
      Int32Array.from({ length: pack.tables.locations.rows }, (_, location) =>
        location === this.limbo ? 0 : Math.ceil((packValue(pack, "locations", side, location) * ONE) / 2 ** this.shift),
      );
    this.across = count("width");
    this.down = count("height");
    let squares = 0;
    this.first = this.across.map(
      (across, location) => (squares += across * this.down[location]) - across * this.down[location],
    );
    this.squares = squares;
  }

  /** `NONE` for a point that is on no map. */
  squareAt(location: number, x: number, y: number): number {
    const column = x >>> this.shift;
    const row = y >>> this.shift;
    const across = this.across[location];
    return column < across && row < this.down[location] ? this.first[location] + row * across + column : NONE;
  }
}

/** Items numbered from zero, each in at most one of a number of lists. A list ends with `NONE`. */
export class Lists {
  readonly head: Int32Array;
  readonly next: Int32Array;
  readonly listOf: Int32Array;
  private readonly previous: Int32Array;

  constructor(lists: number, items: number) {
    this.head = new Int32Array(lists).fill(NONE);
    this.next = new Int32Array(items);
    this.previous = new Int32Array(items);
    this.listOf = new Int32Array(items).fill(NONE);
  }

  /** Takes an item out of its list, and puts it in another, or in `NONE`. */
  move(item: number, list: number): void {
    const { head, next, previous, listOf } = this;
    if (listOf[item] === list) return;
    if (listOf[item] !== NONE) {
      if (previous[item] === NONE) head[listOf[item]] = next[item];
      else next[previous[item]] = next[item];
      if (next[item] !== NONE) previous[next[item]] = previous[item];
    }
    listOf[item] = list;
    if (list === NONE) return;
    previous[item] = NONE;
    next[item] = head[list];
    if (head[list] !== NONE) previous[head[list]] = item;
    head[list] = item;
  }
}
