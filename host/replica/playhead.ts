/** How many of the latest ticks' arrival times are used to judge the jitter. */
const SAMPLE_TICKS = 32;
/** The most that the picture is held back to hide jitter. Ticks later than this make it pause. */
export const MAX_JITTER_MS = 300;
/** While it closes a gap, the picture runs at most this much faster or slower than the game. */
const MAX_SLEW = 0.2;
/** A gap longer than this is jumped. */
const JUMP_MS = 600;
/** Frames further apart than this cannot look smooth, so they show the newest that they can. */
const SLOW_FRAME_MS = 200;

/**
 * Decides which moment of the game to show, in ticks. The moment moves at a steady rate, just far enough behind the
 * ticks' arrival that the next one is there when it is needed.
 */
export class Playhead {
  private position = 0;
  /** For each recent tick, when tick zero would have arrived had it been as late as that one. */
  private origins: number[] = [];

  constructor(private tickMs: number) {}

  /** Call it whenever the room's schedule changes, as it does after a pause. */
  reschedule(tickMs: number): void {
    this.tickMs = tickMs;
    this.origins = [];
  }

  moveTo(tick: number): void {
    this.position = tick;
    this.origins = [];
  }

  arrived(tick: number, now: number): void {
    this.origins.push(now - tick * this.tickMs);
    if (this.origins.length > SAMPLE_TICKS) this.origins.shift();
  }

  /** Moves on by one frame. It never goes back, and never past `latestTick`. */
  advance(now: number, frameMs: number, latestTick: number): number {
    const steady = frameMs / this.tickMs;
    const slow = frameMs > SLOW_FRAME_MS;
    const gap = (this.target(now, slow) ?? latestTick) - (this.position + steady);
    const slew = steady * MAX_SLEW;
    const correction = slow || gap * this.tickMs > JUMP_MS ? gap : Math.min(Math.max(gap, -slew), slew);
    this.position = Math.max(this.position, Math.min(this.position + steady + correction, latestTick));
    return this.position;
  }

  private target(now: number, slow: boolean): number | undefined {
    if (this.origins.length === 0) return undefined;
    const earliest = Math.min(...this.origins);
    if (slow) return (now - earliest) / this.tickMs;
    // The way to a tick is drawn from the moment that the tick arrives, hence the one less.
    return (now - Math.min(Math.max(...this.origins), earliest + MAX_JITTER_MS)) / this.tickMs - 1;
  }
}
