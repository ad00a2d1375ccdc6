import { ONE } from "../../pack/compiled.ts";
import { bitOf } from "../bit-set.ts";
import { IntList } from "../int-list.ts";
import { NONE, type Grid } from "./grid.ts";
import { OCCUPANT_WORDS, type Squares } from "./squares.ts";

/** What is in view stays so until it is this many times the radius away. */
const EXIT_RATIO = 9 / 8;
/** Within this share of the radius, a position is sent in every update. */
const NEAR_RATIO = 1 / 4;

export const LOST = 2 ** 28;

/** An eye is three numbers: a location, x and y. */
export const EYE_WORDS = 3;
/** The words of a cluster, which is the eyes of one square: the box round them, and the last of them. */
const [LEFT, TOP, RIGHT, BOTTOM, LAST_EYE, CLUSTER_WORDS] = [0, 1, 2, 3, 4, 5];

/** What one viewer's eyes reach. All viewers share it, each in turn. Distances are squared, in the kernel's units. */
export class Sight {
  readonly near: number;
  readonly radius: number;
  readonly exit: number;
  /** The squares that the viewer subscribes to: those that come within the exit radius. */
  readonly squares = new IntList();
  readonly locations = new IntList();
  private readonly reach: number;
  private eyes: Int32Array = new Int32Array(0);
  private readonly previousEye = new IntList();
  private readonly clusters = new IntList();
  private readonly homes = new IntList();
  /** For each square, its own cluster, and the last link to a cluster that reaches it. */
  private readonly clusterOf: Int32Array;
  private readonly lastLink: Int32Array;
  /** Pairs of a cluster and the link before. */
  private readonly links = new IntList();

  constructor(
    private readonly grid: Grid,
    radiusCells: number,
  ) {
    this.reach = Math.ceil(radiusCells * ONE * EXIT_RATIO);
    this.near = (radiusCells * ONE * NEAR_RATIO) ** 2;
    this.radius = (radiusCells * ONE) ** 2;
    this.exit = (radiusCells * ONE * EXIT_RATIO) ** 2;
    this.clusterOf = new Int32Array(grid.squares).fill(NONE);
    this.lastLink = new Int32Array(grid.squares).fill(NONE);
  }

  lookFrom(eyes: IntList): void {
    const { squares, homes } = this;
    for (let index = 0; index < squares.length; index++) this.lastLink[squares.items[index]] = NONE;
    for (let index = 0; index < homes.length; index++) this.clusterOf[homes.items[index]] = NONE;
    squares.length = homes.length = this.locations.length = 0;
    this.clusters.length = this.links.length = 0;
    this.eyes = eyes.items;
    this.previousEye.resize(eyes.length);
    for (let eye = 0; eye < eyes.length; eye += EYE_WORDS) this.gather(eye);
    for (let cluster = 0; cluster < this.clusters.length; cluster += CLUSTER_WORDS) this.subscribe(cluster);
  }

  /**
   * How far a point of a square is from the nearest eye, or from any that is within `enough`.
   * Beyond the exit radius it is only known to be beyond.
   */
  distanceTo(square: number, x: number, y: number, enough: number): number {
    if (square === NONE || this.lastLink[square] === NONE) return Infinity;
    if (this.previousEye.length > EYE_WORDS) return this.distanceToAny(square, x, y, enough);
    const dx = this.eyes[1] - x;
    const dy = this.eyes[2] - y;
    return dx * dx + dy * dy;
  }

  /** Whether a point is within `radius` or `exit`. */
  reaches(location: number, x: number, y: number, distance: number): boolean {
    return this.distanceTo(this.grid.squareAt(location, x, y), x, y, distance) <= distance;
  }

  /** Lists the occupants of a square that are within the radius and not in a set of slots. */
  findNewcomers(square: number, { occupants, start, end }: Squares, known: Int32Array, into: IntList): void {
    const { items } = occupants;
    const { radius } = this;
    const last = end[square];
    if (this.previousEye.length > EYE_WORDS) {
      for (let at = start[square]; at < last; at += OCCUPANT_WORDS) {
        if (bitOf(known, items[at]) !== 0) continue;
        if (this.distanceTo(square, items[at + 1], items[at + 2], radius) <= radius) into.push(items[at]);
      }
      return;
    }
    const x = this.eyes[1];
    const y = this.eyes[2];
    for (let at = start[square]; at < last; at += OCCUPANT_WORDS) {
      const dx = items[at + 1] - x;
      const dy = items[at + 2] - y;
      // Either half is as good as random at the edge of the view, and both together are rare.
      if ((Number(dx * dx + dy * dy <= radius) & ~bitOf(known, items[at])) !== 0) into.push(items[at]);
    }
  }

