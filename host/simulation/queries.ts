import { BUILDING_SHAPES, type BuildingIntent } from "../building/intents.ts";
import type { KernelExports } from "../kernel/kernel.ts";
import { idsOf, ONE, type KernelPack } from "../pack/compiled.ts";
import { packCommand, type ActIntent, type EntityId, type PlayerId } from "./commands.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Cell = [x: number, y: number];

export interface PathOptions {
  readonly location?: string;
  /** The radius of the body that has to fit. */
  readonly radius?: number;
  /** Searches cell by cell even where jump points would do. The cost is the same. */
  readonly plain?: boolean;
}

export interface RayHit extends Point {
  /** Zero for a wall. */
  readonly entity: EntityId;
}

export interface Point3 extends Point {
  readonly z: number;
}

/** In the order of the kernel's bits. */
const LAYERS = ["static", "prop", "player", "footprint"] as const;
export type Layer = (typeof LAYERS)[number];

export interface Cast {
  readonly location?: string;
  readonly from: Point3;
  /** Of any length but zero. */
  readonly direction: Point3;
  readonly range: number;
  /** What can stop it. The default is all but `footprint`. */
  readonly layers?: readonly Layer[];
  readonly ignore?: EntityId;
  /** Makes it a sweep of an upright cylinder, which reaches this far to each side of its centre, and up and down. */
  readonly radius?: number;
}

export interface CastHit {
  /** Zero if it starts inside something. */
  readonly distance: number;
  /** For a sweep, where its centre stops. */
  readonly point: Point3;
  readonly normal: Point3;
  /** Zero for anything but a body. */
  readonly entity: EntityId;
}

const MAX_SWEEP_RADIUS = 4;
/** The length of a direction in the kernel. */
const UNIT = 2 ** 14;
const Query = { radius: 0, ray: 1, path: 2, plainPath: 3, action: 4, building: 5 } as const;
const FAR = 4096;

function fixed(cells: number): number {
  return Math.round(Math.min(Math.max(cells, -FAR), FAR) * ONE);
}

function maskOf(layers: readonly Layer[] = ["static", "prop", "player"]): number {
  const unknown = layers.find((layer) => !LAYERS.includes(layer));
  if (unknown !== undefined) throw new RangeError(`"${unknown}" is not a layer: they are ${LAYERS.join(", ")}`);
  return layers.reduce((mask, layer) => mask | (1 << LAYERS.indexOf(layer)), 0);
}

/** Positions are in cells. A location that is left out is the pack's first. */
export class Queries {
  constructor(
    private readonly exports: KernelExports,
    private readonly pack: KernelPack,
    private readonly results: Int32Array,
    private readonly reasons: readonly string[],
  ) {}

  /** Why a player's action, or what they ask of a prop, would be refused, if it would. */
  refusal(player: PlayerId, intent: ActIntent | BuildingIntent): string | undefined {
    if (intent.kind === "act") this.tryAction(player, intent);
    else this.tryBuilding(player, intent);
    return this.reasons[this.results[0]] || undefined;
  }

  /** The entities whose bodies cover a point. */
  at(point: Point, location?: string): EntityId[] {
    return this.within(point, 0, location);
  }

  /** The entities whose bodies reach into a circle. */
  within({ x, y }: Point, radius: number, location?: string): EntityId[] {
    const count = this.exports.query(Query.radius, this.locationRow(location), fixed(x), fixed(y), fixed(radius), 0, 0);
    return Array.from(this.results.subarray(0, count));
  }

  /** The first wall or solid body on a line. A body that covers the line's start does not count. */
  ray(from: Point, to: Point, location?: string): RayHit | undefined {
    const row = this.locationRow(location);
    if (!this.exports.query(Query.ray, row, fixed(from.x), fixed(from.y), fixed(to.x), fixed(to.y), 0))
      return undefined;
    return { x: this.results[0] / ONE, y: this.results[1] / ONE, entity: this.results[2] };
  }

