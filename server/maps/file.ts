// One map file on its own terms, with no pack.
import { readFileSync, statSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { PackError } from "../../host/pack/errors.ts";
import { MAX_PACK_BYTES } from "../../host/pack/limits.ts";
import { parseMap, type GridMap } from "../../host/pack/maps/map.ts";
import { Documents, isTiledFile, type FileReader } from "../../host/pack/maps/tiled/documents.ts";
import { groundOf } from "../../host/pack/maps/tiled/ground.ts";
import { forEachTile, type TileLayer } from "../../host/pack/maps/tiled/layers.ts";
import { readTiledMap } from "../../host/pack/maps/tiled/map.ts";
import { Interpreter } from "../../host/pack/maps/tiled/meaning.ts";
import { reasonOf } from "../files/faults.ts";
import { readContent } from "../packs/folder.ts";

export interface MapFile extends Pick<GridMap, "width" | "height" | "costs"> {
  readonly objects: number;
  /** Tile layers in document order, each with its number of cells that are not empty. */
  readonly layers: readonly { readonly name: string; readonly cells: number }[];
}

/** A Tiled map may name tilesets and templates in any folder. Throws a `PackError`. */
export async function readMapFile(path: string): Promise<MapFile> {
  const content = await readContent(path);
  if (!isTiledFile(path)) {
    const { width, height, costs } = parseMap(path, content);
    return { width, height, costs, objects: 0, layers: [{ name: "ground", cells: width * height }] };
  }
  const name = relative(".", path).replaceAll(sep, "/");
  try {
    return readTiled(name, content);
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    const asGiven = (file: string): string => (file === name ? path : isAbsolute(path) ? resolve(file) : file);
    throw new PackError(error.errors.map((problem) => ({ ...problem, file: asGiven(problem.file) })));
  }
}

function readTiled(name: string, content: Uint8Array): MapFile {
  const map = readTiledMap(new Documents(diskReader(MAX_PACK_BYTES - content.length)), name, content);
  const { width, height, costs } = groundOf(map, new Interpreter());
  const layers = map.tileLayers.map((layer) => ({ name: layer.name, cells: countTiles(layer) }));
  return { width, height, costs, objects: map.objects.length, layers };
}

function countTiles(layer: TileLayer): number {
  let count = 0;
  forEachTile(layer, () => count++);
  return count;
}

function diskReader(bytesLeft: number): FileReader {
  return (path) => {
    try {
      const stats = statSync(path);
      if (!stats.isFile()) return { fault: "it is not an ordinary file" };
      if ((bytesLeft -= stats.size) < 0)
        return { fault: `with it the map is over the limit of ${MAX_PACK_BYTES >> 20} MiB` };
      return { content: readFileSync(path) };
    } catch (error) {
      return { fault: reasonOf(error) };
    }
  };
}
