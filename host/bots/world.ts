import { ONE } from "../pack/compiled.ts";
import { HANDLE_ROW_MASK, type Snapshot } from "../simulation/snapshot.ts";

/** Stands for a row of `entities` where there is no entity. */
export const NOBODY = -1;

const COLUMNS = [
  ...(["id", "handle", "placement", "type", "location", "x", "y", "health", "faction", "player", "owner"] as const),
  ...(["variables", "animation", "target", "order"] as const),
];

/** Entities are sorted into squares of four cells. Squares 64 apart share a bucket, so any map fits. */
const SQUARE_SHIFT = Math.log2(4 * ONE);
const SIDE = 64;
const FIRST_REACH = 4 * ONE;
const PRESENT = 1;

const worlds = new WeakMap<Snapshot, World>();

/** Every bot that decides in a tick shares one. */
export function worldOf(snapshot: Snapshot): World {
  const world = worlds.get(snapshot) ?? new World(snapshot);
  worlds.set(snapshot, world);
  return world;
}

/** A snapshot's entities by row, in the kernel's units, arranged for searching. */
export class World {
  readonly entities: Readonly<Record<(typeof COLUMNS)[number], ArrayLike<number>>>;
  readonly playerCount: number;
  /** By type, and by faction. */
  readonly maxHealth: ArrayLike<number>;
  readonly enemies: ArrayLike<number>;
  private buckets?: { readonly first: Int32Array; readonly next: Int32Array };

  constructor(readonly snapshot: Snapshot) {
    const columns = COLUMNS.map((name) => [name, snapshot.column("entities", name)]);
    this.entities = Object.fromEntries(columns) as World["entities"];
    this.playerCount = Array.from(snapshot.column("players", "presence")).filter((value) => value === PRESENT).length;
    this.maxHealth = snapshot.pack.tables.types.columns.health;
    this.enemies = snapshot.pack.tables.factions.columns.enemies;
  }

  rowOfHandle(handle: number): number {
    const row = handle & HANDLE_ROW_MASK;
    return handle !== 0 && this.entities.handle[row] === handle ? row : NOBODY;
  }

  rowOfPlacement(placement: number): number {
    return Array.prototype.indexOf.call(this.entities.placement, placement + 1);
  }

  distance(from: number, to: number): number {
    return Math.floor(Math.sqrt(this.distanceSquared(from, to)));
  }

  /** The nearest entity to another that passes a test, if at least a number of them do. Ties go to the lowest row. */
  nearest(centre: number, radius: number, atLeast: number, passes: (row: number) => boolean): number {
    // In a crowd, what is wanted is usually close by.
    for (let reach = Math.min(radius, FIRST_REACH); ; reach = Math.min(radius, reach * 3)) {
      const found = this.nearestWithin(centre, reach, atLeast, passes);
      if (found !== NOBODY || reach === radius) return found;
    }
  }

  private nearestWithin(centre: number, radius: number, atLeast: number, passes: (row: number) => boolean): number {
    const { location } = this.entities;
    let [best, bestDistance, count] = [NOBODY, radius * radius + 1, 0];
    this.forEachNear(centre, radius, (row) => {
      const distance = this.distanceSquared(centre, row);
      const nearer = distance < bestDistance || (distance === bestDistance && row < best);
      if (distance > radius * radius || (!nearer && count >= atLeast)) return;
      if (row === centre || location[row] !== location[centre] || !passes(row)) return;
      count++;
      if (nearer) [best, bestDistance] = [row, distance];
    });
    return count >= atLeast ? best : NOBODY;
  }

  private distanceSquared(from: number, to: number): number {
    const dx = this.entities.x[to] - this.entities.x[from];
    const dy = this.entities.y[to] - this.entities.y[from];
    return dx * dx + dy * dy;
  }

  private forEachNear(centre: number, radius: number, visit: (row: number) => void): void {
    const { first, next } = (this.buckets ??= this.sort());
    const [[left, right], [top, bottom]] = [this.entities.x[centre], this.entities.y[centre]].map((middle) => {
      const least = Math.max(0, middle - radius) >> SQUARE_SHIFT;
      return [least, Math.min((middle + radius) >> SQUARE_SHIFT, least + SIDE - 1)];
    });
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        for (let row = first[bucketOf(x, y)]; row !== NOBODY; row = next[row]) visit(row);
      }
    }
  }

  private sort(): NonNullable<World["buckets"]> {
    const { id, x, y } = this.entities;
    const first = new Int32Array(SIDE * SIDE).fill(NOBODY);
    const next = new Int32Array(id.length);
    for (let row = 0; row < id.length; row++) {
      if (id[row] === 0) continue;
      const bucket = bucketOf(x[row] >> SQUARE_SHIFT, y[row] >> SQUARE_SHIFT);
      next[row] = first[bucket];
      first[bucket] = row;
    }
    return { first, next };
  }
}

function bucketOf(x: number, y: number): number {
  return (y % SIDE) * SIDE + (x % SIDE);
}
