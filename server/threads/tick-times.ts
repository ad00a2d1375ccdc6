import type { PlayStatistics } from "../hosting/hosted-room.ts";

const KEPT_TICKS = 1024;

/** How long a room's ticks take. */
export class TickTimes {
  private readonly latest = new Float32Array(KEPT_TICKS);
  private ticks = 0;
  private totalMs = 0;

  add(ms: number): void {
    this.latest[this.ticks++ % KEPT_TICKS] = ms;
    this.totalMs += ms;
  }

  summary(): Pick<PlayStatistics, "ticks" | "tickMsTotal" | "tickMs"> {
    const sorted = this.latest.slice(0, Math.min(this.ticks, KEPT_TICKS)).sort();
    const [p50, p90, p99, max] = [0.5, 0.9, 0.99, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1] ?? 0);
    return { ticks: this.ticks, tickMsTotal: this.totalMs, tickMs: { p50, p90, p99, max } };
  }
}
