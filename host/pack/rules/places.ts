// Where each rule was written. It stays with the process that compiled the pack: a fingerprint must not depend on
// lines, and a player must not learn the names of a server's folders.
import type { KernelPack, PackTable } from "../compiled.ts";

/** "file:line", by the row of the `code` table at which a rule starts. Identical rules share a row. */
export type RulePlaces = ReadonlyMap<number, ReadonlySet<string>>;

const placesByCode = new WeakMap<PackTable, RulePlaces>();

export function keepRulePlaces({ tables }: KernelPack, places: RulePlaces): void {
  placesByCode.set(tables.code, places);
}

/** None for a pack that was decoded. */
export function placesOfRule({ tables }: KernelPack, row: number): string[] {
  return [...(placesByCode.get(tables.code)?.get(row) ?? [])];
}
