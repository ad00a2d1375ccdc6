import { addBit, bitOf, removeBit } from "../bit-set.ts";
import { atLeast, IntList } from "../int-list.ts";
import { Access } from "../sheets.ts";
import { NONE } from "../world/grid.ts";
import { Card } from "../world/population.ts";
import type { Shared, World } from "../world/world.ts";
import { Facts } from "./facts.ts";
import { RowMap, type Feed, type Turn } from "./feed.ts";
import { Positions, type Traffic } from "./positions.ts";

/** What `measure` needs of a card: its id, square, x and y, which are gathered in that order. */
const GATHERED_WORDS = 4;

const [newcomers, picked, gathered] = [new IntList(), new IntList(), new IntList()];

/** Decides which entities a viewer sees, and keeps its client's rows of them up to date. */
export class EntityFeed implements Feed {
  readonly rows = new RowMap();
  /** The rows of the entities in view, by id. Those that left in this turn are `NONE` until it ends. */
  readonly rowsById = new Map<number, number>();
  private ids: Int32Array = new Int32Array(0);
  /** For each row, how much further the eyes can move before a still entity needs measuring again. */
  private slack: Int32Array = new Int32Array(0);
  /** For each row, whether it has changed or is new in this turn. */
  private due: Int32Array = new Int32Array(0);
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

  /** It leaves `World.inView` and `World.rowsById` filled in for the other feeds. */
  write(): void {
    this.turn.castChanged = false;
    this.world.inView.fill(0);
    this.world.rowsById = this.rowsById;
    this.dismiss();
    this.admit();
    this.sendRows();
    this.shared.patch.flush(this.world.writer);
    this.positions.write();
  }

  endTurn(): void {
    const { departed, rowsById } = this;
    for (let index = 0; index < departed.length; index++) {
      if (rowsById.get(departed.items[index]) === NONE) rowsById.delete(departed.items[index]);
    }
    departed.length = 0;
  }

  /**
   * Most rows are still and well inside the view, in no pattern that a processor could predict. So one pass with no
   * branch picks out the others, and a second measures those.
   */
  private dismiss(): void {
    const { slack, due } = this;
    const { slots, count } = this.rows;
    const { inView, round } = this.world;
    const { since, drift } = this.turn;
    const { changedAt, changedSet } = this.shared.changes;
    const isOutOfStep = since !== round - 1;
    const doubtful = picked.resize(count);
    let found = 0;
    for (let row = 0; row < count; row++) {
      const slot = slots[row];
      if (slot === NONE) continue;
      const changed = isOutOfStep ? (since - changedAt[slot]) >>> 31 : bitOf(changedSet, slot);
      const left = (slack[row] - drift) | 0;
      due[row] = changed;
      slack[row] = left;
      addBit(inView, slot);
      doubtful[found] = row;
      found += changed | (left >>> 31);
    }
    this.measure(doubtful, found);
  }

  /** Lets go of those among these rows that are out of view, or are another entity by now. */
  private measure(rows: Int32Array, count: number): void {
    const { slack, due, ids } = this;
    const { slots } = this.rows;
    const { population, sight, viewpoints, inView } = this.world;
    const { cards, cardWords } = population;
    const words = gathered.resize(count * GATHERED_WORDS);
    // With no branch between them, these reads from far apart overlap.
    for (let index = 0, at = 0; index < count; index++) {
      const card = slots[rows[index]] * cardWords;
      words[at++] = cards[card + Card.id];
      words[at++] = cards[card + Card.square];
      words[at++] = cards[card + Card.x];
      words[at++] = cards[card + Card.y];
    }
    for (let index = 0, at = 0; index < count; index++, at += GATHERED_WORDS) {
      const row = rows[index];
      const left = sight.slackAt(words[at + 1], words[at + 2], words[at + 3]);
      slack[row] = due[row] ? 0 : Math.max(0, left);
      if (words[at] === ids[row] && (left >= 0 || viewpoints.landmarks.includes(slots[row]))) continue;
      removeBit(inView, slots[row]);
      this.leave(row);
    }
  }

  private admit(): void {
    const { population, sight, viewpoints, inView } = this.world;
    const { since, drift } = this.turn;
    for (let index = 0; index < sight.squares.length; index++) {
      const square = sight.squares.items[index];
      if (drift === 0 && population.stirredAt[square] <= since) continue;
      if (population.joinedAt[square] <= since && sight.covered(square, drift)) continue;
      sight.findNewcomers(square, population.bySquare, inView, newcomers);
    }
    for (let index = 0; index < newcomers.length; index++) this.enter(newcomers.items[index]);
    newcomers.length = 0;
    for (let index = 0; index < viewpoints.landmarks.length; index++) {
      if (!bitOf(inView, viewpoints.landmarks.items[index])) this.enter(viewpoints.landmarks.items[index]);
    }
  }

  private enter(slot: number): void {
    const { turn, world, rows } = this;
    const row = rows.take(slot);
    if (row >= this.ids.length) this.grow();
    this.slack[row] = 0;
    this.due[row] = 1;
    this.ids[row] = world.population.idOf(slot);
    this.rowsById.set(this.ids[row], row);
    addBit(world.inView, slot);
    turn.enteredAt[row] = world.round;
    turn.castChanged = true;
  }

  private grow(): void {
    this.ids = atLeast(this.ids, this.rows.count);
    const { length } = this.ids;
    this.slack = atLeast(this.slack, length);
    this.due = atLeast(this.due, length);
    this.turn.enteredAt = atLeast(this.turn.enteredAt, length);
    this.facts.reserve(length);
    this.positions.reserve(length);
  }

  private leave(row: number): void {
    this.facts.clear(row);
    this.positions.clear(row);
    this.rows.release(row);
    this.rowsById.set(this.ids[row], NONE);
    this.departed.push(this.ids[row]);
    this.turn.castChanged = true;
  }

  private sendRows(): void {
    const { slots, count } = this.rows;
    const { due } = this;
    const { unpinned } = this.positions;
    const { linked } = this.facts;
    const relinks = Number(this.turn.castChanged);
    const rows = picked.resize(count);
    let found = 0;
    // As in `dismiss`. Each flag is one or zero, and so is the last term, which is one for a row in use.
    for (let row = 0; row < count; row++) {
      rows[found] = row;
      found += (due[row] | unpinned[row] | (relinks & linked[row])) & (~slots[row] >>> 31);
    }
    for (let index = 0; index < found; index++) this.sendRow(slots[rows[index]], rows[index]);
  }

  private sendRow(slot: number, row: number): void {
    const { population, viewpoints } = this.world;
    const { cards } = population;
    const { player, since, enteredAt } = this.turn;
    const card = slot * population.cardWords;
    const isNew = enteredAt[row] > since;
    if (isNew || slot === viewpoints.body || cards[card + Card.jumpedAt] > since) this.positions.place(card, row);
    else this.positions.follow(card, row);
    if (!isNew && cards[card + Card.alteredAt] <= since && this.facts.linked[row] === 0) return;
    const isOwn = player !== 0 && cards[card + Card.player] === player;
    this.facts.send(slot, row, isOwn ? Access.seen | Access.own : Access.seen);
  }
}
