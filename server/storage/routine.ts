import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";

/** Rejects when the time is up, though the work goes on. */
export async function within<Result>(limitMs: number, work: Promise<Result>): Promise<Result> {
  const timer = new AbortController();
  const late = sleep(limitMs, undefined, { signal: timer.signal }).then(() => {
    throw new Error(`there was no answer in ${limitMs / 1000} seconds`);
  });
  return Promise.race([work, late]).finally(() => timer.abort());
}

/** Work that is done over and over, never twice at once. A run of failures is logged once, and so is its end. */
export class Routine {
  /** Why the last round failed, if it did. */
  fault?: string;
  private timer?: NodeJS.Timeout;
  private round?: { readonly startMs: number; readonly done: Promise<void> };

  constructor(
    private readonly subject: string,
    private readonly log: Logger,
    private readonly everyMs: number,
    private readonly work: () => Promise<void>,
  ) {}

  /** How long the present round has taken. */
  get busyMs(): number {
    return this.round ? performance.now() - this.round.startMs : 0;
  }

  start(): void {
    this.timer = setInterval(() => (this.round ??= { startMs: performance.now(), done: this.run() }), this.everyMs);
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.round?.done;
  }

  private async run(): Promise<void> {
    const fault = await this.work().then(
      () => undefined,
      (error: Error) => error.message,
    );
    if (fault !== undefined && this.fault === undefined) this.log.error({ fault }, `${this.subject} is unavailable`);
    if (fault === undefined && this.fault !== undefined) this.log.info(`${this.subject} is back`);
    this.fault = fault;
    this.round = undefined;
  }
}