  /** The first thing that a ray or a sweep meets, in three dimensions. */
  cast({ location, from, direction, range, layers, ignore = 0, radius = 0 }: Cast): CastHit | undefined {
    const length = Math.hypot(direction.x, direction.y, direction.z);
    if (!(length > 0 && length < Infinity)) throw new RangeError("a cast needs a direction");
    if (![from.x, from.y, from.z].every(Number.isFinite)) throw new RangeError("a cast needs a point to start from");
    if (!(range >= 0)) throw new RangeError("a cast's range must be zero or more");
    if (!(radius >= 0 && radius <= MAX_SWEEP_RADIUS)) {
      throw new RangeError(`a cast's radius must be from 0 to ${MAX_SWEEP_RADIUS}`);
    }
    const unit = [direction.x, direction.y, direction.z].map((part) => Math.round((part / length) * UNIT));
    const lengths = [from.x, from.y, from.z, range, radius].map(fixed);
    const { results } = this;
    results.set([this.locationRow(location), ...lengths, ...unit, maskOf(layers), ignore]);
    if (!this.exports.cast?.()) return undefined;
    const triple = (at: number, one: number): Point3 => ({
      x: results[at] / one,
      y: results[at + 1] / one,
      z: results[at + 2] / one,
    });
    return { distance: results[0] / ONE, point: triple(1, ONE), normal: triple(4, UNIT), entity: results[7] };
  }

  /** The corners of a cheapest path, ends included, before smoothing. There is none to or from a blocked cell. */
  path(from: Cell, to: Cell, options: PathOptions = {}): Cell[] | undefined {
    const count = this.search(from, to, options);
    const corner = (packed: number): Cell => [(packed & 0xffff) - 1, (packed >> 16) - 1];
    return count === 0 ? undefined : Array.from(this.results.subarray(0, count), corner);
  }

  /** Finds a path and extracts it in the kernel, as `path` does, but gives only its number of corners. */
  search(from: Cell, to: Cell, { location, radius = 0, plain }: PathOptions = {}): number {
    const kind = plain ? Query.plainPath : Query.path;
    return this.exports.query(kind, this.locationRow(location), from[0], from[1], to[0], to[1], fixed(radius));
  }

  /** Where a body of a type ends up if it is moved by an offset, sliding along walls as it does in a tick. */
  moveBody(type: string, from: Point, offset: Point, location?: string): Point {
    const [typeRow, row] = [this.rowOf("types", type), this.locationRow(location)];
    const end = this.exports.moveBody(typeRow, row, fixed(from.x), fixed(from.y), fixed(offset.x), fixed(offset.y));
    return { x: Number(BigInt.asIntN(32, end)) / ONE, y: Number(end >> 32n) / ONE };
  }

  private tryAction(player: PlayerId, { action, type, x = 0, y = 0, target = 0 }: ActIntent): void {
    const choice = this.rowOf("actions", action) | ((type === undefined ? 0 : this.rowOf("types", type) + 1) << 8);
    this.exports.query(Query.action, 0, player, choice, Math.floor(x * ONE), Math.floor(y * ONE), target);
  }

  /** The results buffer takes it as a bundle would have it, with its place among the building intents as its kind. */
  private tryBuilding(player: PlayerId, intent: BuildingIntent): void {
    const { words } = packCommand(this.pack, player, intent);
    this.results.set([Object.keys(BUILDING_SHAPES).indexOf(intent.kind), player, words.length, ...words]);
    this.exports.query(Query.building, 0, 0, 0, 0, 0, 0);
  }

  private locationRow(location: string | undefined): number {
    return location === undefined ? 0 : this.rowOf("locations", location);
  }

  private rowOf(table: string, id: string): number {
    const row = idsOf(this.pack, table).indexOf(id);
    if (row < 0) throw new RangeError(`"${id}" is not among the pack's ${table}`);
    return row;
  }
}

/** In cells, whatever the ground costs. */
export function pathLength(corners: readonly Cell[]): number {
  return corners
    .slice(1)
    .reduce((sum, [x, y], index) => sum + Math.hypot(x - corners[index][0], y - corners[index][1]), 0);
}
