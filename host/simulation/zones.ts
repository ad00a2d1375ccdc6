import { packValue, type KernelPack } from "../pack/compiled.ts";

/** A cell's place in the order of the `zoneRuns` table. */
export function zoneKey(location: number, x: number, y: number): number {
  return location * 2 ** 22 + y * 2 ** 11 + x;
}

/** The rows of the zones that cover a cell. */
export function zonesAt(pack: KernelPack, location: number, x: number, y: number): number[] {
  const key = zoneKey(location, x, y);
  let [low, high] = [0, pack.tables.zoneRuns?.rows ?? 0];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (packValue(pack, "zoneRuns", "start", middle) <= key) low = middle + 1;
    else high = middle;
  }
  const zones: number[] = [];
  for (
    let set = packValue(pack, "zoneRuns", "zones", low - 1);
    set !== 0;
    set = packValue(pack, "zoneSets", "rest", set - 1)
  ) {
    zones.push(packValue(pack, "zoneSets", "zone", set - 1));
  }
  return zones;
}
