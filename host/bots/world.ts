import { ONE } from "../pack/compiled.ts";
import { ANIMATIONS, HANDLE_ROW_MASK, PRESENT, type Snapshot } from "../simulation/snapshot.ts";
import type { Sieve } from "./sieve.ts";
import { Squares } from "./squares.ts";

/** Stands for a row of `entities` where there is no entity. */
export const NOBODY = -1;
export const DEATH = ANIMATIONS.indexOf("death");

const COLUMNS = [
  ...(["id", "handle", "placement", "type", "location", "x", "y", "health", "faction", "player", "owner"] as const),
  ...(["z", "variables", "animation", "target", "order"] as const),
];

const FIRST_REACH = 4 * ONE;

/** What a search wants: at least this many entities that pass. */
interface Wanted {
  readonly atLeast: number;
  readonly sieve: Sieve;
  readonly passes: (row: number) => boolean;
}

const worlds = new WeakMap<Snapshot, World>();
/** Worlds come and go with the ticks, so they take turns with one set of squares. It holds on to none of them. */
const squares = new Squares();
let [lastSerial, filedSerial] = [0, 0];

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
  private readonly serial = ++lastSerial;
  private readonly counts = new Map<number, number>();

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
    return (this.entities.placement as Uint32Array).indexOf(placement + 1);
  }

  /** How many of a type are alive in a location. */
  living(wanted: number, here: number): number {
    const key = wanted * 2 ** 16 + here;
    const known = this.counts.get(key);
    if (known !== undefined) return known;
    const { id, type, location, animation } = this.entities;
    let found = 0;
    for (let row = 0; row < id.length; row++) {
      if (type[row] === wanted && id[row] !== 0 && location[row] === here && animation[row] !== DEATH) found++;
    }
    this.counts.set(key, found);
    return found;
  }

  distance(from: number, to: number): number {
    return Math.floor(Math.sqrt(this.distanceSquared(from, to)));
  }

  /** The nearest entity to another that is wanted, if there are enough of them. Ties go to the lowest row. */
  nearest(centre: number, radius: number, wanted: Wanted): number {
    // In a crowd, what is wanted is usually close by.
    for (let reach = Math.min(radius, FIRST_REACH); ; reach = Math.min(radius, reach * 3)) {
      const found = this.nearestWithin(centre, reach, wanted);
      if (found !== NOBODY || reach === radius) return found;
    }
  }

  private nearestWithin(centre: number, radius: number, { atLeast, sieve, passes }: Wanted): number {
    const { location } = this.entities;
    let [best, bestDistance, count] = [NOBODY, radius * radius + 1, 0];
    if (filedSerial !== this.serial) squares.file(this.entities);
    filedSerial = this.serial;
    squares.forEachNear(this.entities, centre, radius, sieve, (row) => {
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
}
