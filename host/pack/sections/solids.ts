// The third dimension of locations: their boxes and ramps, and the height of their walls.
import { ONE, type PackTable } from "../compiled.ts";
import { MAX_HEIGHT_CELLS, MAX_MAP_SIDE } from "../limits.ts";
import { RISES, SOLID_TILE } from "../solids.ts";
import type { Site } from "../source/site.ts";
import type { Compilation } from "./compilation.ts";
import type { Location } from "./locations.ts";
import { tableOf, type TableRow } from "./rows.ts";

/** Those who walk the grid cross a solid as low as this, and pass under one that starts this high. */
const MAT_HEIGHT = ONE / 8;
const MOST_HEADROOM = 2 * ONE;

/** `tables.locations` replaces the one that is given, and `tiles` has a kind for each solid. */
export function compileSolids(
  compilation: Compilation,
  locations: readonly Location[],
  given: Readonly<Record<"locations" | "types", PackTable>>,
): { tables: Record<"locations" | "solids", PackTable>; tiles: string[] } {
  const [rows, tiles, headroom] = [[] as TableRow[], [] as string[], headroomOf(given.types)];
  const sites = compilation.root.at("locations").entries();
  const added = sites.map((location, row) => {
    const solids = location.at("solids").items();
    for (const solid of solids) {
      rows.push(solidRow(compilation, solid, locations[row], headroom));
      tiles.push(solid.at("tile").text ?? SOLID_TILE);
    }
    const wallHeight = readWallHeight(compilation, location.at("wallHeight"));
    return { wallHeight, firstSolid: rows.length - solids.length, solidCount: solids.length };
  });
  const columns = { ...given.locations.columns, ...tableOf(added).columns };
  return { tables: { locations: { ...given.locations, columns }, solids: tableOf(rows) }, tiles };
}

function headroomOf({ columns: { step = [], height, projectile } }: PackTable): number {
  const heights = Array.from(step, (distance, type) => (distance > 0 && !projectile[type] ? height[type] : 0));
  const tallest = heights.reduce((most, one) => Math.max(most, one), MAT_HEIGHT);
  return Math.min(tallest, MOST_HEADROOM);
}

function readWallHeight({ quantities }: Compilation, site: Site): number {
  const height = quantities.fixed(site, "length", [0, MAX_HEIGHT_CELLS]);
  if (site.given && height === 0) site.report("must be more than zero");
  return height;
}

function solidRow(compilation: Compilation, solid: Site, location: Location, headroom: number): TableRow {
  checkKeys(solid);
  const extent = solid.at("box").or(solid.at("ramp"));
  const [minX, minY, minZ, maxX, maxY, maxZ] = readCorners(compilation, extent);
  const map = location.maps.at(0);
  if (map && (maxX > map.width * ONE || maxY > map.height * ONE)) {
    extent.report(`this reaches outside the map, which is ${map.width} by ${map.height}`);
  }
  if (maxZ > MAX_HEIGHT_CELLS * ONE) extent.report(`this reaches above the limit of ${MAX_HEIGHT_CELLS} cells`);
  const rises = RISES.findIndex((way) => way === solid.at("rises").text) + 1;
  return { minX, minY, minZ, maxX, maxY, maxZ, rises, obstructs: Number(minZ < headroom && maxZ > MAT_HEIGHT) };
}

function checkKeys(solid: Site): void {
  const [box, ramp, rises] = [solid.at("box"), solid.at("ramp"), solid.at("rises")];
  if (box.given && ramp.given) ramp.reportKey('a solid has this or a "box", not both');
  else if (box.given && rises.given) rises.reportKey('only a "ramp" rises');
  else if (ramp.given && !rises.given) rises.report(`this is required: one of ${RISES.join(", ")}`);
  else if (solid.isMapping && !box.or(ramp).given) solid.report('a solid needs a "box" or a "ramp"');
}

/** The least corner, then the greatest. That is rounded from the exact sum, so solids written to meet do. */
function readCorners({ quantities }: Compilation, extent: Site): number[] {
  if (!extent.at(5).given) return [0, 0, 0, 0, 0, 0];
  const numbers = [0, 1, 2, 3, 4, 5].map((at) => quantities.fixed(extent.at(at), "length", [0, MAX_MAP_SIDE]));
  const greatest = [0, 1, 2].map((axis) => {
    const [from, size] = [extent.at(axis), extent.at(axis + 3)];
    if (numbers[axis + 3] === 0) size.report("must be more than zero");
    return Math.max(numbers[axis] + 1, quantities.sumOfLengths(from, size));
  });
  return [...numbers.slice(0, 3), ...greatest];
}
