import { MAX_ORDERED_ENTITIES, type EntityId, type PlayerId } from "../../host/simulation/commands.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { DEATH } from "../crowd/motion.ts";

/** Control groups, by their digit. */
export type Groups = Readonly<Record<string, readonly EntityId[]>>;

/** What a player has selected. It is local state: never sent, never hashed. */
export class Selection {
  constructor(
    /** No more than one command can name. */
    public ids: readonly EntityId[] = [],
    public groups: Groups = {},
  ) {}

  set(ids: readonly EntityId[]): void {
    this.ids = [...new Set(ids)].slice(0, MAX_ORDERED_ENTITIES);
  }

  add(ids: readonly EntityId[]): void {
    this.set([...this.ids, ...ids]);
  }

  toggle(id: EntityId): void {
    this.set(this.ids.includes(id) ? this.ids.filter((other) => other !== id) : [...this.ids, id]);
  }

  keepAs(digit: string): void {
    this.groups = { ...this.groups, [digit]: this.ids };
  }

  /** Drops what is dead, gone, another's or elsewhere. A group keeps its members, who may yet come back. */
  prune(snapshot: Snapshot, player: PlayerId): void {
    const left = commandable(snapshot, player, this.ids);
    if (left.length < this.ids.length) this.ids = left;
  }
}

/** Those that the player can give orders to just now. */
export function commandable(snapshot: Snapshot, player: PlayerId, ids: readonly EntityId[]): EntityId[] {
  const [players, animations, locations] = ["player", "animation", "location"].map((name) =>
    snapshot.column("entities", name),
  );
  const here = snapshot.column("players", "location")[player - 1];
  return ids.filter((id) => {
    const row = snapshot.rowOf(id);
    return row !== undefined && players[row] === player && animations[row] !== DEATH && locations[row] === here;
  });
}
