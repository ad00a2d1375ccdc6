import { idsOf, ONE, packValue, type KernelPack } from "../pack/compiled.ts";
import type { Snapshot } from "./snapshot.ts";

/** What a zone can allow or forbid, in the order of the kernel's bits. */
export const DEEDS = ["fighting", "building", "grabbing"] as const;
export type Deed = (typeof DEEDS)[number];

/** A cell's place in the order of the `zoneRuns` table. */
export function zoneKey(location: number, x: number, y: number): number {
  return location * 2 ** 22 + y * 2 ** 11 + x;
}

/** The rows of the zones that cover a cell: at a height in cells, or else at any. */
export function zonesAt(pack: KernelPack, location: number, x: number, y: number, z?: number): number[] {
  const zones: number[] = [];
  let set = setOf(pack, runOf(pack, zoneKey(location, x, y)), z);
  for (; set !== 0; set = packValue(pack, "zoneSets", "rest", set - 1)) {
    zones.push(packValue(pack, "zoneSets", "zone", set - 1));
  }
  return zones;
}

/** The kernel's answer: of the zones there that are on and that say, the smallest decides, and a tie forbids. */
export function allowsAt(
  snapshot: Snapshot,
  deed: Deed,
  { location, x, y, z = 0 }: { location: string; x: number; y: number; z?: number },
): boolean {
  const { pack } = snapshot;
  const zones = zonesAt(pack, idsOf(pack, "locations").indexOf(location), Math.floor(x), Math.floor(y), z);
  const on = zones.filter((zone) => snapshot.column("room", "zonesOn")[zone]);
  const leastRank = (column: string): number => {
    const saying = on.filter((zone) => (packValue(pack, "zones", column, zone) >> DEEDS.indexOf(deed)) & 1);
    return Math.min(...saying.map((zone) => packValue(pack, "zones", "rank", zone)));
  };
  return leastRank("forbidden") === Infinity || leastRank("allowed") < leastRank("forbidden");
}

function runOf(pack: KernelPack, key: number): number {
  let [low, high] = [0, pack.tables.zoneRuns?.rows ?? 0];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (packValue(pack, "zoneRuns", "start", middle) <= key) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

function setOf(pack: KernelPack, run: number, z: number | undefined): number {
  const [first, count] = ["firstBand", "bandCount"].map((column) => packValue(pack, "zoneRuns", column, run));
  for (let band = first + count - 1; z !== undefined && band >= first; band--) {
    if (packValue(pack, "zoneBands", "bottom", band) <= z * ONE) return packValue(pack, "zoneBands", "zones", band);
  }
  return packValue(pack, "zoneRuns", "zones", run);
}
