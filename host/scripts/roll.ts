import type { ColumnArray } from "../kernel/schema.ts";
import { idsOf, type KernelPack } from "../pack/compiled.ts";
import type { EntityId, PlayerId } from "../simulation/commands.ts";
import { RowFinder } from "../simulation/row-finder.ts";
import type { EntityView, Snapshot } from "../simulation/snapshot.ts";

const COLUMNS = ["id", "type", "placement", "player"] as const;

export type Entry = Pick<EntityView, "type" | "authoredId"> & { readonly player: PlayerId };

/** Who each entity was before a tick, which may remove or change it. It copies only the columns that say so. */
export class Roll {
  private readonly finder = new RowFinder();
  private columns: ColumnArray[] = [];

  constructor(private readonly pack: KernelPack) {}

  /** Forgets the last roll, and takes this one into the same memory. */
  take(state: Snapshot): void {
    const layouts = state.columnsOf("entities");
    this.columns = COLUMNS.map((name, index) => {
      const { array, rowBytes } = layouts.find((column) => column.name === name)!;
      const values = state.column("entities", name);
      const memory = this.columns.at(index)?.buffer ?? new ArrayBuffer(this.pack.capacities.entities * rowBytes);
      const copy = new array(memory, 0, values.length);
      copy.set(values);
      return copy;
    });
  }

  entity(id: EntityId): Entry | undefined {
    const row = this.finder.rowOf(this.columns[0], id);
    if (row === undefined) return undefined;
    const [, type, placement, player] = this.columns.map((column) => column[row]);
    const authoredId = idsOf(this.pack, "placements")[placement - 1] || undefined;
    return { type: idsOf(this.pack, "types")[type], authoredId, player };
  }
}
