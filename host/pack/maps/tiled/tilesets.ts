import { TILE_MASK } from "./cells.ts";
import type { Documents } from "./documents.ts";
import { Element } from "./element.ts";
import { propertiesIn, propertiesOf, type Properties } from "./properties.ts";

/** What a tileset says of a tile. Images are never read. */
export interface Tile {
  readonly className: string;
  /** Its own, over its tileset's. */
  readonly properties: Properties;
  readonly hasCollisionShape: boolean;
  /** In pixels, or zero if it is not known. */
  readonly width: number;
  readonly height: number;
  /** The point of a tile object that its position gives, as fractions of its size from its top left. */
  readonly anchor: readonly [x: number, y: number];
}

interface Tileset {
  readonly plain: Tile;
  readonly tiles: ReadonlyMap<number, Tile>;
}

interface Range extends Tileset {
  readonly first: number;
}

const UNKNOWN: Tile = { className: "", properties: {}, hasCollisionShape: false, width: 0, height: 0, anchor: [0, 1] };

const tilesets = new WeakMap<Element, Tileset>();

/** A tileset as a map or a template uses it, from the id `first` on. */
export function readRange(documents: Documents, reference: Element): Range {
  // A path that starts with ":" names a tileset that is built into Tiled.
  const isExternal = reference.text("source") !== "" && !/^(qrc)?:/.test(reference.text("source"));
  const root = isExternal ? documents.follow(reference, "source", "tileset") : reference;
  const tileset = tilesets.get(root) ?? readTileset(root);
  tilesets.set(root, tileset);
  return { ...tileset, first: reference.whole("firstgid", 0, TILE_MASK, 1) };
}

export class Tilesets {
  private readonly ranges: readonly Range[];

  constructor(ranges: readonly Range[]) {
    this.ranges = ranges.toSorted((a, b) => a.first - b.first);
  }

  get classNames(): string[] {
    const distinct = new Set(this.ranges.map(({ tiles }) => tiles));
    return [...distinct].flatMap((tiles) => Array.from(tiles.values(), ({ className }) => className));
  }

  /** It may be flipped. */
  tile(gid: number): Tile {
    const id = gid & TILE_MASK;
    let [low, high] = [0, this.ranges.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ranges[middle].first <= id) low = middle + 1;
      else high = middle;
    }
    const range = low > 0 ? this.ranges[low - 1] : undefined;
    return range?.tiles.get(id - range.first) ?? range?.plain ?? UNKNOWN;
  }
}

function readTileset(root: Element): Tileset {
  const plain = {
    ...UNKNOWN,
    properties: propertiesOf(root),
    width: root.number("tilewidth", 0),
    height: root.number("tileheight", 0),
    anchor: anchorOf(root.text("objectalignment")),
  };
  const isKeyed = root.fields.get("tiles") instanceof Element;
  const described = isKeyed
    ? byId(root, "tiles")
    : root.list("tiles").map((tile) => [tile.number("id"), tile] as const);
  const tiles = new Map(described.map(([id, tile]) => [id, readTile(tile, plain)]));
  for (const [id, object] of byId(root, "tileproperties")) {
    const tile = tiles.get(id) ?? plain;
    tiles.set(id, { ...tile, properties: { ...tile.properties, ...propertiesIn(object) } });
  }
  return { plain, tiles };
}

/** Before version 1.2, JSON had objects whose keys were ids. */
function byId(root: Element, key: string): (readonly [number, Element])[] {
  const entries = [...(root.child(key)?.fields ?? [])];
  return entries.flatMap(([id, value]) => (value instanceof Element ? [[Number(id), value] as const] : []));
}

function readTile(tile: Element, plain: Tile): Tile {
  const image = tile.fields.get("image");
  const side = (name: "width" | "height"): number =>
    tile.number(name, image instanceof Element ? image.number(name, 0) : tile.number(`image${name}`, 0)) || plain[name];
  return {
    className: tile.className,
    properties: { ...plain.properties, ...propertiesOf(tile) },
    hasCollisionShape: (tile.child("objectgroup")?.list("objects") ?? []).some((shape) => !shape.flag("point")),
    width: side("width"),
    height: side("height"),
    anchor: plain.anchor,
  };
}

function anchorOf(alignment: string): Tile["anchor"] {
  if (!/top|bottom|left|right|center/.test(alignment)) return UNKNOWN.anchor;
  const along = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return [along("left", "right"), along("top", "bottom")];
}
