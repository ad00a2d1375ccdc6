import { collecting, formatProblem, PackError, type Problem } from "../../errors.ts";
import { MAX_MAP_SIDE } from "../../limits.ts";
import type { Documents } from "./documents.ts";
import { quote, type Element } from "./element.ts";
import { layersIn, readTileLayer, unionOf, type Layer, type Rectangle, type TileLayer } from "./layers.ts";
import { readObject, type MapObject, type Point } from "./objects.ts";
import { readRange, Tilesets } from "./tilesets.ts";

/** A Tiled map on its own terms, before a pack gives it a meaning. */
export interface TiledMap {
  readonly root: Element;
  readonly documents: Documents;
  readonly tilesets: Tilesets;
  /** Pixels. */
  readonly tileSize: Point;
  /** The cells, in Tiled's coordinates, that become the location. */
  readonly bounds: Rectangle;
  /** Of every type, groups included. */
  readonly layers: readonly Layer[];
  readonly tileLayers: readonly TileLayer[];
  readonly objects: readonly MapObject[];
}

const MAX_PROBLEMS = 20;
const LARGEST_TILE = 65536;

/** Throws a `PackError`, with a problem for each layer and object that is wrong. */
export function readTiledMap(documents: Documents, file: string, content: Uint8Array | string): TiledMap {
  const root = documents.map(file, content);
  const orientation = root.text("orientation") || "orthogonal";
  if (orientation !== "orthogonal")
    root.fail(`this map is ${quote(orientation)}, and only orthogonal maps can be used`);
  const tileSize = [root.whole("tilewidth", 1, LARGEST_TILE), root.whole("tileheight", 1, LARGEST_TILE)] as const;
  const fixedBounds = root.flag("infinite") ? undefined : statedBounds(root);
  const { each, finish } = problemList();
  const ranges = each(root.list("tilesets"), (reference) => readRange(documents, reference));
  const tilesets = new Tilesets(ranges);
  const layers = [...layersIn(root)];
  documents.spend(16 * (layers.length + ranges.length), root);
  const ofType = (type: string): Layer[] => layers.filter(({ element }) => element.text("type") === type);
  const tileLayers = each(ofType("tilelayer"), (layer) => readTileLayer(documents, root, layer));
  const objects = ofType("objectgroup").flatMap((layer) =>
    each(layer.element.list("objects"), (object) => readObject(documents, tilesets, layer, object)),
  );
  finish();
  const bounds = fixedBounds ?? chunkBounds(root, tileLayers, tileSize);
  return { root, documents, tilesets, tileSize, bounds, layers, tileLayers, objects };
}

/** A tile layer's offset, to the nearest whole cell. */
export function shiftOf({ offset }: Layer, tileSize: Point): Point {
  return [Math.round(offset[0] / tileSize[0]), Math.round(offset[1] / tileSize[1])];
}

function problemList() {
  const problems: Problem[] = [];
  const finish = (): void => {
    const distinct = new Map(problems.map((problem) => [formatProblem(problem), problem]));
    if (distinct.size > 0) throw new PackError([...distinct.values()]);
  };
  const each = <Item, Result>(items: readonly Item[], read: (item: Item) => Result): Result[] =>
    items.flatMap((item) => {
      if (problems.length >= MAX_PROBLEMS) finish();
      return collecting(problems, () => [read(item)]) ?? [];
    });
  return { each, finish };
}

function statedBounds(root: Element): Rectangle {
  return { x: 0, y: 0, width: root.whole("width", 1, MAX_MAP_SIDE), height: root.whole("height", 1, MAX_MAP_SIDE) };
}

function chunkBounds(root: Element, layers: readonly TileLayer[], tileSize: Point): Rectangle {
  const shifted = layers.flatMap((layer) => {
    const [dx, dy] = shiftOf(layer, tileSize);
    const filled = layer.chunks.filter(({ gids }) => gids.length > 0);
    return filled.map(({ x, y, width, height }) => ({ x: x + dx, y: y + dy, width, height }));
  });
  const bounds = unionOf(shifted) ?? statedBounds(root);
  if (bounds.width <= MAX_MAP_SIDE && bounds.height <= MAX_MAP_SIDE) return bounds;
  return root.fail(`the chunks span ${bounds.width} by ${bounds.height} cells; the limit is ${MAX_MAP_SIDE} a side`);
}