  /** Whether all of a square was within the radius of the first eye before that moved by `drift`, and so is known. */
  covered(square: number, drift: number): boolean {
    const { shift, first, across, down } = this.grid;
    const location = this.eyes[0];
    const row = Math.floor((square - first[location]) / across[location]);
    if (!(row >= 0 && row < down[location])) return false;
    const half = 1 << (shift - 1);
    const dx = Math.abs(((square - first[location] - row * across[location]) << shift) + half - this.eyes[1]) + half;
    const dy = Math.abs((row << shift) + half - this.eyes[2]) + half;
    return (dx + drift) * (dx + drift) + (dy + drift) * (dy + drift) < this.radius;
  }

  /** How far the eyes can move before a point may be past the exit radius, or -1 if it is. It is not squared. */
  slackAt(square: number, x: number, y: number): number {
    const distance = this.distanceTo(square, x, y, this.exit);
    return distance > this.exit ? -1 : Math.max(0, this.reach - 3 - (Math.sqrt(distance) | 0));
  }

  private distanceToAny(square: number, x: number, y: number, enough: number): number {
    const links = this.links.items;
    const clusters = this.clusters.items;
    let best = this.exit * 2;
    for (let link = this.lastLink[square]; link !== NONE && best > enough; link = links[link + 1]) {
      const cluster = links[link];
      const dx = Math.max(clusters[cluster + LEFT] - x, x - clusters[cluster + RIGHT], 0);
      const dy = Math.max(clusters[cluster + TOP] - y, y - clusters[cluster + BOTTOM], 0);
      if (dx * dx + dy * dy < best) best = this.nearestOf(clusters[cluster + LAST_EYE], x, y, best, enough);
    }
    return best;
  }

  private nearestOf(last: number, x: number, y: number, bound: number, enough: number): number {
    const { eyes } = this;
    let best = bound;
    for (let eye = last; eye !== NONE && best > enough; eye = this.previousEye.items[eye]) {
      const dx = eyes[eye + 1] - x;
      const dy = eyes[eye + 2] - y;
      best = Math.min(best, dx * dx + dy * dy);
    }
    return best;
  }

  private gather(eye: number): void {
    const x = this.eyes[eye + 1];
    const y = this.eyes[eye + 2];
    const square = this.grid.squareAt(this.eyes[eye], x, y);
    if (square === NONE) return;
    const cluster = this.clusterOf[square] === NONE ? this.addCluster(square, x, y) : this.clusterOf[square];
    const box = this.clusters.items;
    box[cluster + LEFT] = Math.min(box[cluster + LEFT], x);
    box[cluster + TOP] = Math.min(box[cluster + TOP], y);
    box[cluster + RIGHT] = Math.max(box[cluster + RIGHT], x);
    box[cluster + BOTTOM] = Math.max(box[cluster + BOTTOM], y);
    this.previousEye.items[eye] = box[cluster + LAST_EYE];
    box[cluster + LAST_EYE] = eye;
  }

  private addCluster(square: number, x: number, y: number): number {
    const cluster = this.clusters.length;
    const box = this.clusters.resize(cluster + CLUSTER_WORDS);
    box[cluster + LEFT] = box[cluster + RIGHT] = x;
    box[cluster + TOP] = box[cluster + BOTTOM] = y;
    box[cluster + LAST_EYE] = NONE;
    this.homes.push(square);
    return (this.clusterOf[square] = cluster);
  }

  private subscribe(cluster: number): void {
    const { shift, first, across, down } = this.grid;
    const box = this.clusters.items;
    const location = this.eyes[box[cluster + LAST_EYE]];
    if (!this.locations.includes(location)) this.locations.push(location);
    const lastRow = Math.min(down[location] - 1, (box[cluster + BOTTOM] + this.reach) >> shift);
    for (let row = Math.max(0, (box[cluster + TOP] - this.reach) >> shift); row <= lastRow; row++) {
      const dy = Math.max(box[cluster + TOP] - ((row + 1) << shift), (row << shift) - box[cluster + BOTTOM], 0);
      const span = Math.ceil(Math.sqrt(Math.max(0, this.exit - dy * dy)));
      const last = Math.min(across[location] - 1, (box[cluster + RIGHT] + span) >> shift);
      for (let column = Math.max(0, (box[cluster + LEFT] - span) >> shift); column <= last; column++) {
        this.link(first[location] + row * across[location] + column, cluster);
      }
    }
  }

  private link(square: number, cluster: number): void {
    if (this.lastLink[square] === NONE) this.squares.push(square);
    this.links.push(cluster);
    this.links.push(this.lastLink[square]);
    this.lastLink[square] = this.links.length - 2;
  }
}

/** The furthest that any eye has gone, or more than any slack if they are not the same eyes. */
export function driftBetween(before: IntList, after: IntList): number {
  if (before.length !== after.length) return LOST;
  let most = 0;
  for (let eye = 0; eye < after.length; eye += EYE_WORDS) {
    if (before.items[eye] !== after.items[eye]) return LOST;
    const dx = before.items[eye + 1] - after.items[eye + 1];
    const dy = before.items[eye + 2] - after.items[eye + 2];
    most = Math.max(most, dx * dx + dy * dy);
  }
  return Math.ceil(Math.sqrt(most));
}
