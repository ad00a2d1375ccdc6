// The state as plain JSON that does not depend on the order of anything in the pack: every column by name, with
// references to the pack written as ids. A row's place in its table is its slot, and handles are kept as they are.
import type { ColumnLayout } from "../kernel/layout.ts";
import { idsOf, packValue, ticksPerSecond, type KernelPack } from "../pack/compiled.ts";
import type { Simulation } from "../simulation/simulation.ts";

/** A reference is an id, or null for none. */
export type SavedValues = readonly (number | string | null)[];

export interface SavedTable {
  readonly rows: number;
  /** A column that has a value for each of the pack's variables, timers or actions is split up by their ids. */
  readonly columns: Readonly<Record<string, SavedValues | Readonly<Record<string, SavedValues>>>>;
}

export interface SavedState {
  readonly ticksPerSecond: number;
  /** In the order of the rows of `locationStates`. */
  readonly locations: readonly string[];
  /** All that the pack had, so that one which is new can be told from one whose entity has gone. */
  readonly placements: readonly string[];
  readonly tables: Readonly<Record<string, SavedTable>>;
}

/** The id of each row of a pack table, as a save writes it. Every one is different. */
export function stableIds(pack: KernelPack, table: string): readonly string[] {
  const ids = idsOf(pack, table);
  const locationOf = (row: number): string => idsOf(pack, "locations")[packValue(pack, table, "location", row)];
  if (table === "grounds") return ids.map((mode, row) => `${locationOf(row)}/${mode}`);
  if (table !== "placements") return ids;
  // What a map's legend places has no id of its own, and is known by what and where it is.
  return Array.from({ length: pack.tables.placements?.rows ?? 0 }, (_, row) => {
    const [type, x, y] = ["type", "x", "y"].map((column) => packValue(pack, table, column, row));
    return ids[row] || `${idsOf(pack, "types")[type]}@${locationOf(row)}:${x},${y}`;
  });
}

/** The ids that a column's values stand for, from zero up, or nothing if they are just numbers. */
export function idsOfValues(
  pack: KernelPack,
  table: string,
  column: ColumnLayout,
): readonly (string | null)[] | undefined {
  if (table === "locationStates" && column.name === "mode") {
    return idsOf(pack, "grounds").slice(0, packValue(pack, "locations", "modeCount", 0));
  }
  if (column.refers === "" || column.refers in pack.capacities) return undefined;
  return column.kind === "optional" ? [null, ...stableIds(pack, column.refers)] : stableIds(pack, column.refers);
}

export function describeState(simulation: Simulation): SavedState {
  const { pack } = simulation;
  const view = simulation.view(simulation.checkpoint());
  const tables = simulation.tables.map(({ name: table, columns }): [string, SavedTable] => {
    const rows = view.rows(table);
    const saved = columns.map((column) => {
      const [values, ids] = [view.column(table, column.name), idsOfValues(pack, table, column)];
      if (!column.per)
        return [column.name, ids ? Array.from(values, (value) => ids[value]) : Array.from(values)] as const;
      const part = (index: number): SavedValues =>
        Array.from({ length: rows }, (_, row) => values[row * column.width + index]).map((value) =>
          ids ? ids[value] : value,
        );
      return [column.name, Object.fromEntries(idsOf(pack, column.per).map((id, index) => [id, part(index)]))] as const;
    });
    return [table, { rows, columns: Object.fromEntries<SavedTable["columns"][string]>(saved) }];
  });
  return {
    ticksPerSecond: ticksPerSecond(pack),
    locations: idsOf(pack, "locations"),
    placements: stableIds(pack, "placements"),
    tables: Object.fromEntries(tables),
  };
}

/** A saved column, or its part for one id. It is nothing if the save lacks it. */
export function savedValues(state: SavedState, table: string, column: string, id?: string): SavedValues | undefined {
  const own = <Value>(from: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined =>
    from && Object.hasOwn(from, key) ? from[key] : undefined;
  const whole = own(own(state.tables, table)?.columns, column);
  if (Array.isArray(whole)) return id === undefined ? (whole as SavedValues) : undefined;
  return id === undefined ? undefined : own(whole as Readonly<Record<string, SavedValues>> | undefined, id);
}

export function savedRows(state: SavedState, table: string): number {
  return Object.hasOwn(state.tables, table) ? state.tables[table].rows : 0;
}
