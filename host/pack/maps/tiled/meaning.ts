// What the tiles, layers and objects of a Tiled map stand for in a game.
import type { Problem } from "../../errors.ts";
import { MAX_GROUND_COST } from "../../limits.ts";
import { id } from "../../shapes.ts";
import { decimal, quote } from "./element.ts";
import type { Layer } from "./layers.ts";
import type { MapObject } from "./objects.ts";
import { flagOf, type Properties, type Property } from "./properties.ts";
import type { Tile } from "./tilesets.ts";

/** A key that is absent says nothing, and leaves the matter to what lies below. */
export interface Meaning {
  readonly blocked?: boolean;
  readonly cost?: number;
  readonly tile?: string;
  readonly entity?: string;
  readonly marker?: string;
  readonly ignore?: boolean;
}

export type Role =
  | { readonly kind: "nothing" | "zone" }
  | { readonly kind: "entity" | "marker"; readonly id: string }
  | { readonly kind: "ground"; readonly meaning: Meaning };

const BLOCKING_NAME = /^(collisions?|colliders?|walls?|obstacles?|blocked|solids?)([\s_-]*layer)?[\s_-]*\d*$/i;

/** Reads a map in the light of a location's legend and a pack's types. */
export class Interpreter {
  private readonly known = new Map<Layer | Tile, Meaning>();
  private readonly reported = new Set<Property>();

  constructor(
    readonly legend: ReadonlyMap<string, Meaning> = new Map(),
    private readonly types: ReadonlySet<string> = new Set(),
    /** Takes the properties whose values are wrong, which otherwise count as absent. */
    private readonly problems: Problem[] = [],
  ) {}

  ofLayer(layer: Layer): Meaning {
    return this.cached(layer, () => ({
      ...(layer.group && this.ofLayer(layer.group)),
      ...this.ofNamed([layer.name, layer.className], layer.properties),
    }));
  }

  ofTile(tile: Tile): Meaning {
    return this.cached(tile, () => ({
      ...(tile.hasCollisionShape && { blocked: true }),
      ...(id.safeParse(tile.className).success && { tile: tile.className }),
      ...this.ofNamed([tile.className], tile.properties),
    }));
  }

  ofProperties(properties: Properties): Meaning {
    const [blocked, walkable, ignore] = (["blocked", "walkable", "ignore"] as const).map((name) =>
      this.read(properties, name, "true or false", () => flagOf(properties[name])),
    );
    // Tilesets give these to every tile, so "false" on a flower must not open the wall under it.
    const collides = [properties.collides, properties.collision, properties.solid].some(flagOf) || undefined;
    return defined({
      blocked: blocked ?? (walkable === undefined ? collides : !walkable),
      cost: this.read(properties, "cost", `a whole number from 1 to ${MAX_GROUND_COST}`, costOf),
      tile: this.read(properties, "tile", "the id of a tile kind", (text) => id.safeParse(text).data),
      ignore,
    });
  }

  roleOf(object: MapObject): Role {
    const { name, className, shape, properties } = object;
    const [layer, entry] = [this.ofLayer(object.layer), this.legend.get(className)];
    if (shape === "text" || (flagOf(properties.ignore) ?? layer.ignore)) return { kind: "nothing" };
    if (entry?.entity) return { kind: "entity", id: entry.entity };
    if (entry?.marker) return { kind: "marker", id: entry.marker };
    if (this.types.has(className)) return { kind: "entity", id: className };
    if (/^marker$/i.test(className)) return { kind: "marker", id: name };
    if (/^zone$/i.test(className)) return { kind: "zone" };
    if (!className && layer.entity) return { kind: "entity", id: layer.entity };
    if (!className && layer.marker) return { kind: "marker", id: layer.marker };
    const meaning = {
      ...layer,
      ...(object.tile && this.ofTile(object.tile)),
      ...this.ofNamed([className], properties),
    };
    if (meaning.blocked || meaning.cost || entry || (!className && hasGround(meaning)))
      return { kind: "ground", meaning };
    if (className) return { kind: "entity", id: className };
    if (!name) return { kind: "nothing" };
    return ["point", "polyline", "tile"].includes(shape) ? { kind: "marker", id: name } : { kind: "zone" };
  }

  private ofNamed(names: readonly string[], properties: Properties): Meaning {
    const implied = names.some((name) => BLOCKING_NAME.test(name.trim())) && { blocked: true };
    const entries = names.map((name) => this.legend.get(name));
    return entries.reduce<Meaning>((all, entry) => ({ ...all, ...entry }), {
      ...implied,
      ...this.ofProperties(properties),
    });
  }

  private read<Value>(
    properties: Properties,
    name: keyof Properties,
    wanted: string,
    parse: (text: string) => Value | undefined,
  ): Value | undefined {
    const property = properties[name];
    const value = property && parse(property.text);
    if (property && value === undefined && !this.reported.has(property)) {
      this.reported.add(property);
      const message = `the property "${name}" is ${quote(property.text)}; it must be ${wanted}`;
      this.problems.push({ ...property.element.position, message });
    }
    return value;
  }

  private cached(thing: Layer | Tile, work: () => Meaning): Meaning {
    const meaning = this.known.get(thing) ?? work();
    this.known.set(thing, meaning);
    return meaning;
  }
}

export function hasGround({ blocked, cost, tile }: Meaning): boolean {
  return (blocked ?? cost ?? tile) !== undefined;
}

/** Without the keys that say nothing, so that it can be spread over another. */
export function defined(meaning: Meaning): Meaning {
  return Object.fromEntries(Object.entries(meaning).filter(([, value]) => value !== undefined));
}

function costOf(text: string): number | undefined {
  const cost = decimal(text) ?? 0;
  return Number.isInteger(cost) && cost >= 1 && cost <= MAX_GROUND_COST ? cost : undefined;
}
