export const DEFAULT_STALL_SECONDS = 20;
const MAX_PROCESS_BYTES = 4 * 2 ** 30;
export const WATCH_EVERY_MS = 100;
const BASE_SECONDS = 60;
/** A room that took this long over its ticks would have run at under half its slowest rate. */
const SECONDS_PER_TICK = 0.25;
const MOST_DEFAULT_SECONDS = 6 * 3600;

export interface TimeLimits {
  /** The longest that the kernel may go without finishing a tick, in seconds. */
  readonly stall: number;
  /** The longest that it may take in all. By default that depends on the number of ticks. */
  readonly timeout?: number;
}

/** Judges a running replay. It counts its own looks and not the time, so a machine that slept is not held against it. */
export class Watchdog {
  private readonly totalSeconds: number;
  private ticksSeen = 0;
  private elapsedMs = 0;
  private stalledMs = 0;

  constructor(
    private readonly limits: TimeLimits,
    ticks: number,
  ) {
    this.totalSeconds =
      limits.timeout ?? Math.min(Math.ceil(BASE_SECONDS + ticks * SECONDS_PER_TICK), MOST_DEFAULT_SECONDS);
  }

  /** Call it every `WATCH_EVERY_MS`. Gives the reason to end the replay, if there is one. */
  look(ticksRun: number, processBytes: number): string | undefined {
    const { stall } = this.limits;
    this.elapsedMs += WATCH_EVERY_MS;
    this.stalledMs = ticksRun === this.ticksSeen ? this.stalledMs + WATCH_EVERY_MS : 0;
    this.ticksSeen = ticksRun;
    if (processBytes > MAX_PROCESS_BYTES) return `it needs more than ${MAX_PROCESS_BYTES / 2 ** 30} GiB of memory`;
    if (this.stalledMs >= stall * 1000) return `its kernel made no progress for ${stall} s, and was ended; see --stall`;
    if (this.elapsedMs < this.totalSeconds * 1000) return undefined;
    return `it took more than ${this.totalSeconds} s, and was ended; see --timeout`;
  }
}
