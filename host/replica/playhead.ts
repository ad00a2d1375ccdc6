/** How many of the latest ticks' arrival times are used to judge the jitter, and how many round trips. */
const SAMPLE_TICKS = 32;
const SAMPLE_TRIPS = 3;
/** The most that is allowed for jitter. Ticks later than this make an unpredicted picture pause. */
const MAX_JITTER_MS = 300;
/** A command aims to reach the room this long before its tick closes. */
const SAFETY_MS = 10;
/** While it closes a gap, the picture runs at most this much faster or slower than the game. */
const MAX_SLEW = 0.2;
/** A gap longer than this is jumped. */
const JUMP_MS = 600;
/** Frames further apart than this cannot look smooth, so they show the newest that they can. */
const SLOW_FRAME_MS = 200;

/**
 * Decides which moment of the game to show, in ticks. The moment moves at a steady rate. With no prediction it is just
 * far enough behind the ticks' arrival that the next one is there when it is needed. With prediction it is just far
 * enough ahead that a command for the next tick reaches the room in time.
 */
export class Playhead {
  position = 0;
  /** For each recent tick, when tick zero would have arrived had it been as late as that one. */
  private origins: number[] = [];
  private trips: number[] = [];
  private settled = false;

  constructor(public tickMs: number) {}

  /** Call it whenever the room's schedule changes, as it does after a pause. */
  reschedule(tickMs: number): void {
    this.tickMs = tickMs;
    this.origins = [];
  }

  moveTo(tick: number): void {
    this.position = tick;
    this.origins = [];
    this.settled = false;
  }

  arrived(tick: number, now: number): void {
    this.origins = [...this.origins.slice(1 - SAMPLE_TICKS), now - tick * this.tickMs];
  }

  measured(roundTripMs: number): void {
    this.trips = [...this.trips.slice(1 - SAMPLE_TRIPS), roundTripMs];
  }

  /** The first tick that a command sent now can be sure to make, if that is known yet. */
  firstOpenTick(now: number): number | undefined {
    if (this.origins.length === 0) return undefined;
    return Math.floor((now - Math.min(...this.origins) + this.neededLeadMs()) / this.tickMs) + 1;
  }

  /** Moves on by one frame. It never goes back, and never more than `leadTicks` past `latestTick`. */
  advance(now: number, frameMs: number, latestTick: number, leadTicks: number): number {
    const steady = frameMs / this.tickMs;
    const slow = frameMs > SLOW_FRAME_MS;
    const gap = (this.target(now, slow, leadTicks * this.tickMs) ?? latestTick) - (this.position + steady);
    const slew = steady * MAX_SLEW;
    const jumps = slow || !this.settled || gap * this.tickMs > JUMP_MS;
    const correction = jumps ? gap : Math.min(Math.max(gap, -slew), slew);
    this.settled = this.origins.length > 0;
    this.position = Math.max(this.position, Math.min(this.position + steady + correction, latestTick + leadTicks));
    return this.position;
  }

  private jitterMs(): number {
    return Math.min(Math.max(...this.origins) - Math.min(...this.origins), MAX_JITTER_MS);
  }

  /** The least of the round trips is the one without jitter, which is measured far more often. */
  private neededLeadMs(): number {
    return (this.trips.length > 0 ? Math.min(...this.trips) : 0) + this.jitterMs() + SAFETY_MS;
  }

  private target(now: number, slow: boolean, mostLeadMs: number): number | undefined {
    if (this.origins.length === 0) return undefined;
    const sinceZero = now - Math.min(...this.origins);
    if (slow) return Math.floor((sinceZero + Math.min(this.neededLeadMs(), mostLeadMs)) / this.tickMs);
    // The way to a tick is drawn from the moment that the tick is due, hence the one less.
    return (sinceZero + Math.min(this.neededLeadMs(), mostLeadMs - this.jitterMs())) / this.tickMs - 1;
  }
}
