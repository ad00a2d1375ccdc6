import { compilePack } from "../../host/pack/compile.ts";
import { formatProblem } from "../../host/pack/errors.ts";
import { Documents } from "../../host/pack/maps/tiled/documents.ts";
import { readTiledMap, type TiledMap } from "../../host/pack/maps/tiled/map.ts";

type Files = Readonly<Record<string, string>>;

/** A map of 4 by 3 tiles of 10 pixels. Its body starts on line 2. */
export function tmx(body: string, attributes = 'width="4" height="3"'): string {
  return `<map orientation="orthogonal" tilewidth="10" tileheight="10" ${attributes}>\n${body}\n</map>\n`;
}

export function csvLayer(name: string, cells: string, inside = "", attributes = ""): string {
  return `<layer name="${name}" ${attributes}>${inside}<data encoding="csv">${cells}</data></layer>`;
}

export function properties(values: Readonly<Record<string, unknown>>): string {
  const items = Object.entries(values).map(([name, value]) => `<property name="${name}" value="${String(value)}"/>`);
  return `<properties>${items.join("")}</properties>`;
}

export function readMap(text: string): TiledMap {
  return readTiledMap(new Documents(() => ({ fault: "there is no such file" })), "a.tmx", text);
}

/** A pack whose one location, `yard`, has the map. `location` is more of its keys. */
export function tiledFiles(map: string, { location = "", yaml = "", files = {} as Files } = {}): Map<string, string> {
  const game = `game: { id: test }\ntypes: { crate: {}, rat: { body: { radius: 0.3, speed: 2 } } }\nlocations: { yard: { map: maps/yard.tmx, ${location} } }`;
  return new Map(Object.entries({ "game.yaml": game, "more.yaml": yaml, "maps/yard.tmx": map, ...files }));
}

export function tiledMistakes(...given: Parameters<typeof tiledFiles>): string[] {
  return compilePack(tiledFiles(...given)).errors.map(formatProblem);
}
