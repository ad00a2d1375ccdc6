import { REAL_TIME, tickLengthMs, type RoomPace } from "../net/protocol.ts";
import { Playhead } from "../replica/playhead.ts";
import { MAX_CREDITS, MAX_WAITING_INPUTS } from "../room/input-queue.ts";

/** How far inputs go on past the latest tick that has come. It keeps what a stall piles up within the message rate. */
const MAX_LEAD_MS = 1000;
/** A frame's inputs last this many times as long as frames have been taking. */
const COVERED_FRAMES = 1.25;

/**
 * Says which ticks are due an input. It follows the arrival of the room's ticks, a round trip ahead, so a machine
 * whose own clock is fast or slow still makes one input for each.
 */
export class InputClock {
  paused = false;
  /** How long the latest frame took. */
  frameMs = 0;
  private readonly playhead: Playhead;
  private latestTick?: number;
  private frames = [0, 0, 0];
  private advancedAt?: number;
  private lastDue = 0;

  constructor(private readonly ticksPerSecond: number) {
    this.playhead = new Playhead(tickLengthMs(ticksPerSecond, REAL_TIME));
  }

  /** In ticks. The body is drawn on its way to the first tick that an input can still make. */
  get moment(): number {
    return this.playhead.position + 1;
  }

  get leadTicks(): number {
    return Math.ceil(MAX_LEAD_MS / this.playhead.tickMs);
  }

  /** The last tick that has been due. */
  get horizon(): number {
    return Math.max(this.lastDue, Math.ceil(this.moment));
  }

  arrived(tick: number, now: number): void {
    if (this.latestTick === undefined) this.playhead.moveTo(tick);
    this.latestTick = Math.max(tick, this.latestTick ?? 0);
    this.playhead.arrived(tick, now);
  }

  setRoundTrip(ms: number): void {
    this.playhead.measured(ms);
  }

  setPace(pace: RoomPace): void {
    this.paused = pace.paused;
    this.playhead.reschedule(tickLengthMs(this.ticksPerSecond, pace));
  }

  /** Nothing is due until a tick has come. */
  restart(): void {
    this.playhead.moveTo(0);
    this.latestTick = undefined;
    this.lastDue = 0;
  }

  /** Moves on by a frame, and gives the ticks that have become due. Those that are `late` can no longer be made. */
  advance(now: number): { tick: number; late: boolean }[] {
    this.frameMs = now - (this.advancedAt ?? now);
    this.advancedAt = now;
    this.frames = [...this.frames.slice(1), this.frameMs];
    if (this.paused || this.latestTick === undefined) return [];
    this.playhead.advance(now, this.frameMs, this.latestTick, this.leadTicks);
    const open = Math.ceil(this.moment);
    const first = Math.max(this.lastDue + 1, open - MAX_CREDITS + 1);
    this.lastDue = Math.max(this.lastDue, open + this.ticksAhead());
    return Array.from({ length: this.lastDue - first + 1 }, (_, at) => ({ tick: first + at, late: first + at < open }));
  }

  /** A frame sends ahead for the ticks that will close before the next. It takes two slow frames to start that. */
  private ticksAhead(): number {
    const usualMs = this.frames.toSorted((one, other) => one - other)[1];
    const ticks = Math.ceil((usualMs * COVERED_FRAMES) / this.playhead.tickMs) - 1;
    return Math.min(Math.max(ticks, 0), MAX_WAITING_INPUTS - 2 * MAX_CREDITS);
  }
}
