import type { Site } from "../source/site.ts";
import { suggest } from "../source/suggest.ts";
import { STANDARD_COSTS } from "./map.ts";
import type { TiledMap } from "./tiled/map.ts";
import { defined, type Meaning } from "./tiled/meaning.ts";

export type Legend = ReadonlyMap<string, Meaning>;

/** The tile kind that a legend's entry names, if it names one. */
export function tileKind(entry: Site): string | undefined {
  return entry.text ?? entry.at("tile").text;
}

export function readLegend(legend: Site, readCost: (site: Site) => number): Legend {
  const read = (entry: Site): Meaning => {
    const [cost, blocked] = [entry.at("cost"), entry.at("blocked").flag];
    if (blocked && cost.given) cost.reportKey("a blocked cell has no cost");
    const [entity, marker] = [entry.at("entity").text, entry.at("marker").text];
    return defined({ tile: tileKind(entry), blocked, cost: cost.given ? readCost(cost) : undefined, entity, marker });
  };
  return new Map(legend.entries().map((entry) => [entry.key, read(entry)]));
}

/** What each character of a text map costs to cross. */
export function symbolCosts(legend: Legend): Map<string, number> {
  const costs = new Map(STANDARD_COSTS);
  for (const [symbol, { cost, blocked }] of legend) {
    const standard = STANDARD_COSTS.get(symbol) ?? 1;
    if (isSymbol(symbol)) costs.set(symbol, cost ?? (blocked === undefined ? standard : blocked ? 0 : standard || 1));
  }
  return costs;
}

/** Locations may share a legend, so a name that no map has is a mistake only if it is nearly one that a map has. */
export function checkLegendKeys(legend: Site, maps: readonly TiledMap[]): void {
  const names = new Set(maps.flatMap(namesIn));
  const unclaimed = [...names].filter((name) => name && !legend.at(name).given).sort();
  for (const entry of legend.entries().filter(({ key }) => !isSymbol(key) && !names.has(key))) {
    const hint = suggest(entry.key, unclaimed);
    if (maps.length === 0) entry.reportKey("a legend's key is one character, and not a space");
    else if (hint.includes("did you mean")) entry.reportKey(`the map has no layer or class of this name${hint}`);
  }
}

function namesIn({ layers, objects, tilesets }: TiledMap): string[] {
  const ofLayers = layers.flatMap(({ name, className }) => [name, className]);
  return [...ofLayers, ...objects.map(({ className }) => className), ...tilesets.classNames];
}

function isSymbol(key: string): boolean {
  return /^\S$/u.test(key);
}
