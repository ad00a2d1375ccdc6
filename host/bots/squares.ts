import { ONE } from "../pack/compiled.ts";
import type { Sieve } from "./sieve.ts";

type Columns = Readonly<Record<"id" | "x" | "y" | "type" | "faction", ArrayLike<number>>>;

/** A square is four cells wide. Squares 64 apart share a bucket, so any map fits. */
const SQUARE_SHIFT = 31 - Math.clz32(4 * ONE);
const SIDE = 64;
const END = -1;

/** The rows of `entities`, sorted into squares of the map. */
export class Squares {
  private readonly first = new Int32Array(SIDE * SIDE);
  private next = new Int32Array(0);
  /** For each bucket, what it holds, as a sieve's bits. */
  private readonly types = new Int32Array(SIDE * SIDE);
  private readonly factions = new Int32Array(SIDE * SIDE);

  /** Sorts these in place of the last. */
  file({ id, x, y, type, faction }: Columns): void {
    if (this.next.length < id.length) this.next = new Int32Array(id.length * 2);
    const { first, next, types, factions } = this;
    first.fill(END);
    types.fill(0);
    factions.fill(0);
    for (let row = 0, rows = id.length; row < rows; row++) {
      if (id[row] === 0) continue;
      const bucket = bucketOf(x[row] >> SQUARE_SHIFT, y[row] >> SQUARE_SHIFT);
      next[row] = first[bucket];
      first[bucket] = row;
      types[bucket] |= 1 << type[row];
      factions[bucket] |= 1 << faction[row];
    }
  }

  /** Visits every row within a radius of another that the sieve lets through, and some that are farther. */
  forEachNear(
    entities: Columns,
    centre: number,
    radius: number,
    { types, factions }: Sieve,
    visit: (row: number) => void,
  ): void {
    const { type, faction } = entities;
    const [left, right] = span(entities.x[centre], radius);
    const [top, bottom] = span(entities.y[centre], radius);
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const bucket = bucketOf(x, y);
        if (!(this.types[bucket] & types && this.factions[bucket] & factions)) continue;
        for (let row = this.first[bucket]; row !== END; row = this.next[row]) {
          if ((1 << type[row]) & types && (1 << faction[row]) & factions) visit(row);
        }
      }
    }
  }
}

function span(middle: number, radius: number): [least: number, most: number] {
  const least = Math.max(0, middle - radius) >> SQUARE_SHIFT;
  return [least, Math.min((middle + radius) >> SQUARE_SHIFT, least + SIDE - 1)];
}

function bucketOf(x: number, y: number): number {
  return (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1));
}
