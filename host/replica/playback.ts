import type { Frame } from "../game/game.ts";
import { REAL_TIME, tickLengthMs, type FromRoom, type RoomPace } from "../net/protocol.ts";
import type { PackedState } from "../net/state.ts";
import { ticksPerSecond } from "../pack/compiled.ts";
import type { GameEvent } from "../simulation/events.ts";
import { Playhead } from "./playhead.ts";
import type { Replica } from "./replica.ts";

/** A frame spends at most half of its time on ticks, within these bounds, and always runs one that is due. */
const MIN_BUDGET_MS = 8;
const MAX_BUDGET_MS = 250;
/** If nobody drains the events, the oldest are lost. */
export const MAX_QUEUED_EVENTS = 1 << 16;

/** Runs a replica in step with the frames that show it. */
export class Playback {
  /** What a recent tick cost. */
  tickMs = 0;
  private shown: Frame;
  private events: GameEvent[] = [];
  private updatedAt: number;
  private readonly playhead: Playhead;

  constructor(
    readonly replica: Replica,
    private readonly now: () => number,
  ) {
    this.playhead = new Playhead(this.tickLengthAt(REAL_TIME));
    this.shown = this.stillFrame();
    this.updatedAt = now();
  }

  get frame(): Frame {
    return this.shown;
  }

  /** Goes to a state at once, and silently. */
  restore(state: PackedState): void {
    this.replica.restore(state);
    this.playhead.moveTo(this.replica.simulation.tick);
    this.shown = this.stillFrame();
    this.events = [];
  }

  receive(tick: FromRoom<"tick">): void {
    this.replica.receive(tick);
    this.playhead.arrived(tick.tick, this.now());
  }

  setPace(pace: RoomPace): void {
    this.playhead.reschedule(this.tickLengthAt(pace));
  }

  update(): Frame {
    const now = this.now();
    const frameMs = now - this.updatedAt;
    this.updatedAt = now;
    const position = this.playhead.advance(now, frameMs, this.replica.latestTick);
    const budgetMs = Math.min(Math.max(frameMs / 2, MIN_BUDGET_MS), MAX_BUDGET_MS);
    const previous = this.runTo(Math.ceil(position), now + budgetMs);
    const current = this.replica.simulation.snapshot();
    this.shown = { previous, current, blend: Math.min(Math.max(position - current.tick + 1, 0), 1) };
    return this.shown;
  }

  drainEvents(): GameEvent[] {
    return this.events.splice(0);
  }

  /** Gives the state from before the last tick that it ran. The ticks before that cost no snapshot. */
  private runTo(tick: number, deadline: number): Frame["previous"] {
    const { simulation } = this.replica;
    while (simulation.tick < tick && !this.replica.needsState) {
      const isLast = simulation.tick + 1 === tick || this.now() + this.tickMs >= deadline;
      const before = isLast ? simulation.snapshot() : undefined;
      this.step();
      if (before) return before;
    }
    return this.shown.previous;
  }

  private step(): void {
    const startedAt = this.now();
    const events = this.replica.step();
    this.tickMs += (this.now() - startedAt - this.tickMs) / (this.tickMs === 0 ? 1 : 8);
    for (const event of events) this.events.push(event);
    if (this.events.length > MAX_QUEUED_EVENTS) this.events = this.events.slice(-MAX_QUEUED_EVENTS / 2);
  }

  private stillFrame(): Frame {
    const current = this.replica.simulation.snapshot();
    return { previous: current, current, blend: 1 };
  }

  private tickLengthAt(pace: RoomPace): number {
    return tickLengthMs(ticksPerSecond(this.replica.simulation.pack), pace);
  }
}
