import type { GroundTiles } from "../compiled.ts";
import type { Site } from "../source/site.ts";
import { tileKind } from "./legend.ts";
import type { GridMap } from "./map.ts";

/** A map of any kind as a location uses it. One that is not made of characters has no symbols. */
export interface Ground extends Omit<GridMap, "firstLine"> {
  readonly tiles: GroundTiles;
}

/** A cell that `painted` blocks or opens. */
export interface Dab {
  readonly x: number;
  readonly y: number;
  readonly blocked: boolean;
  readonly site: Site;
}

export const MAX_TILE_KINDS = 254;

export function plainKind(blocked: boolean): string {
  return blocked ? "wall" : "floor";
}

export function groundOfText(map: GridMap, legend: Site): Ground {
  const { symbols, cells, costs } = map;
  const kinds = symbols.map(
    (symbol, index) => tileKind(legend.at(symbol)) ?? plainKind(costs[cells.indexOf(index)] === 0),
  );
  return { ...map, tiles: tidied({ kinds, cells }) };
}

/** A cell that changes is drawn as the legend draws "#" or ".". */
export function painted(ground: Ground, dabs: readonly Dab[], legend: Site): Ground {
  if (dabs.length === 0) return ground;
  const { width, height, tiles } = ground;
  const [costs, cells] = [ground.costs.slice(), Uint16Array.from(tiles.cells)];
  const added = [".", "#"].map((symbol) => tileKind(legend.at(symbol)) ?? plainKind(symbol === "#"));
  for (const { x, y, blocked, site } of dabs) {
    const cell = y * width + x;
    if (x >= width || y >= height) site.report(`this is outside the map, which is ${width} by ${height}`);
    else if (blocked !== (costs[cell] === 0))
      [costs[cell], cells[cell]] = [blocked ? 0 : 1, tiles.kinds.length + +blocked];
  }
  const result = tidied({ kinds: [...tiles.kinds, ...added], cells });
  if (result.kinds.length > 256) dabs[0].site.report("the map has no room for another tile kind");
  return { ...ground, costs, tiles: result };
}

/** Only the kinds in use, once each and in order, so that the same picture has the same fingerprint. */
export function tidied({ kinds, cells }: { kinds: readonly string[]; cells: Uint8Array | Uint16Array }): GroundTiles {
  const used = [...new Set(kinds.filter((_, index) => cells.includes(index)))].sort();
  const indexes = kinds.map((kind) => used.indexOf(kind));
  return { kinds: used, cells: new Uint8Array(cells.length).map((_, cell) => indexes[cells[cell]]) };
}
