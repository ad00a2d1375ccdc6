// Limbo is a location of one cell that never runs. Placements wait there while they are hidden or out of their modes.
import { LIMBO, type GroundTiles, type PackTable } from "../compiled.ts";

type Tables = Readonly<Record<string, PackTable>>;

/** `scripted` says whether a script might hide something. */
export function withLimbo(
  tables: Tables,
  tiles: readonly GroundTiles[],
  opcodes: readonly string[],
  scripted: boolean,
): { tables: Tables; tiles: readonly GroundTiles[] } {
  const isUsed = (table: string, column: string): boolean =>
    Array.from(tables[table].columns[column] ?? []).some(Boolean);
  const needed = isUsed("types", "modes") || isUsed("placements", "modes") || isUsed("placements", "hidden");
  if (!needed && !scripted && !opcodes.includes("setHidden")) return { tables, tiles };
  const { locations, grounds, settings } = tables;
  const modes = grounds.ids?.slice(0, locations.columns.modeCount?.[0]) ?? [];
  const limbo = { width: 1, height: 1, firstGround: grounds.rows, modeCount: modes.length };
  return {
    tables: {
      ...tables,
      settings: { ...settings, columns: { ...settings.columns, limbo: [locations.rows + 1] } },
      locations: appended(locations, [LIMBO], limbo),
      grounds: appended(grounds, modes, { location: locations.rows, firstCell: 0 }),
    },
    tiles: [...tiles, ...modes.map(() => ({ kinds: ["floor"], cells: new Uint8Array(1) }))],
  };
}

/** With one more row for each id, all the same. What `row` leaves out is zero. */
function appended(table: PackTable, ids: readonly string[], row: Partial<Record<string, number>>): PackTable {
  const columns = Object.entries(table.columns).map(
    ([name, values]) => [name, [...Array.from(values), ...ids.map(() => row[name] ?? 0)]] as const,
  );
  return { rows: table.rows + ids.length, ids: [...(table.ids ?? []), ...ids], columns: Object.fromEntries(columns) };
}
