import { IntList } from "../int-list.ts";
import type { Sight } from "../world/sight.ts";

/** Near entities all go first while they take no more than this share. The rest keeps the far ones from starving. */
const NEAR_SHARE = 3 / 4;
/** Urgency is ranked in steps of an eighth of a doubling. */
const STEPS_A_DOUBLING = 8;
const RANKS = 256;
const FIRST_RANK = RANKS - 1;

const tally = new Int32Array(RANKS);

/** The rows whose motion is due, in rising order, and which of them go when not all fit. */
export class Queue {
  readonly rows = new IntList();
  /** For each, whether it goes in this update. */
  readonly chosen = new IntList();
  private readonly ranks = new IntList();
  private readonly isNear = new IntList();
  private nearCount = 0;

  empty(): void {
    this.rows.length = this.chosen.length = this.ranks.length = this.isNear.length = this.nearCount = 0;
  }

  add(row: number): void {
    this.rows.push(row);
    this.chosen.push(1);
  }

  /** Called for each row in turn. Urgency is time waited over distance, so everything comes first in the end. */
  rank(waited: number, distance: number, sight: Sight): void {
    const closeness = Math.sqrt(sight.exit / Math.min(Math.max(distance, sight.near / 16), sight.exit));
    this.ranks.push(Math.min(FIRST_RANK - 1, Math.log2((waited + 1) * closeness) * STEPS_A_DOUBLING));
    this.isNear.push(Number(distance <= sight.near));
    this.nearCount += Number(distance <= sight.near);
  }

  /** Keeps the `count` most urgent. */
  choose(count: number): void {
    const { length } = this.rows;
    const chosen = this.chosen.items;
    const nearGoFirst = this.nearCount <= count * NEAR_SHARE;
    tally.fill(0);
    for (let index = 0; index < length; index++) {
      chosen[index] = nearGoFirst && this.isNear.items[index] ? FIRST_RANK : this.ranks.items[index];
      tally[chosen[index]]++;
    }
    let last = FIRST_RANK;
    let places = count;
    while (last > 0 && tally[last] < places) places -= tally[last--];
    for (let index = 0; index < length; index++) {
      chosen[index] = Number(chosen[index] > last || (chosen[index] === last && places-- > 0));
    }
  }
}
