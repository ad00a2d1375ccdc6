import type { Frame } from "../game/game.ts";
import { FormatError } from "../net/codec.ts";
import { EventQueue } from "../prediction/event-queue.ts";
import { Playhead } from "../replica/playhead.ts";
import type { GameEvent } from "../simulation/events.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import { between } from "./between.ts";

/** More than the longest delay that the playhead chooses. A hidden page keeps only the events of older ones. */
const MAX_BUFFERED_UPDATES = 64;

export interface Update {
  /** As it came, and with the positions that came late eased in. */
  readonly exact: Snapshot;
  readonly drawn: Snapshot;
  readonly events: readonly GameEvent[];
}

/**
 * Turns updates that come every few ticks, and unevenly, into frames of one tick each. The picture stays one update
 * and the line's jitter behind the newest, so it never has to guess.
 */
export class InterpolationBuffer {
  frame!: Frame;
  /** The update that the picture has reached. */
  snapshot!: Snapshot;
  /** The first is the one that the picture has reached. The events of the rest have yet to be given out. */
  private updates: Update[] = [];
  private shown?: Update;
  private readonly events = new EventQueue();
  private readonly playhead = new Playhead(1);
  private updatedAt: number;
  private everyTicks = 1;
  private revision = 0;

  constructor(private readonly now: () => number) {
    this.updatedAt = now();
  }

  get isEmpty(): boolean {
    return this.updates.length === 0;
  }

  get latestTick(): number {
    return this.updates.at(-1)?.exact.tick ?? 0;
  }

  setTickLength(tickMs: number): void {
    this.playhead.reschedule(tickMs);
  }

  /** Cuts to a baseline. The events that had come are still given out. */
  restart(baseline: Update, everyTicks: number): void {
    this.reach(Infinity);
    this.events.addConfirmed(baseline.events);
    [this.updates, this.everyTicks] = [[baseline], everyTicks];
    this.playhead.moveTo(baseline.exact.tick);
    const current = this.pictureAt(baseline.exact.tick);
    this.frame = { previous: current, current, blend: 1 };
  }

  add(update: Update): void {
    const { tick } = update.exact;
    if (tick <= this.latestTick) throw new FormatError(`an update of tick ${tick} follows that of ${this.latestTick}`);
    if (this.updates.push(update) > MAX_BUFFERED_UPDATES) this.reach(this.updates[1].exact.tick);
    // It is needed as soon as the picture is past the update before it.
    this.playhead.arrived(tick - this.everyTicks + 1, this.now());
  }

  advance(): Frame {
    const now = this.now();
    const position = this.playhead.advance(now, now - this.updatedAt, this.latestTick, 0);
    const [tick, { current }] = [Math.max(Math.ceil(position), this.updates[0].exact.tick), this.frame];
    this.updatedAt = now;
    const blend = Math.max(0, position - tick + 1);
    if (tick === current.tick) return (this.frame = { ...this.frame, blend });
    const previous = tick - 1 === current.tick ? current : this.pictureAt(tick - 1);
    return (this.frame = { previous, current: this.pictureAt(tick), blend });
  }

  drainEvents(): GameEvent[] {
    return this.events.drain();
  }

  private pictureAt(tick: number): Snapshot {
    this.reach(tick);
    const [from, to] = [this.updates[0], this.updates.at(1)];
    if (from !== this.shown) [this.shown, this.snapshot] = [from, from.exact.patched(++this.revision)];
    if (!to || tick <= from.exact.tick) return from.drawn.patched(++this.revision);
    return between(from.drawn, to.drawn, tick, ++this.revision);
  }

  private reach(tick: number): void {
    while (this.updates.length > 1 && this.updates[1].exact.tick <= tick) {
      this.updates.shift();
      this.events.addConfirmed(this.updates[0].events);
    }
  }
}
