// One entity's row of the state, in the words and units that a pack's author uses.
import type { ColumnLayout } from "../../host/kernel/layout.ts";
import { idsOf, ONE, ticksPerSecond } from "../../host/pack/compiled.ts";
import { idsOfValues } from "../../host/save/saved-state.ts";
import { ANIMATIONS, HANDLE_ROW_MASK, ORDERS, STATS, type Snapshot } from "../../host/simulation/snapshot.ts";
import { ROUTES } from "./paths.ts";

export type Reading = readonly [name: string, value: string];

const NAMED_VALUES: Readonly<Partial<Record<string, readonly string[]>>> = {
  animation: ANIMATIONS,
  order: ORDERS,
  route: ROUTES,
};
const LENGTH = /^([xyz]|(goal|waypoint|push)[XY])$/;
export const NONE = "none";

/** A column with several values in a row gives a reading for each, such as `variables.fuel`. */
export function readColumns(snapshot: Snapshot, row: number): Reading[] {
  return snapshot.columnsOf("entities").flatMap((column) => {
    const values = snapshot.column("entities", column.name);
    const parts = column.per ? idsOf(snapshot.pack, column.per) : column.name.startsWith("boost") ? STATS : [];
    return Array.from({ length: column.width }, (_, index): Reading => {
      const name = column.per || column.width > 1 ? `${column.name}.${parts[index] ?? index}` : column.name;
      return [name, describe(snapshot, column, row, values[row * column.width + index])];
    });
  });
}

function describe(snapshot: Snapshot, column: ColumnLayout, row: number, value: number): string {
  if (LENGTH.test(column.name)) return (value / ONE).toFixed(2);
  if (column.name === "facing") return `${Math.round((value / 65536) * 360)}°`;
  if (column.kind === "deadline") return describeDeadline(snapshot, row, value);
  if (column.kind === "handle" && column.name !== "handle") return describeHandle(snapshot, value);
  const names = NAMED_VALUES[column.name] ?? idsOfValues(snapshot.pack, "entities", column);
  if (names) return column.name === "placement" && names[value]?.includes("@") ? "by the map" : (names[value] ?? NONE);
  return column.kind === "optional" && value === 0 ? NONE : String(value);
}

function describeDeadline(snapshot: Snapshot, row: number, deadline: number): string {
  const clock = snapshot.column("locationStates", "clock")[snapshot.column("entities", "location")[row]];
  const seconds = (Math.abs(deadline - clock) / ticksPerSecond(snapshot.pack)).toFixed(1);
  return deadline === 0 ? NONE : deadline > clock ? `in ${seconds}s` : `${seconds}s ago`;
}

function describeHandle(snapshot: Snapshot, handle: number): string {
  const row = handle & HANDLE_ROW_MASK;
  if (handle === 0 || snapshot.column("entities", "handle")[row] !== handle) return NONE;
  const { type, id } = snapshot.entityAt(row);
  return `${type} #${id}`;
}
