import { atLeast } from "../int-list.ts";
import { Access, readLane } from "../sheets.ts";
import { NONE } from "../world/grid.ts";
import type { Shared, World } from "../world/world.ts";
import type { Turn } from "./feed.ts";

/** What a client has been told of a table, apart from motion. Every change that it may see is sent, and exactly. */
export class Facts {
  /** For each row, the access that it was last sent with. */
  access: Int32Array = new Int32Array(0);
  /** For each row, whether it names an entity. Such a row can change for a viewer while it stays as it is. */
  linked: Int32Array = new Int32Array(0);
  /** Row by row, the entity's row plus one that was sent for each handle. */
  private links: Int32Array = new Int32Array(0);
  private readonly handleLanes: readonly number[];

  constructor(
    private readonly world: World,
    private readonly shared: Shared,
    private readonly turn: Turn,
  ) {
    this.handleLanes = shared.sheet.lanes.flatMap(({ isHandle }, number) => (isHandle ? [number] : []));
  }

  /** Makes room for so many rows. */
  reserve(rows: number): void {
    this.access = atLeast(this.access, rows);
    this.linked = atLeast(this.linked, rows);
    this.links = atLeast(this.links, rows * this.handleLanes.length);
  }

  clear(row: number): void {
    const count = this.handleLanes.length;
    this.shared.patch.clear(row);
    this.access[row] = this.linked[row] = Access.none;
    for (let index = 0; index < count; index++) this.links[row * count + index] = 0;
  }

  /** Brings a client's row up to the server's slot. */
  send(slot: number, row: number, access: number): void {
    const before = this.access[row];
    const { changes } = this.shared;
    const alteredAt = access === Access.seen ? changes.openlyAlteredAt : changes.alteredAt;
    const differs = access !== before || alteredAt[slot] > this.turn.since;
    this.access[row] = access;
    if (differs) this.sendValues(slot, row, before, access);
    if (differs || (this.turn.castChanged && this.linked[row] !== 0)) this.sendHandles(slot, row, access);
  }

  private sendValues(slot: number, row: number, before: number, access: number): void {
    const { sheet, changes, patch } = this.shared;
    const { lanes } = sheet;
    const first = slot * lanes.length;
    const settledAt = access === before ? this.turn.since : 0;
    for (let number = sheet.motionLanes; number < lanes.length; number++) {
      // A lane that has never changed is zero. Most are, and each that is read costs a trip to memory.
      if (changes.laneChangedAt[first + number] <= settledAt) continue;
      const lane = lanes[number];
      const had = (before & lane.needs) !== 0;
      const has = (access & lane.needs) !== 0;
      if (lane.isHandle || (!had && !has)) continue;
      const value = has ? readLane(this.world.words, lane, slot) : 0;
      const isNews = had ? !has || changes.laneChangedAt[first + number] > this.turn.since : value !== 0;
      if (isNews) patch.set(number, row, value);
    }
  }

  private sendHandles(slot: number, row: number, access: number): void {
    const { world, handleLanes, links } = this;
    const { sheet, changes } = this.shared;
    this.linked[row] = 0;
    for (let index = 0; index < handleLanes.length; index++) {
      const lane = sheet.lanes[handleLanes[index]];
      const isSet = changes.laneChangedAt[slot * sheet.lanes.length + handleLanes[index]] !== 0;
      const handle = isSet && access & lane.needs ? readLane(world.words, lane, slot) : 0;
      const target = handle === 0 ? NONE : world.rowOfHandle(handle);
      const at = row * handleLanes.length + index;
      const isNewcomer = target !== NONE && this.turn.enteredAt[target] > this.turn.since;
      if (links[at] !== target + 1 || isNewcomer) this.shared.patch.set(handleLanes[index], row, target + 1);
      links[at] = target + 1;
      if (handle !== 0) this.linked[row] = 1;
    }
  }
}
