// Zones become stretches of cells, so that finding an entity's zones costs the same however many there are.
import { zoneKey } from "../../simulation/zones.ts";
import type { PackTable } from "../compiled.ts";
import { MAX_MAP_SIDE } from "../limits.ts";
import type { Site } from "../source/site.ts";
import type { Compilation } from "./compilation.ts";
import { tableOf, type TableRow } from "./rows.ts";
import type { Location } from "./locations.ts";
import { locationOf } from "./places.ts";

const MAX_OVERLAP = 16;
const MAX_SETS = 65535;
/** Each row of cells in each area has two. */
const MAX_EDGES = 1 << 20;

/** Where a stretch of one zone starts, with a change of 1, or ends, with -1. */
type Edge = readonly [key: number, zone: number, change: number];

export function compileZones(
  compilation: Compilation,
  locations: readonly Location[],
): Record<"zones" | "zoneSets" | "zoneRuns", PackTable> {
  const { root, names } = compilation;
  const [sites, edges] = [root.at("zones").entries(), [] as Edge[]];
  const rows = sites.map((zone, row) => {
    const location = locationOf(compilation, zone);
    const areas = Array.isArray(zone.at("area", 0).value)
      ? zone.at("area").items()
      : [zone.at("area")].filter(({ given }) => given);
    for (const area of areas) addEdges(edges, row, location, readArea(compilation, area, locations.at(location)), area);
    return {
      initial: Number(zone.at("enabled").flag ?? true),
      forAll: Number(zone.at("for").text === "all"),
      onEnter: compilation.rule(zone.at("on", "enter")),
      onExit: compilation.rule(zone.at("on", "exit")),
    };
  });
  return { zones: tableOf(rows, names.zones.ids), ...sweep(edges, sites) };
}

/** Its x, y, width and height. */
export function readArea({ quantities }: Compilation, area: Site, location?: Location): number[] {
  const [x, y, width, height] = [0, 0, 1, 1].map((least, at) =>
    quantities.fixed(area.at(at), "number", [least, MAX_MAP_SIDE]),
  );
  const map = location?.maps.at(0);
  if (!map || (x + width <= map.width && y + height <= map.height)) return [x, y, width, height];
  area.report(`this reaches outside the map, which is ${map.width} by ${map.height}`);
  return [0, 0, 0, 0];
}

function addEdges(edges: Edge[], zone: number, location: number, [x, y, width, height]: number[], area: Site): void {
  if (edges.length > MAX_EDGES) return;
  for (let row = y; row < y + height; row++) {
    edges.push([zoneKey(location, x, row), zone, 1], [zoneKey(location, x + width, row), zone, -1]);
  }
  if (edges.length > MAX_EDGES) area.report(`the limit is ${MAX_EDGES / 2} rows of cells in all the zones' areas`);
}

function sweep(edges: Edge[], sites: readonly Site[]): Record<"zoneSets" | "zoneRuns", PackTable> {
  const [sets, runs] = [[] as TableRow[], [] as TableRow[]];
  const [depths, known] = [new Map<number, number>(), new Map<string, number>()];
  const adding = (rest: number, zone: number): number => {
    if (!known.has(`${rest} ${zone}`)) known.set(`${rest} ${zone}`, sets.push({ zone, rest }));
    return known.get(`${rest} ${zone}`) ?? 0;
  };
  edges.sort(([one], [other]) => one - other);
  for (const [index, [start, zone, change]] of edges.entries()) {
    depths.set(zone, (depths.get(zone) ?? 0) + change);
    if (depths.get(zone) === 0) depths.delete(zone);
    if (edges.at(index + 1)?.[0] === start || start >= 2 ** 32) continue;
    if (depths.size > MAX_OVERLAP || sets.length > MAX_SETS - MAX_OVERLAP) {
      sites[zone].reportKey(`the limits are ${MAX_OVERLAP} zones on one cell, and ${MAX_SETS} different overlaps`);
      break;
    }
    runs.push({ start, zones: [...depths.keys()].sort((a, b) => a - b).reduce(adding, 0) });
  }
  return { zoneSets: tableOf(sets), zoneRuns: tableOf(runs) };
}
