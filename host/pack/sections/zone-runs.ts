// Zones become stretches of cells, so that finding an entity's zones costs the same however many there are.
import type { PackTable } from "../compiled.ts";
import type { Site } from "../source/site.ts";
import { tableOf, type TableRow } from "./rows.ts";

const MAX_OVERLAP = 16;
const MAX_SETS = 65535;

/** Where a stretch of one zone starts, with a change of 1, or ends, with -1. */
export type Edge = readonly [key: number, zone: number, change: number];
/** In fixed point. The top is outside. */
export type Heights = readonly [bottom: number, top: number];

export const ANY_HEIGHT: Heights = [-(2 ** 31), 2 ** 31];

/** Gives each combination of zones that is met its rows of `zoneSets` and `zoneBands`. */
class Overlaps {
  readonly sets: TableRow[] = [];
  readonly bands: TableRow[] = [];
  private readonly knownSets = new Map<string, number>();
  private readonly knownRuns = new Map<number, TableRow>();

  constructor(private readonly heights: readonly Heights[]) {}

  /** The columns of a run that these zones, in order, cover. */
  columnsOf(zones: readonly number[]): TableRow {
    const set = this.setOf(zones);
    const columns = this.knownRuns.get(set) ?? { zones: set, ...this.addBands(zones) };
    this.knownRuns.set(set, columns);
    return columns;
  }

  private setOf(zones: readonly number[]): number {
    return zones.reduce((rest, zone) => {
      const set = this.knownSets.get(`${rest} ${zone}`) ?? this.sets.push({ zone, rest });
      this.knownSets.set(`${rest} ${zone}`, set);
      return set;
    }, 0);
  }

  private addBands(zones: readonly number[]): TableRow {
    const levels = zones.flatMap((zone) => (this.heights[zone] === ANY_HEIGHT ? [] : this.heights[zone]));
    if (levels.length === 0) return { firstBand: 0, bandCount: 0 };
    const bottoms = [...new Set([ANY_HEIGHT[0], ...levels])].sort((a, b) => a - b);
    for (const bottom of bottoms) {
      const within = zones.filter((zone) => bottom >= this.heights[zone][0] && bottom < this.heights[zone][1]);
      this.bands.push({ bottom, zones: this.setOf(within) });
    }
    return { firstBand: this.bands.length - bottoms.length, bandCount: bottoms.length };
  }
}

export function sweep(
  edges: Edge[],
  heights: readonly Heights[],
  sites: readonly Site[],
): { tables: Record<"zoneSets" | "zoneRuns" | "zoneBands", PackTable>; cellCounts: number[] } {
  const [overlaps, runs, depths] = [new Overlaps(heights), [] as TableRow[], new Map<number, number>()];
  const cellCounts = sites.map(() => 0);
  edges.sort(([one], [other]) => one - other);
  for (const [index, [start, zone, change]] of edges.entries()) {
    depths.set(zone, (depths.get(zone) ?? 0) + change);
    if (depths.get(zone) === 0) depths.delete(zone);
    const end = edges.at(index + 1)?.[0];
    if (end === start || start >= 2 ** 32) continue;
    const zones = [...depths.keys()].sort((a, b) => a - b);
    if (zones.length <= MAX_OVERLAP) runs.push({ start, ...overlaps.columnsOf(zones) });
    if (zones.length > MAX_OVERLAP || overlaps.sets.length > MAX_SETS) {
      sites[zone].reportKey(`the limits are ${MAX_OVERLAP} zones on one cell, and ${MAX_SETS} different overlaps`);
      break;
    }
    for (const covering of zones) cellCounts[covering] += (end ?? start) - start;
  }
  const [zoneSets, zoneRuns, zoneBands] = [overlaps.sets, runs, overlaps.bands].map((rows) => tableOf(rows));
  return { tables: { zoneSets, zoneRuns, zoneBands }, cellCounts };
}
