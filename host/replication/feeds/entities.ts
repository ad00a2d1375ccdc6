import { atLeast, IntList } from "../int-list.ts";
import { Access } from "../sheets.ts";
import { NONE } from "../world/grid.ts";
import type { Shared, World } from "../world/world.ts";
import { Facts } from "./facts.ts";
import { RowMap, type Feed, type Turn } from "./feed.ts";
import { Positions, type Traffic } from "./positions.ts";

/** Decides which entities a viewer sees, and keeps its client's rows of them up to date. */
export class EntityFeed implements Feed {
  readonly rows = new RowMap();
  /** The slots of the entities in view, by id. Those that left in this turn are `NONE` until it ends. */
  readonly slotsById = new Map<number, number>();
  private ids: Int32Array = new Int32Array(0);
  private readonly departed = new IntList();
  private readonly facts: Facts;
  private readonly positions: Positions;

  constructor(
    private readonly world: World,
    private readonly shared: Shared,
    private readonly turn: Turn,
    traffic: Traffic,
  ) {
    this.facts = new Facts(world, shared, turn);
    this.positions = new Positions(world, shared, turn, this.rows, traffic);
  }

  /** It leaves `World.rowOfSlot` filled in for the other feeds, until `endTurn`. */
  write(): void {
    this.turn.castChanged = false;
    this.dismiss();
    this.admit();
    this.sendRows();
    this.shared.patch.flush(this.world.writer);
    this.positions.write();
  }

  endTurn(): void {
    const { rows, departed, slotsById } = this;
    const { rowOfSlot } = this.world;
    for (let row = 0; row < rows.count; row++) if (rows.slots[row] !== NONE) rowOfSlot[rows.slots[row]] = NONE;
    for (let index = 0; index < departed.length; index++) {
      if (slotsById.get(departed.items[index]) === NONE) slotsById.delete(departed.items[index]);
    }
    departed.length = 0;
  }

  private dismiss(): void {
    const { rows } = this;
    const { since, lookChanged } = this.turn;
    const { changedAt } = this.shared.changes;
    for (let row = 0; row < rows.count; row++) {
      const slot = rows.slots[row];
      if (slot === NONE) continue;
      if ((!lookChanged && changedAt[slot] <= since) || this.stays(slot, row)) this.world.rowOfSlot[slot] = row;
      else this.leave(row);
    }
  }

  private stays(slot: number, row: number): boolean {
    const { population, sight, viewpoints } = this.world;
    if (population.id[slot] !== this.ids[row]) return false;
    const square = population.bySquare.listOf[slot];
    const distance = sight.distanceTo(square, population.x[slot], population.y[slot], sight.exit);
    return distance <= sight.exit || viewpoints.landmarks.includes(slot);
  }

  private admit(): void {
    const { population, sight, viewpoints, rowOfSlot } = this.world;
    const { since, lookChanged } = this.turn;
    const { head, next } = population.bySquare;
    for (let index = 0; index < sight.squares.length; index++) {
      const square = sight.squares.items[index];
      if (!lookChanged && population.stirredAt[square] <= since) continue;
      for (let slot = head[square]; slot !== NONE; slot = next[slot]) {
        if (rowOfSlot[slot] !== NONE) continue;
        const distance = sight.distanceTo(square, population.x[slot], population.y[slot], sight.radius);
        if (distance <= sight.radius) this.enter(slot);
      }
    }
    for (let index = 0; index < viewpoints.landmarks.length; index++) {
      if (rowOfSlot[viewpoints.landmarks.items[index]] === NONE) this.enter(viewpoints.landmarks.items[index]);
    }
  }

  private enter(slot: number): void {
    const { turn, world, rows } = this;
    const row = rows.take(slot);
    this.ids = atLeast(this.ids, rows.count);
    turn.enteredAt = atLeast(turn.enteredAt, rows.count);
    this.facts.reserve(rows.count);
    this.positions.reserve(rows.count);
    this.ids[row] = world.population.id[slot];
    this.slotsById.set(this.ids[row], slot);
    world.rowOfSlot[slot] = row;
    turn.enteredAt[row] = world.round;
    turn.castChanged = true;
  }

  private leave(row: number): void {
    this.facts.clear(row);
    this.positions.clear(row);
    this.rows.release(row);
    this.slotsById.set(this.ids[row], NONE);
    this.departed.push(this.ids[row]);
    this.turn.castChanged = true;
  }

  private sendRows(): void {
    const { slots, count } = this.rows;
    const { since, enteredAt, castChanged } = this.turn;
    const { changedAt } = this.shared.changes;
    const { unpinned } = this.positions;
    const { linked } = this.facts;
    for (let row = 0; row < count; row++) {
      const slot = slots[row];
      if (slot === NONE) continue;
      const isDue = changedAt[slot] > since || unpinned[row] !== 0 || enteredAt[row] > since;
      if (isDue || (castChanged && linked[row] !== 0)) this.sendRow(slot, row);
    }
  }

  private sendRow(slot: number, row: number): void {
    const { population, viewpoints } = this.world;
    const { player, since, enteredAt } = this.turn;
    const isOwn = player !== 0 && population.player[slot] === player;
    const isPlaced = slot === viewpoints.body || enteredAt[row] > since || population.jumpedAt[slot] > since;
    if (isPlaced) this.positions.place(slot, row);
    else this.positions.follow(slot, row);
    this.facts.send(slot, row, isOwn ? Access.seen | Access.own : Access.seen);
  }
}
