import type { Clock } from "./clock.ts";

/** A token bucket. It starts full. */
export class Allowance {
  private credit: number;
  private creditedAt: number;

  constructor(
    private readonly clock: Clock,
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.credit = burst;
    this.creditedAt = clock.now();
  }

  /** Spends one, if there is one. */
  take(): boolean {
    const now = this.clock.now();
    this.credit = Math.min(this.credit + ((now - this.creditedAt) / 1000) * this.perSecond, this.burst);
    this.creditedAt = now;
    if (this.credit < 1) return false;
    this.credit--;
    return true;
  }
}
