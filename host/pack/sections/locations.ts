import type { GroundTiles, PackTable } from "../compiled.ts";
import { collecting, type Problem } from "../errors.ts";
import { MAX_GROUND_COST, MAX_PACK_BYTES } from "../limits.ts";
import { parseMap, STANDARD_COSTS, type GridMap } from "../maps/map.ts";
import type { PackFiles } from "../source/merge.ts";
import { namedFile } from "../source/named-file.ts";
import type { Site } from "../source/site.ts";
import { tableOf, type Compilation } from "./compilation.ts";

export interface Location {
  readonly legend: Site;
  /** One for each mode, or none if a map could not be read. Modes with the same file share one object. */
  readonly maps: readonly GridMap[];
}

export interface Terrain {
  readonly tables: Readonly<Record<"locations" | "grounds" | "terrain", PackTable>>;
  readonly tiles: readonly GroundTiles[];
}

/** A compiled pack holds a cost and a tile for each cell. */
const MAX_CELLS = MAX_PACK_BYTES / 2;

export function readLocations(compilation: Compilation, files: PackFiles, problems: Problem[]): Location[] {
  const section = compilation.root.at("locations");
  if (section.entries().length === 0) section.report("a pack needs at least one location");
  let cells = 0;
  return section.entries().map((location) => {
    const maps = cells > MAX_CELLS ? [] : readMaps(compilation, location, files, problems);
    for (const map of new Set(maps)) cells += map.costs.length;
    if (maps.length > 0 && cells > MAX_CELLS) location.report(`the limit is ${MAX_CELLS} cells in all the maps`);
    return { legend: location.at("legend"), maps };
  });
}

function readMaps(compilation: Compilation, location: Site, files: PackFiles, problems: Problem[]): GridMap[] {
  const { modes } = compilation.names;
  for (const mode of location.at("modes").entries()) {
    if (modes.find(mode.key) === undefined) mode.reportKey(`${modes.missing(mode.key)} (game.modes lists them)`);
  }
  const costs = legendCosts(compilation, location.at("legend"));
  const byFile = new Map<string | undefined, GridMap | undefined>();
  const read = (site: Site): GridMap | undefined => {
    if (!byFile.has(site.text)) byFile.set(site.text, readMap(site, files, costs, problems));
    return byFile.get(site.text);
  };
  const base = read(location.at("map"));
  const maps = modes.ids.map((mode) => {
    const site = location.at("modes", mode).or(location.at("map"));
    const map = read(site);
    if (!map || !base || (map.width === base.width && map.height === base.height)) return map;
    site.report(`this map is ${map.width} by ${map.height}, and the location is ${base.width} by ${base.height}`);
    return undefined;
  });
  return maps.every((map) => map !== undefined) ? maps : [];
}

function readMap(site: Site, files: PackFiles, costs: Map<string, number>, problems: Problem[]): GridMap | undefined {
  const file = namedFile(site, files);
  return file && collecting(problems, () => parseMap(file.name, file.content, costs));
}

function legendCosts({ quantities }: Compilation, legend: Site): Map<string, number> {
  const costs = new Map(STANDARD_COSTS);
  for (const entry of legend.entries()) {
    const [cost, blocked] = [entry.at("cost"), entry.at("blocked").flag];
    const standard = STANDARD_COSTS.get(entry.key) ?? 1;
    if (blocked && cost.given) cost.reportKey("a blocked cell has no cost");
    if (cost.given) costs.set(entry.key, quantities.fixed(cost, "number", [1, MAX_GROUND_COST]) || 1);
    else costs.set(entry.key, blocked === undefined ? standard : blocked ? 0 : standard || 1);
  }
  return costs;
}

export function compileTerrain({ names }: Compilation, locations: readonly Location[]): Terrain {
  const placed = new Map<GridMap, { firstCell: number; tiles: GroundTiles }>();
  let cellCount = 0;
  const grounds = locations.flatMap(({ legend, maps }, location) =>
    maps.map((map) => {
      const ground = placed.get(map) ?? { firstCell: cellCount, tiles: tilesOf(map, legend) };
      if (!placed.has(map)) cellCount += map.costs.length;
      placed.set(map, ground);
      return { location, ...ground };
    }),
  );
  const cost = new Uint8Array(cellCount);
  for (const [map, { firstCell }] of placed) cost.set(map.costs, firstCell);
  const modeCount = names.modes.ids.length;
  const locationRows = locations.map(({ maps }, row) => {
    return { width: maps.at(0)?.width ?? 0, height: maps.at(0)?.height ?? 0, firstGround: row * modeCount, modeCount };
  });
  const groundRows = grounds.map(({ location, firstCell }) => ({ location, firstCell }));
  const modeIds = locations.flatMap(() => names.modes.ids);
  return {
    tables: {
      locations: tableOf(locationRows, names.locations.ids),
      grounds: tableOf(groundRows, modeIds),
      terrain: { rows: cellCount, columns: { cost } },
    },
    tiles: grounds.map(({ tiles }) => tiles),
  };
}

/** The tile kind that a legend's entry names, if it names one. */
export function tileKind(entry: Site): string | undefined {
  return entry.text ?? entry.at("tile").text;
}

function tilesOf({ symbols, cells, costs }: GridMap, legend: Site): GroundTiles {
  const kindsBySymbol = symbols.map(
    (symbol, index) => tileKind(legend.at(symbol)) ?? (costs[cells.indexOf(index)] === 0 ? "wall" : "floor"),
  );
  const kinds = [...new Set(kindsBySymbol)].sort();
  const indexes = kindsBySymbol.map((kind) => kinds.indexOf(kind));
  return { kinds, cells: cells.map((symbol) => indexes[symbol]) };
}
