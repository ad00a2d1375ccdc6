import { MAX_MAP_SIDE } from "../../limits.ts";
import { formatOf, readCells, TILE_MASK, type Format } from "./cells.ts";
import type { Documents } from "./documents.ts";
import type { Element } from "./element.ts";
import { propertiesOf, type Properties } from "./properties.ts";

/** In cells. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Chunk extends Rectangle {
  readonly gids: Uint32Array;
}

/** A layer of any type, or a group. */
export interface Layer {
  readonly element: Element;
  readonly name: string;
  readonly className: string;
  readonly properties: Properties;
  readonly group?: Layer;
  /** Pixels: its own plus those of its groups. */
  readonly offset: readonly [x: number, y: number];
}

export interface TileLayer extends Layer, Format {
  /** A map that is not infinite has one. */
  readonly chunks: readonly Chunk[];
}

const FARTHEST_CHUNK = 2 ** 30;
/** A tiny chunk takes as long to set up as one of this many cells takes to read. */
const LEAST_CHUNK_COST = 256;

/** In document order, which is from the bottom up, with each group before what it holds. */
export function* layersIn(holder: Element, group?: Layer): Generator<Layer> {
  for (const element of holder.list("layers")) {
    const [x, y] = group?.offset ?? [0, 0];
    const layer: Layer = {
      element,
      name: element.text("name"),
      className: element.text("class"),
      properties: propertiesOf(element),
      group,
      offset: [x + element.number("offsetx", 0), y + element.number("offsety", 0)],
    };
    yield layer;
    if (element.text("type") === "group") yield* layersIn(element, layer);
  }
}

export function readTileLayer(documents: Documents, map: Element, layer: Layer): TileLayer {
  const { element } = layer;
  const holder = element.child("cells") ?? element;
  const format = formatOf(holder, holder === element ? "csv" : "xml");
  const read = (data: Element, place: Element): Chunk => {
    const [x, y] = ["x", "y"].map((key) => place.whole(key, -FARTHEST_CHUNK, FARTHEST_CHUNK, 0));
    const [width, height] = ["width", "height"].map((key) =>
      (place.has(key) ? place : map).whole(key, 0, MAX_MAP_SIDE),
    );
    documents.spend(Math.max(width * height, LEAST_CHUNK_COST), data);
    return { x, y, width, height, gids: readCells(data, format, width, height) };
  };
  const isChunked = holder.list("chunks").length > 0 || (map.flag("infinite") && isBlank(holder.fields.get("data")));
  const chunks = isChunked ? holder.list("chunks").map((chunk) => read(chunk, chunk)) : [read(holder, element)];
  return { ...layer, ...format, chunks };
}

/** Visits the cells that have a tile. A gid keeps its flip bits. */
export function forEachTile({ chunks }: TileLayer, visit: (x: number, y: number, gid: number) => void): void {
  for (const { x, y, width, gids } of chunks) {
    for (let cell = 0; cell < gids.length; cell++) {
      if (gids[cell] & TILE_MASK) visit(x + (cell % width), y + Math.floor(cell / width), gids[cell]);
    }
  }
}

export function unionOf(rectangles: readonly Rectangle[]): Rectangle | undefined {
  if (rectangles.length === 0) return undefined;
  return rectangles.reduce((a, b) => {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
    return { x, y, width: right - x, height: bottom - y };
  });
}

function isBlank(data: unknown): boolean {
  return typeof data === "string" ? data.trim() === "" : !Array.isArray(data) || data.length === 0;
}
