// Any other pool, such as one of joints. A row is seen while every entity that it names is, and it belongs to the
// player of the first.
import { IntList } from "../int-list.ts";
import { Access, readLane, type Lane } from "../sheets.ts";
import { HANDLE_ROW_MASK } from "../../simulation/snapshot.ts";
import { Lists, NONE } from "../world/grid.ts";
import type { Shared, World } from "../world/world.ts";
import { Facts } from "./facts.ts";
import { RowMap, type Feed, type Turn } from "./feed.ts";

/** A pool's rows by the slot of the first entity that each names. All viewers share it. */
export class Attachments {
  readonly byEntity: Lists;
  /** For each row of the pool, whether the viewer in hand has it. */
  readonly held: Uint8Array;
  private readonly handles: readonly Lane[];
  /** The access without which a row would be blank. */
  private readonly needs: number;

  constructor(
    private readonly world: World,
    readonly shared: Shared,
  ) {
    const { table, lanes } = shared.sheet;
    this.handles = lanes.filter(({ isHandle }) => isHandle);
    if (this.handles.length === 0) throw new Error(`the pool ${table.name} names no entity, so nobody could see it`);
    this.needs = lanes.reduce((all, { needs }) => all | needs, 0);
    this.byEntity = new Lists(world.pack.capacities.entities, table.capacity);
    this.held = new Uint8Array(table.capacity);
  }

  follow(): void {
    const { items, length } = this.shared.changes.changed;
    for (let index = 0; index < length; index++) {
      const handle = this.firstHandle(items[index]);
      this.byEntity.move(items[index], handle === 0 ? NONE : handle & HANDLE_ROW_MASK);
    }
  }

  /** For the viewer in hand. */
  accessTo(slot: number, player: number): number {
    const { world } = this;
    const first = world.population.slotOf(this.firstHandle(slot));
    if (first === NONE) return Access.none;
    for (const lane of this.handles) {
      const handle = readLane(world.words, lane, slot);
      if (handle !== 0 && world.rowOfHandle(handle) === NONE) return Access.none;
    }
    const isOwn = player !== 0 && world.population.player[first] === player;
    return (isOwn ? Access.seen | Access.own : Access.seen) & this.needs;
  }

  private firstHandle(slot: number): number {
    for (const lane of this.handles) {
      const handle = readLane(this.world.words, lane, slot);
      if (handle !== 0) return handle;
    }
    return 0;
  }
}

const kept = new IntList();

export class AttachmentFeed implements Feed {
  private readonly rows = new RowMap();
  private readonly facts: Facts;

  constructor(
    private readonly world: World,
    private readonly pool: Attachments,
    private readonly turn: Turn,
    private readonly entities: RowMap,
  ) {
    this.facts = new Facts(world, pool.shared, turn);
  }

  write(): void {
    const { rows, pool, facts } = this;
    this.dismiss();
    this.admit();
    facts.reserve(rows.count);
    for (let row = 0; row < rows.count; row++) {
      const slot = rows.slots[row];
      if (slot === NONE) continue;
      facts.send(slot, row, kept.items[row]);
      pool.held[slot] = 0;
    }
    pool.shared.patch.flush(this.world.writer);
  }

  private dismiss(): void {
    const { rows, pool } = this;
    const access = kept.resize(rows.count);
    for (let row = 0; row < rows.count; row++) {
      const slot = rows.slots[row];
      if (slot === NONE) continue;
      access[row] = pool.accessTo(slot, this.turn.player);
      pool.held[slot] = Number(access[row] !== Access.none);
      if (pool.held[slot]) continue;
      this.facts.clear(row);
      rows.release(row);
    }
  }

  private admit(): void {
    const { entities, pool } = this;
    const { head, next } = pool.byEntity;
    for (let entity = 0; entity < entities.count; entity++) {
      if (entities.slots[entity] === NONE) continue;
      for (let slot = head[entities.slots[entity]]; slot !== NONE; slot = next[slot]) {
        const access = pool.held[slot] ? Access.none : pool.accessTo(slot, this.turn.player);
        if (access === Access.none) continue;
        const row = this.rows.take(slot);
        kept.resize(this.rows.count)[row] = access;
      }
    }
  }
}
