// Which mod added each type and placement, for the entities that they make to record.
import type { PackTable } from "../compiled.ts";
import { labelOf, type Layer } from "../source/files.ts";
import type { Site } from "../source/site.ts";

type Tables = Readonly<Record<string, PackTable>>;

/** A definition is the mod's that added it, whichever has patched it since. `mods` has the id of each layer after the first. */
export function withOrigins(tables: Tables, root: Site, layers: readonly Layer[], mods: readonly string[]): Tables {
  if (mods.length === 0) return tables;
  const owners = new Map(
    layers.flatMap(({ prefix, files }, layer) => Array.from(files.keys(), (name) => [prefix + name, layer] as const)),
  );
  const marked = (section: "types" | "placements"): PackTable => {
    const ids = tables[section].ids ?? [];
    const mod = ids.map((id) => (id ? (owners.get(labelOf(layers, root.at(section, id).position.file)) ?? 0) : 0));
    return { ...tables[section], columns: { ...tables[section].columns, ...(mod.some(Boolean) && { mod }) } };
  };
  return {
    ...tables,
    mods: { rows: mods.length, ids: mods, columns: {} },
    types: marked("types"),
    placements: marked("placements"),
  };
}
