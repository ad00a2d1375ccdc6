import { MAX_TILE_KINDS, plainKind, type Ground } from "../ground.ts";
import { forEachTile, type TileLayer } from "./layers.ts";
import { shiftOf, type TiledMap } from "./map.ts";
import { hasGround, type Interpreter, type Meaning } from "./meaning.ts";
import type { MapObject } from "./objects.ts";
import { propertiesOf } from "./properties.ts";
import { areasOf } from "./raster.ts";
import type { Tile } from "./tilesets.ts";

/** Visits a layer's tiles in the location's cells. A tile's own meaning wins over its layer's. */
export function forEachMeaning(
  map: TiledMap,
  interpreter: Interpreter,
  layer: TileLayer,
  visit: (cell: number, meaning: Meaning) => void,
): void {
  const [base, meanings] = [interpreter.ofLayer(layer), new Map<Tile, Meaning>()];
  const [dx, dy] = shiftOf(layer, map.tileSize);
  const { x: left, y: top, width, height } = map.bounds;
  if (base.ignore) return;
  forEachTile(layer, (column, row, gid) => {
    const [x, y, tile] = [column + dx - left, row + dy - top, map.tilesets.tile(gid)];
    let meaning = meanings.get(tile);
    if (!meaning) meanings.set(tile, (meaning = { ...base, ...interpreter.ofTile(tile) }));
    if (x >= 0 && y >= 0 && x < width && y < height && !meaning.ignore) visit(y * width + x, meaning);
  });
}

/** Lays the tile layers from the bottom up, and then the objects that are ground. Throws a `PackError`. */
export function groundOf(map: TiledMap, interpreter: Interpreter): Ground {
  const canvas = new Canvas(map);
  for (const layer of map.tileLayers)
    forEachMeaning(map, interpreter, layer, (cell, meaning) => canvas.lay(cell, meaning));
  const empty = interpreter.ofProperties(propertiesOf(map.root));
  if (hasGround(empty)) canvas.fillEmpty(empty);
  for (const object of map.objects) {
    const role = interpreter.roleOf(object);
    if (role.kind === "ground") layObject(map, canvas, object, role.meaning);
  }
  return canvas.finish();
}

function layObject(map: TiledMap, canvas: Canvas, object: MapObject, meaning: Meaning): void {
  for (const [left, top, width, height] of areasOf(map, object)) {
    map.documents.spend((width * height) / 4, object.element);
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) canvas.lay(y * map.bounds.width + x, meaning);
    }
  }
}

class Canvas {
  /** Zero where nothing has been laid. */
  private readonly costs: Uint8Array;
  private readonly blocked: Uint8Array;
  private readonly cells: Uint8Array;
  private readonly kinds = new Map([false, true].map((blocked) => [plainKind(blocked), Number(blocked)]));

  constructor(private readonly map: TiledMap) {
    const count = map.bounds.width * map.bounds.height;
    [this.costs, this.blocked, this.cells] = [new Uint8Array(count), new Uint8Array(count), new Uint8Array(count)];
  }

  /** A cell that closes or opens with no tile kind becomes a plain wall or floor, so that it looks as it acts. */
  lay(cell: number, { blocked, cost, tile }: Meaning): void {
    if (blocked !== undefined && Number(blocked) !== this.blocked[cell]) {
      this.cells[cell] = this.blocked[cell] = Number(blocked);
    }
    this.costs[cell] = cost ?? (this.costs[cell] || 1);
    if (tile !== undefined && (blocked || !this.blocked[cell])) this.cells[cell] = this.indexOf(tile);
  }

  fillEmpty(meaning: Meaning): void {
    for (let cell = 0; cell < this.costs.length; cell++) if (this.costs[cell] === 0) this.lay(cell, meaning);
  }

  finish(): Ground {
    const { width, height } = this.map.bounds;
    const costs = this.costs.map((cost, cell) => (this.blocked[cell] ? 0 : cost || 1));
    return {
      width,
      height,
      costs,
      symbols: [],
      cells: this.cells,
      tiles: { kinds: [...this.kinds.keys()], cells: this.cells },
    };
  }

  private indexOf(kind: string): number {
    const index = this.kinds.get(kind) ?? this.kinds.size;
    if (index === MAX_TILE_KINDS) this.map.root.fail(`the limit is ${MAX_TILE_KINDS} tile kinds in a map`);
    this.kinds.set(kind, index);
    return index;
  }
}
