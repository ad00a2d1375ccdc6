// One row of the state as a record's fields, and a field as a row's values again.
import type { StateView } from "../kernel/checkpoint.ts";
import type { ColumnLayout } from "../kernel/layout.ts";
import { idsOf, type KernelPack } from "../pack/compiled.ts";
import { idsOfValues } from "../save/saved-state.ts";
import { idOfHandle } from "../simulation/snapshot.ts";
import type { Field, Fields, Scalar } from "./records.ts";

type ByIds = Readonly<Record<string, Scalar>>;

const knownIds = new WeakMap<ColumnLayout, ReturnType<typeof idsOfValues>>();

export function durableColumns(view: Pick<StateView, "tables">, table: string): ColumnLayout[] {
  return view.tables.find(({ name }) => name === table)?.columns.filter(({ durable }) => durable) ?? [];
}

/** References to the pack become ids, and handles the ids of their entities. */
export function fieldsOf(
  pack: KernelPack,
  view: StateView,
  table: string,
  columns: readonly ColumnLayout[],
  row: number,
): Record<string, Field> {
  const fields: Record<string, Field> = {};
  for (const column of columns) {
    const [values, ids] = [view.column(table, column.name), idsFor(pack, table, column)];
    const at = (index: number): Scalar => {
      const value = values[row * column.width + index];
      return ids ? ids[value] : column.kind === "handle" ? idOfHandle(view, value) : value;
    };
    if (column.width === 0) continue;
    if (column.per)
      fields[column.name] = Object.fromEntries(idsOf(pack, column.per).map((id, index) => [id, at(index)]));
    else {
      const all = Array.from({ length: column.width }, (_, index) => at(index));
      if (all.some(Boolean)) fields[column.name] = column.width === 1 ? all[0] : all;
    }
  }
  return fields;
}

/** What a row of a column gets from a field. Whatever is missing, or no longer fits, is what `usual` gives. */
export function valuesOf(
  pack: KernelPack,
  table: string,
  column: ColumnLayout,
  field: Field | undefined,
  usual: (index: number) => number,
): number[] {
  const [ids, keys] = [idsFor(pack, table, column), idsOf(pack, column.per)];
  return Array.from({ length: column.width }, (_, index) => {
    const given = column.per ? entryOf(field, keys[index]) : Array.isArray(field) ? (field[index] as Scalar) : field;
    const value = ids ? ids.indexOf(given as string) : given;
    const fits = typeof value === "number" && Number.isInteger(value) && value >= column.least && value <= column.most;
    return fits ? value : usual(index);
  });
}

export function isByIds(field: Field | undefined): field is ByIds {
  return typeof field === "object" && field !== null && !Array.isArray(field);
}

export function entryOf(field: Field | undefined, id: string): Scalar | undefined {
  return isByIds(field) && Object.hasOwn(field, id) ? field[id] : undefined;
}

/** New fields, with the older values for ids that the pack no longer has, such as a disabled mod's items. */
export function keeping(older: Fields | undefined, fields: Fields): Fields {
  const kept = Object.entries(older ?? {}).flatMap(([name, old]): [string, Field][] => {
    const now = fields[name];
    return isByIds(old) ? [[name, { ...old, ...(isByIds(now) ? now : {}) }]] : [];
  });
  return kept.length === 0 ? fields : { ...fields, ...Object.fromEntries(kept) };
}

function idsFor(pack: KernelPack, table: string, column: ColumnLayout): ReturnType<typeof idsOfValues> {
  if (!knownIds.has(column)) knownIds.set(column, idsOfValues(pack, table, column));
  return knownIds.get(column);
}
