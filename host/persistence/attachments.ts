// The rows of a pool such as joints are stored with the id of the entity that they belong to: `POOL/ID` has them all.
import type { StateView } from "../kernel/checkpoint.ts";
import type { TableLayout } from "../kernel/layout.ts";
import type { KernelPack } from "../pack/compiled.ts";
import { idsOfValues } from "../save/saved-state.ts";
import type { EntityId } from "../simulation/commands.ts";
import { idOfHandle } from "../simulation/snapshot.ts";
import type { Fields, World, WorldRecord } from "./records.ts";

export interface Attached {
  readonly key: string;
  readonly holder: EntityId;
  readonly loaded: readonly Fields[];
  /** They name an entity that is shelved, or what the pack lacks, and stay in the record until that is back. */
  readonly shelved: readonly Fields[];
}

type Entities = Readonly<Record<"loaded" | "shelved", readonly WorldRecord[]>>;

/** A pool's records, but for those of shelved entities. A row that names an entity which is gone is in neither list. */
export function sortAttachments(pack: KernelPack, world: World, pool: TableLayout, entities: Entities): Attached[] {
  const [loaded, shelved] = [entities.loaded, entities.shelved].map(
    (records) => new Set<unknown>(records.map(({ fields }) => fields.id)),
  );
  const handles = pool.columns.filter(({ kind }) => kind === "handle");
  const references = pool.columns.flatMap((column) => {
    const ids = column.width === 1 && !column.per ? idsOfValues(pack, pool.name, column) : undefined;
    return ids ? [{ name: column.name, ids: new Set<unknown>(ids) }] : [];
  });
  const named = (row: Fields): unknown[] => handles.map(({ name }) => row[name]).filter(Boolean);
  const loads = (row: Fields): boolean =>
    named(row).every((id) => loaded.has(id)) && references.every(({ name, ids }) => !row[name] || ids.has(row[name]));
  return world.records.flatMap(({ key, fields }) => {
    const holder = Number(key.slice(pool.name.length + 1));
    if (!key.startsWith(`${pool.name}/`) || shelved.has(holder)) return [];
    const rows = (fields.rows as readonly Fields[]).filter((row) =>
      named(row).every((id) => loaded.has(id) || shelved.has(id)),
    );
    return [{ key, holder, loaded: rows.filter(loads), shelved: rows.filter((row) => !loads(row)) }];
  });
}

/** Zero for a row that is free. */
export function holderAt(view: StateView, pool: TableLayout, row: number): EntityId {
  return idOfHandle(view, view.column(pool.name, pool.columns[0].name)[row] ?? 0);
}

export function rowsByHolder(view: StateView, pool: TableLayout): Map<EntityId, number[]> {
  const groups = new Map<EntityId, number[]>();
  for (let row = 0; row < view.rows(pool.name); row++) {
    const holder = holderAt(view, pool, row);
    if (holder !== 0 && !groups.get(holder)?.push(row)) groups.set(holder, [row]);
  }
  return groups;
}
