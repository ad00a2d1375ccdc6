import { idsOf } from "../pack/compiled.ts";
import type { EntityId, PlayerId } from "../simulation/commands.ts";
import type { EntityView, Snapshot } from "../simulation/snapshot.ts";

const COLUMNS = ["id", "type", "placement", "player"] as const;

export type Entry = Pick<EntityView, "type" | "authoredId"> & { readonly player: PlayerId };

/** Who each entity was before a tick, which may remove or change it. It copies only the columns that say so. */
export class Roll {
  private readonly before: Snapshot;

  constructor(state: Snapshot) {
    const columns = COLUMNS.map((name) => [name, (state.column("entities", name) as Int32Array).slice()] as const);
    this.before = state.patched(state.revision, { entities: Object.fromEntries(columns) });
  }

  entity(id: EntityId): Entry | undefined {
    const { before } = this;
    const row = before.rowOf(id);
    if (row === undefined) return undefined;
    const [, type, placement, player] = COLUMNS.map((name) => before.column("entities", name)[row]);
    const authoredId = idsOf(before.pack, "placements")[placement - 1] || undefined;
    return { type: idsOf(before.pack, "types")[type], authoredId, player };
  }
}
