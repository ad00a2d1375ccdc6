import type { GroundTiles, PackTable } from "../compiled.ts";
import { collecting, type Problem } from "../errors.ts";
import { MAX_GROUND_COST, MAX_MAP_SIDE, MAX_PACK_BYTES } from "../limits.ts";
import { groundOfText, painted, tidied, type Dab, type Ground } from "../maps/ground.ts";
import type { TiledMaps } from "../maps/import.ts";
import { checkLegendKeys, readLegend, symbolCosts, type Legend } from "../maps/legend.ts";
import { parseMap } from "../maps/map.ts";
import { isTiledFile } from "../maps/tiled/documents.ts";
import { groundOf } from "../maps/tiled/ground.ts";
import type { TiledMap } from "../maps/tiled/map.ts";
import { Interpreter } from "../maps/tiled/meaning.ts";
import type { PackFiles } from "../source/merge.ts";
import { namedFile } from "../source/named-file.ts";
import type { Site } from "../source/site.ts";
import type { Compilation } from "./compilation.ts";
import { tableOf } from "./rows.ts";

export { tileKind } from "../maps/legend.ts";

export interface Location {
  readonly legend: Site;
  /** One for each mode, or none if a map could not be read. Modes with the same file share one object. */
  readonly maps: readonly Ground[];
}

export interface Terrain {
  readonly tables: Readonly<Record<"locations" | "grounds" | "terrain", PackTable>>;
  readonly tiles: readonly GroundTiles[];
}

/** A compiled pack holds a cost and a tile for each cell. */
const MAX_CELLS = MAX_PACK_BYTES / 2;

export function readLocations(
  compilation: Compilation,
  files: PackFiles,
  tiled: TiledMaps,
  problems: Problem[],
): Location[] {
  const section = compilation.root.at("locations");
  if (section.entries().length === 0) section.report("a pack needs at least one location");
  let cells = 0;
  return section.entries().map((location) => {
    const reader = new GroundReader(compilation, location, files, tiled.get(location.key) ?? new Map(), problems);
    const maps = cells > MAX_CELLS ? [] : reader.readModes();
    for (const map of new Set(maps)) cells += map.costs.length;
    if (maps.length > 0 && cells > MAX_CELLS) location.report(`the limit is ${MAX_CELLS} cells in all the maps`);
    return { legend: location.at("legend"), maps };
  });
}

/** Reads the maps of one location. */
class GroundReader {
  private readonly legend: Legend;
  private readonly dabs: readonly Dab[];
  private readonly byFile = new Map<string, Ground | undefined>();

  constructor(
    private readonly compilation: Compilation,
    private readonly location: Site,
    private readonly files: PackFiles,
    private readonly tiled: ReadonlyMap<string, TiledMap>,
    private readonly problems: Problem[],
  ) {
    const readCost = (site: Site): number => compilation.quantities.fixed(site, "number", [1, MAX_GROUND_COST]) || 1;
    this.legend = readLegend(location.at("legend"), readCost);
    this.dabs = readDabs(compilation, location.at("painted"));
  }

  readModes(): Ground[] {
    const { location } = this;
    const { modes } = this.compilation.names;
    for (const mode of location.at("modes").entries()) {
      if (modes.find(mode.key) === undefined) mode.reportKey(`${modes.missing(mode.key)} (game.modes lists them)`);
    }
    const base = this.read(location.at("map"));
    const maps = modes.ids.map((mode) => {
      const site = location.at("modes", mode).or(location.at("map"));
      const map = this.read(site);
      if (!map || !base || (map.width === base.width && map.height === base.height)) return map;
      site.report(`this map is ${map.width} by ${map.height}, and the location is ${base.width} by ${base.height}`);
      return undefined;
    });
    const corners = new Set(Array.from(this.tiled.values(), ({ bounds }) => `(${bounds.x}, ${bounds.y})`));
    if (corners.size > 1)
      location.at("modes").report(`these maps start at different cells: ${[...corners].join(", ")}`);
    if (!maps.every((map) => map !== undefined)) return [];
    checkLegendKeys(location.at("legend"), [...this.tiled.values()]);
    return maps;
  }

  private read(site: Site): Ground | undefined {
    const file = namedFile(site, this.files);
    if (!file) return undefined;
    if (!this.byFile.has(file.name)) {
      const ground = collecting(this.problems, () => this.parse(file.name, file.content));
      this.byFile.set(file.name, ground && painted(ground, this.dabs, this.location.at("legend")));
    }
    return this.byFile.get(file.name);
  }

  private parse(name: string, content: Uint8Array | string): Ground | undefined {
    if (!isTiledFile(name))
      return groundOfText(parseMap(name, content, symbolCosts(this.legend)), this.location.at("legend"));
    const map = this.tiled.get(name);
    const interpreter = new Interpreter(this.legend, new Set(this.compilation.names.types.ids), this.problems);
    const ground = map && groundOf(map, interpreter);
    return ground && { ...ground, tiles: tidied(ground.tiles) };
  }
}

function readDabs({ quantities }: Compilation, section: Site): Dab[] {
  const dabs = new Map<string, Dab>();
  for (const list of ["blocked", "open"].map((key) => section.at(key))) {
    for (const site of list.items().filter((item) => item.at(1).given)) {
      const [x, y] = [0, 1].map((axis) => quantities.fixed(site.at(axis), "number", [0, MAX_MAP_SIDE]));
      const blocked = list.key === "blocked";
      if (dabs.get(`${x} ${y}`)?.blocked === !blocked) site.report("this cell is both blocked and open");
      dabs.set(`${x} ${y}`, { x, y, blocked, site });
    }
  }
  return [...dabs.values()];
}

export function compileTerrain({ names }: Compilation, locations: readonly Location[]): Terrain {
  const placed = new Map<Ground, { firstCell: number; tiles: GroundTiles }>();
  let cellCount = 0;
  const grounds = locations.flatMap(({ maps }, location) =>
    maps.map((map) => {
      const ground = placed.get(map) ?? { firstCell: cellCount, tiles: map.tiles };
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
