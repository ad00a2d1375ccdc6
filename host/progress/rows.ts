import { packValue, type KernelPack } from "../pack/compiled.ts";
import { HANDLE_ROW_MASK } from "../simulation/snapshot.ts";
import type { Reader } from "../story/views.ts";

export type Asker = Pick<Reader, "snapshot" | "player">;

/** The rows of another table that a row lists, by its columns `firstPart` and `partCount`. */
export function partsOf(pack: KernelPack, table: string, row: number, part: string): number[] {
  const first = packValue(pack, table, `first${part[0].toUpperCase()}${part.slice(1)}`, row);
  return Array.from({ length: packValue(pack, table, `${part}Count`, row) }, (_, index) => first + index);
}

/** The player's own value in a column that has one for each row of a pack table. */
export function ownValue({ snapshot, player }: Asker, column: string, row: number): number {
  return snapshot.row("players", column, player - 1)[row] ?? 0;
}

/** The row of the type of what the player has open, or -1. */
export function openedType(reader: Reader): number {
  const { pack, snapshot } = reader;
  const handle = pack.tables.counters ? ownValue(reader, "opened", 0) : 0;
  return snapshot.idOfHandle(handle) ? snapshot.column("entities", "type")[handle & HANDLE_ROW_MASK] : -1;
}
