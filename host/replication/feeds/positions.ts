import { atLeast } from "../int-list.ts";
import { stepsBetween, type Lane, type Sheet } from "../sheets.ts";
import { fold } from "../wire/bits.ts";
import { Moves } from "../wire/motion.ts";
import { Card } from "../world/population.ts";
import type { Shared, World } from "../world/world.ts";
import { Queue } from "./budget.ts";
import type { RowMap, Turn } from "./feed.ts";

/** A second try aims this far under the budget, so that a third is rare. */
const MARGIN = 0.97;

/** The scratch that all viewers of a world use in turn. */
export class Traffic {
  readonly queue = new Queue();
  readonly runs: readonly [moving: Moves, resting: Moves];

  constructor(sheet: Sheet) {
    this.runs = [new Moves(sheet, false), new Moves(sheet, true)];
  }
}

/** Where a client believes its entities are, and the moves that put that right within the budget. */
export class Positions {
  /** For each row, whether the client has yet to be told its exact place of rest. */
  unpinned: Int32Array = new Int32Array(0);
  /** Row by row, the lanes of motion. */
  private known: Int32Array = new Int32Array(0);
  /** For each row, how many updates its move has been put off. */
  private waited: Int32Array = new Int32Array(0);
  private readonly lanes: readonly Lane[];
  private readonly cards: Int32Array;

  constructor(
    private readonly world: World,
    private readonly shared: Shared,
    private readonly turn: Turn,
    private readonly rows: RowMap,
    private readonly traffic: Traffic,
  ) {
    this.cards = world.population.cards;
    this.lanes = shared.sheet.lanes.slice(0, shared.sheet.motionLanes);
  }

  reserve(rows: number): void {
    this.unpinned = atLeast(this.unpinned, rows);
    this.waited = atLeast(this.waited, rows);
    this.known = atLeast(this.known, rows * this.lanes.length);
  }

  clear(row: number): void {
    for (let lane = 0; lane < this.lanes.length; lane++) this.known[row * this.lanes.length + lane] = 0;
  }

  /** Sends the exact place at once, outside the budget. */
  place(card: number, row: number): void {
    const { lanes, known, cards } = this;
    for (let lane = 0; lane < lanes.length; lane++) {
      const value = cards[card + Card.motion + lane];
      if (value !== known[row * lanes.length + lane]) this.shared.patch.set(lane, row, value);
      known[row * lanes.length + lane] = value;
    }
    this.unpinned[row] = this.waited[row] = 0;
  }

  /** Queues a move if the client is out by a whole step, or by anything at all once the entity rests. */
  follow(card: number, row: number): void {
    const { lanes, known, cards } = this;
    const rests = this.rests(card);
    let differences = 0;
    for (let lane = 0; lane < lanes.length; lane++) {
      const difference = cards[card + Card.motion + lane] ^ known[row * lanes.length + lane];
      differences |= rests ? difference : difference >> lanes[lane].droppedBits;
    }
    this.unpinned[row] = Number(!rests || differences !== 0);
    if (differences !== 0) this.traffic.queue.add(row);
    else this.waited[row] = 0;
  }

  /** Writes as many of the queued moves as fit, and always one. */
  write(): void {
    const { writer, view } = this.world;
    const { queue } = this.traffic;
    const start = writer.position;
    let count = queue.rows.length;
    for (this.writeChosen(); count > 1 && writer.position - start > view.bytes * 8; this.writeChosen()) {
      if (count === queue.rows.length) this.rank();
      count = Math.max(1, Math.floor((count * MARGIN * view.bytes * 8) / (writer.position - start)));
      queue.choose(count);
      writer.position = start;
    }
    for (let index = 0; index < queue.rows.length; index++) this.waited[queue.rows.items[index]]++;
    for (const run of this.traffic.runs) this.commit(run);
    queue.empty();
  }

  private cardOf(row: number): number {
    return this.rows.slots[row] * this.world.population.cardWords;
  }

  private rests(card: number): boolean {
    return this.cards[card + Card.movedAt] <= this.turn.since;
  }

  private rank(): void {
    const { cards } = this;
    const { sight } = this.world;
    const { queue } = this.traffic;
    for (let index = 0; index < queue.rows.length; index++) {
      const row = queue.rows.items[index];
      const card = this.cardOf(row);
      const distance = sight.distanceTo(
        cards[card + Card.square],
        cards[card + Card.x],
        cards[card + Card.y],
        sight.near,
      );
      queue.rank(this.waited[row], distance, sight);
    }
  }

  private writeChosen(): void {
    const { queue, runs } = this.traffic;
    for (const run of runs) run.empty();
    for (let index = 0; index < queue.rows.length; index++) {
      if (!queue.chosen.items[index]) continue;
      const row = queue.rows.items[index];
      const run = runs[Number(this.rests(this.cardOf(row)))];
      run.rows.push(row);
      run.waited.push(this.waited[row]);
    }
    for (const run of runs) {
      for (let lane = 0; lane < this.lanes.length; lane++) this.measure(run, lane);
      run.write(this.world.writer);
    }
  }

  private measure(run: Moves, lane: number): void {
    const { known, cards } = this;
    const { slots } = this.rows;
    const { cardWords } = this.world.population;
    const { items: rows, length } = run.rows;
    const width = this.lanes.length;
    const word = Card.motion + lane;
    const { spareBits } = this.lanes[lane];
    const droppedBits = run.droppedBits[lane];
    const steps = run.steps[lane].resize(length);
    for (let index = 0; index < length; index++) {
      const row = rows[index];
      steps[index] = fold(
        stepsBetween(known[row * width + lane], cards[slots[row] * cardWords + word], spareBits, droppedBits),
      );
    }
  }

  private commit(run: Moves): void {
    const { known, cards, waited, unpinned } = this;
    const { slots } = this.rows;
    const { cardWords } = this.world.population;
    const { items: rows, length } = run.rows;
    const width = this.lanes.length;
    for (let lane = 0; lane < width; lane++) {
      const steps = run.steps[lane].items;
      const word = Card.motion + lane;
      const kept = -1 << run.droppedBits[lane];
      const { least } = this.lanes[lane].column;
      // The client comes to the same with `afterSteps`.
      for (let index = 0; index < length; index++) {
        if (steps[index] === 0) continue;
        known[rows[index] * width + lane] = Math.max(least, cards[slots[rows[index]] * cardWords + word] & kept);
      }
    }
    for (let index = 0; index < length; index++) {
      waited[rows[index]] = 0;
      unpinned[rows[index]] = Number(!run.exact);
    }
  }
}
