// What passes between the page and a replay's worker. It is all data: the carried kernel stays in the worker.
import { StateView } from "../../host/kernel/checkpoint.ts";
import type { ColumnLayout, TableLayout } from "../../host/kernel/layout.ts";
import type { ColumnArray } from "../../host/kernel/schema.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { GameEvent } from "../../host/simulation/events.ts";

const ARRAYS = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array];

/** A layout without its constructors, which cannot be cloned. */
export type PlainTable = Omit<TableLayout, "columns"> & {
  readonly columns: readonly (Omit<ColumnLayout, "array"> & { readonly array: number })[];
};

export interface Contents {
  readonly length: number;
  /** The positions at which a save or a pack was loaded. */
  readonly loads: readonly number[];
  readonly cutShort: boolean;
}

export interface View {
  readonly position: number;
  readonly hash: string;
  /** What a recent tick cost. */
  readonly tickMs: number;
  readonly checkpoint: Uint8Array;
  readonly events: readonly GameEvent[];
  /** Present when the pack is not that of the view before. */
  readonly setting?: { readonly pack: CompiledPack; readonly tables: readonly PlainTable[] };
}

export interface Calls {
  open(bytes: Uint8Array): Promise<Contents>;
  /** Seeks silently to `from`, and plays on to `to`. */
  view(from: number, to: number): View;
  save(position: number): { save: Uint8Array; pack: Uint8Array };
}

export interface Call<Name extends keyof Calls = keyof Calls> {
  readonly name: Name;
  readonly given: Parameters<Calls[Name]>;
}

/** "working" shows that the worker is not stuck. */
export type Answer = "working" | { readonly result: unknown } | { readonly fault: string };

export function plainTables(tables: readonly TableLayout[]): PlainTable[] {
  const numberOf = ({ array }: ColumnLayout): number => ARRAYS.findIndex((known) => known === (array as unknown));
  return tables.map((table) => ({
    ...table,
    columns: table.columns.map((column) => ({ ...column, array: numberOf(column) })),
  }));
}

export function revivedTables(tables: readonly PlainTable[]): TableLayout[] {
  return tables.map((table) => ({
    ...table,
    columns: table.columns.map((column) => ({ ...column, array: ARRAYS[column.array] })),
  }));
}

/** Reads another kernel's state. A column that it lacks is all zeros. */
export class LenientView extends StateView {
  private zeros = new Int32Array(0);

  override column(table: string, name: string): ColumnArray {
    const column = super.column(table, name);
    if (column.length > 0) return column;
    const rows = this.rows(table);
    if (this.zeros.length < rows) this.zeros = new Int32Array(rows);
    return this.zeros.subarray(0, rows);
  }
}
