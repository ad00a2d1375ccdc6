// Cells that rules block or open during play.
import { packValue, type CompiledPack } from "../../host/pack/compiled.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { sameNumbers } from "../scene/same-numbers.ts";
import { locationId, type Land } from "./land.ts";

const COLUMNS = ["strip", "ground", "blocked", "opened"];

/** Compares the edits alone, which is far cheaper than comparing maps. */
export function sameEdits(one: Snapshot, other: Snapshot): boolean {
  return one === other || COLUMNS.every((name) => sameNumbers(one.column("edits", name), other.column("edits", name)));
}

/** A land as it is in a snapshot. A cell that costs what its map says keeps the map's tile, as does one under a footprint. */
export function withEdits(pack: CompiledPack, land: Land, snapshot: Snapshot): Land {
  const costs = snapshot.ground(locationId(pack, land), { footprints: false });
  const authored = pack.tables.terrain.columns.cost;
  const first = packValue(pack, "grounds", "firstCell", land.ground);
  const cells = pack.tiles[land.ground].cells.map((kind, cell) => {
    if (costs[cell] === authored[first + cell]) return kind;
    return costs[cell] === 0 ? land.blocked : land.opened;
  });
  return sameNumbers(cells, land.cells) ? land : { ...land, cells };
}
