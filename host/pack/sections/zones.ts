import { DEEDS, zoneKey } from "../../simulation/zones.ts";
import type { PackTable } from "../compiled.ts";
import { MAX_MAP_SIDE } from "../limits.ts";
import type { Site } from "../source/site.ts";
import type { Compilation } from "./compilation.ts";
import { tableOf } from "./rows.ts";
import type { Location } from "./locations.ts";
import { locationOf } from "./places.ts";
import { ANY_HEIGHT, sweep, type Edge, type Heights } from "./zone-runs.ts";

/** Each row of cells in each area has two. */
const MAX_EDGES = 1 << 20;

export function compileZones(
  compilation: Compilation,
  locations: readonly Location[],
): Record<"zones" | "zoneSets" | "zoneRuns" | "zoneBands", PackTable> {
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
      allowed: deedBits(zone.at("allow"), true),
      forbidden: deedBits(zone.at("allow"), false),
      onEnter: compilation.rule(zone.at("on", "enter")),
      onExit: compilation.rule(zone.at("on", "exit")),
    };
  });
  const heights = sites.map((zone) => readHeights(compilation, zone.at("heights")));
  const { tables, cellCounts } = sweep(edges, heights, sites);
  const ranks = rankBySize(cellCounts, heights);
  const ranked = rows.map((row, zone) => ({ ...row, rank: ranks[zone] }));
  return { zones: tableOf(ranked, names.zones.ids), ...tables };
}

function deedBits(allow: Site, answer: boolean): number {
  return DEEDS.reduce((bits, deed, bit) => bits | (Number(allow.at(deed).flag === answer) << bit), 0);
}

function readHeights({ quantities }: Compilation, site: Site): Heights {
  if (!site.at(1).given) return ANY_HEIGHT;
  const [bottom, top] = [0, 1].map((end) => quantities.fixed(site.at(end), "length", [-MAX_MAP_SIDE, MAX_MAP_SIDE]));
  if (top <= bottom) site.at(1).report("the top must be above the bottom");
  return [bottom, top];
}

/** By cells, and then by height. Zones of one size have one rank. */
function rankBySize(cellCounts: readonly number[], heights: readonly Heights[]): number[] {
  const span = (zone: number): number => heights[zone][1] - heights[zone][0];
  const compare = (one: number, other: number): number =>
    cellCounts[one] - cellCounts[other] || span(one) - span(other);
  const [order, ranks] = [[...cellCounts.keys()].sort(compare), cellCounts.map(() => 0)];
  for (const [place, zone] of order.entries()) {
    ranks[zone] = place > 0 && compare(order[place - 1], zone) === 0 ? ranks[order[place - 1]] : place;
  }
  return ranks;
}

/** Its x, y, width and height. */
function readArea({ quantities }: Compilation, area: Site, location?: Location): number[] {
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
