// Markers and placements, both those that are listed and those that a map's legend draws.
import { ONE, type Decor, type PackTable } from "../compiled.ts";
import { RANGE } from "../expressions/quantities.ts";
import { MAX_ENTITIES, MAX_MAP_SIDE, MAX_SPOTS_PER_MARKER } from "../limits.ts";
import type { Site } from "../source/site.ts";
import type { Compilation } from "./compilation.ts";
import { tableOf, type TableRow } from "./rows.ts";
import type { Location } from "./locations.ts";
import { modeBits } from "./types.ts";

type Place = Readonly<Record<"location" | "x" | "y", number>>;
type Placement = Place & Readonly<Record<"type" | "z" | "facing" | "modes" | "hidden", number>>;

export function compileMarkers(
  compilation: Compilation,
  locations: readonly Location[],
): { markers: PackTable; spots: PackTable } {
  const { root, names, quantities } = compilation;
  const groups = names.markers.ids.map((id): TableRow[] => {
    const listed = root.at("markers", id).items();
    return listed.map((spot) => ({
      ...placeAt(compilation, locations, spot, true),
      radius: quantities.fixed(spot.at("radius"), "length", RANGE),
    }));
  });
  const sites = names.markers.ids.map((id) => root.at("markers", id));
  for (const [site, places] of drawn(locations, "marker")) {
    const row = names.markers.row(site);
    sites[row] = sites[row].or(site);
    groups[row] = groups[row].concat(places.map((place) => ({ ...place, radius: 0 })));
  }
  let firstSpot = 0;
  const rows = groups.map(({ length }, row) => {
    if (length === 0 && locations.every(({ maps }) => maps.length > 0)) sites[row].report("this marker has no spot");
    if (length > MAX_SPOTS_PER_MARKER) sites[row].report(`the limit is ${MAX_SPOTS_PER_MARKER} spots in a marker`);
    firstSpot += length;
    return { firstSpot: firstSpot - length, spotCount: length };
  });
  return { markers: tableOf(rows, names.markers.ids), spots: tableOf(groups.flat()) };
}

export function compilePlacements(compilation: Compilation, locations: readonly Location[]): PackTable {
  const placed = readPlacements(compilation, locations, false);
  return tableOf(
    placed,
    placed.map((_, row) => compilation.names.placements.ids[row] ?? ""),
  );
}

export function compileDecor(compilation: Compilation, locations: readonly Location[]): Decor[] | undefined {
  const { types, locations: places } = compilation.names;
  if (compilation.names.localTypes.size === 0) return undefined;
  for (const placement of compilation.root.at("placements").entries()) {
    if (!compilation.names.localTypes.has(placement.at("type").text ?? "")) continue;
    for (const site of [placement.at("modes"), placement.at("hidden")])
      if (site.given) site.reportKey("decoration is always there");
  }
  return readPlacements(compilation, locations, true).map(({ type, location, x, y, z, facing }) => ({
    type: types.ids[type],
    location: places.ids[location],
    x: x / ONE,
    y: y / ONE,
    z: z / ONE,
    facing: (facing * 360) / ONE,
  }));
}

/** Those of local types, or the others. The ones with an id come first. */
function readPlacements(compilation: Compilation, locations: readonly Location[], local: boolean): Placement[] {
  const { root, names, quantities } = compilation;
  const walks = (type: Site): boolean => root.at("types", type.text ?? "", "body", "speed").given;
  const isWanted = (type: Site): boolean => names.localTypes.has(type.text ?? "") === local;
  const listed = root
    .at("placements")
    .entries()
    .filter((placement) => isWanted(placement.at("type")))
    .map((placement) => ({
      type: names.types.row(placement.at("type")),
      ...placeAt(compilation, locations, placement, walks(placement.at("type"))),
      z: quantities.fixed(placement.at("z"), "length", [-MAX_MAP_SIDE, MAX_MAP_SIDE]),
      facing: quantities.angle(placement.at("facing")),
      modes: modeBits(compilation, placement.at("modes")),
      hidden: Number(placement.at("hidden").flag ?? false),
    }));
  const unnamed = [...drawn(locations, "entity")]
    .filter(([site]) => isWanted(site))
    .flatMap(([site, places]) => {
      const type = names.types.row(site);
      if (walks(site) && places.some((place) => isBlocked(locations, place))) site.report("this is inside a wall");
      return places.map((place) => ({ type, ...place, z: 0, facing: 0, modes: 0, hidden: 0 }));
    });
  return [...listed, ...unnamed];
}

/** The row of the location that a spot, a placement or a zone is in. */
export function locationOf({ names }: Compilation, site: Site): number {
  if (!site.at("location").given && names.locations.ids.length > 1) {
    site.at("location").report("this is required when a pack has several locations");
  }
  return names.locations.row(site.at("location"));
}

function placeAt(compilation: Compilation, locations: readonly Location[], site: Site, open: boolean): Place {
  const { quantities } = compilation;
  const [x, y] = [0, 1].map((axis) => quantities.fixed(site.at("at", axis), "length", [0, MAX_MAP_SIDE]));
  const place = { location: locationOf(compilation, site), x, y };
  const map = locations.at(place.location)?.maps.at(0);
  if (!map || !site.at("at", 1).given) return place;
  if (x >= map.width * ONE || y >= map.height * ONE) {
    site.at("at").report(`this is outside the map, which is ${map.width} by ${map.height}`);
  } else if (open && isBlocked(locations, place)) {
    site.at("at").report("this is inside a wall");
  }
  return place;
}

/** Whether a place is blocked in every mode. */
function isBlocked(locations: readonly Location[], { location, x, y }: Place): boolean {
  const [column, row] = [Math.floor(x / ONE), Math.floor(y / ONE)];
  return locations[location].maps.every(({ costs, width }) => costs[row * width + column] === 0);
}

/** Each legend entry that has a key, with the centres of its cells in the first mode. */
function* drawn(locations: readonly Location[], key: "marker" | "entity"): Generator<[Site, Place[]]> {
  let count = 0;
  for (const [location, { legend, maps }] of locations.entries()) {
    for (const entry of legend.entries().filter((candidate) => candidate.at(key).text !== undefined)) {
      const places: Place[] = [];
      const { symbols = [], cells = new Uint8Array(), width = 1 } = maps.at(0) ?? {};
      const symbol = symbols.indexOf(entry.key);
      for (
        let cell = cells.indexOf(symbol);
        cell >= 0 && count <= MAX_ENTITIES;
        cell = cells.indexOf(symbol, cell + 1)
      ) {
        places.push({ location, x: ((cell % width) + 0.5) * ONE, y: (Math.floor(cell / width) + 0.5) * ONE });
        if (++count > MAX_ENTITIES) entry.at(key).report(`the limit is ${MAX_ENTITIES} of these in all the maps`);
      }
      yield [entry.at(key), places];
    }
  }
}
