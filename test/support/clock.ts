import type { Clock } from "../../host/net/clock.ts";

interface Timer {
  readonly dueAt: number;
  readonly callback: () => void;
}

/** Time that passes only when a test says so. Timers that are due together fire in the order that they were set. */
export class ManualClock implements Clock {
  private time = 0;
  private readonly timers = new Set<Timer>();

  readonly now = (): number => this.time;

  after(delayMs: number, callback: () => void): () => void {
    const timer = { dueAt: this.time + delayMs, callback };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  advance(ms: number): void {
    const end = this.time + ms;
    for (let timer = this.nextBy(end); timer; timer = this.nextBy(end)) {
      this.timers.delete(timer);
      this.time = Math.max(this.time, timer.dueAt);
      timer.callback();
    }
    this.time = Math.max(this.time, end);
  }

  /** Time in which the thread is busy, so that timers fire late. */
  stall(ms: number): void {
    this.time += ms;
  }

  private nextBy(end: number): Timer | undefined {
    let next: Timer | undefined;
    for (const timer of this.timers) if (timer.dueAt <= end && (!next || timer.dueAt < next.dueAt)) next = timer;
    return next;
  }
}
