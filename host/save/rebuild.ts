// Turns a saved state back into a checkpoint for this kernel and pack.
import { checkpointBytes, StateView } from "../kernel/checkpoint.ts";
import type { ColumnLayout, TableLayout } from "../kernel/layout.ts";
import { idsOf, packValue, type KernelPack } from "../pack/compiled.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { SaveError } from "./save-file.ts";
import { idsOfValues, savedRows, savedValues, type SavedState } from "./saved-state.ts";
import { NEW, type Survivors } from "./survivors.ts";

export interface Rebuilt {
  readonly checkpoint: Uint8Array;
  readonly view: StateView;
}

/** What the save lacks gets the pack's default, and so does any column that `takes` turns down. */
export function rebuild(
  { tables, pack }: Simulation,
  state: SavedState,
  survivors: Survivors,
  takes: (column: ColumnLayout) => boolean,
): Rebuilt {
  const counts = tables.map(({ name, section, capacity }) => {
    const rows = survivors[name]?.length ?? 0;
    if (rows > capacity || (section === "fixed" && rows < capacity))
      throw new SaveError(`it is damaged: it has ${rows} rows of ${name}, and the pack allows ${capacity}`);
    return rows;
  });
  const checkpoint = new Uint8Array(checkpointBytes(tables, counts));
  new Int32Array(checkpoint.buffer).set(counts);
  const view = new StateView(tables, checkpoint);
  for (const table of tables) {
    for (const column of table.columns.filter(takes))
      fillColumn({ pack, state, view, table, column }, survivors[table.name] ?? []);
  }
  return { checkpoint, view };
}

interface Filling {
  readonly pack: KernelPack;
  readonly state: SavedState;
  readonly view: StateView;
  readonly table: TableLayout;
  readonly column: ColumnLayout;
}

function fillColumn(filling: Filling, sources: readonly number[]): void {
  const { pack, state, view, table, column } = filling;
  const values = view.column(table.name, column.name);
  const ids = idsOfValues(pack, table.name, column);
  const numbers = ids && new Map<unknown, number>(ids.map((id, number) => [id, number]));
  for (let index = 0; index < column.width; index++) {
    const saved = savedValues(state, table.name, column.name, column.per ? idsOf(pack, column.per)[index] : undefined);
    const [width, offset] = column.per ? [1, 0] : [(saved?.length ?? 0) / savedRows(state, table.name), index];
    sources.forEach((source, row) => {
      const at = row * column.width + index;
      const given = source === NEW || offset >= width ? undefined : saved?.[source * width + offset];
      const value = given === undefined ? defaultOf(filling, row, index) : numbers ? (numbers.get(given) ?? 0) : given;
      values[at] = typeof value === "number" ? value : 0;
      if (values[at] !== value)
        throw new SaveError(`it is damaged: row ${source} of ${table.name}.${column.name} does not fit`);
    });
  }
}

/** An entity's type is filled in before its variables are. */
function defaultOf({ pack, view, column }: Filling, row: number, index: number): number {
  if (column.per !== "entityVariables") return column.per ? packValue(pack, column.per, "initial", index) : 0;
  return packValue(pack, "types", "variables", view.column("entities", "type")[row] * column.width + index);
}
