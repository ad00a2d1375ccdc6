// The durable pools whose rows belong to entities, such as joints and the contents of containers.
import type { TableLayout } from "../kernel/layout.ts";
import { idsOf, packValue, type Capacities, type KernelPack } from "../pack/compiled.ts";
import { idsOfValues, savedRows, savedValues, type SavedState } from "./saved-state.ts";
import type { Losses } from "./survivors.ts";

/** A pool whose entities must all have a value in this column of a pack table that has a row for each type. */
const NEEDS: Readonly<Partial<Record<string, { table: string; column: string; lack: string }>>> = {
  joints: { table: "rigids", column: "shape", lack: "is no longer rigid" },
};

/** The first column of each is the handle of the entity that a row belongs to. */
export function attachedPools(tables: readonly TableLayout[]): TableLayout[] {
  return tables.filter(
    ({ section, name, columns: [first] }) =>
      section === "pool" && name !== "entities" && first.kind === "handle" && first.durable,
  );
}

/** The saved rows that still have all that they name. `entities` are the saved rows of those that survive. */
export function survivingAttachments(
  state: SavedState,
  pack: KernelPack,
  pool: TableLayout,
  entities: readonly number[],
  losses: Losses,
): number[] {
  const [handles, types] = ["handle", "type"].map((column) => savedValues(state, "entities", column) ?? []);
  const typesByHandle = new Map(entities.map((row) => [handles[row], String(types[row])]));
  const columns = pool.columns.filter(({ durable, width, per }) => durable && width === 1 && !per);
  const saved = columns.map((column) => ({
    column,
    values: savedValues(state, pool.name, column.name) ?? [],
    ids: idsOfValues(pack, pool.name, column),
  }));
  const lose = (why: string): false => losses.add(`one of the ${pool.name} was removed, because ${why}`);
  const isWhole = (row: number): boolean =>
    saved.every(({ column, values: { [row]: value }, ids }) => {
      if (!value) return true;
      if (ids) return ids.includes(value as string) || lose(`"${value}" no longer exists`);
      if (column.kind !== "handle") return true;
      const type = typesByHandle.get(value);
      const fault = type === undefined ? "its entity is gone" : lackOf(pack, pool.name, type);
      return fault === undefined || lose(fault);
    });
  const capacity = pack.capacities[pool.name as keyof Capacities] ?? 0;
  return Array.from({ length: savedRows(state, pool.name) }, (_, row) => row)
    .filter((row) => saved[0].values[row] && isWhole(row))
    .filter((_, place) => place < capacity || lose("there is no room for it"));
}

function lackOf(pack: KernelPack, pool: string, type: string): string | undefined {
  const need = NEEDS[pool];
  if (!need || packValue(pack, need.table, need.column, idsOf(pack, "types").indexOf(type))) return undefined;
  return `a "${type}" ${need.lack}`;
}
