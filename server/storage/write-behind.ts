import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { LeaseLost } from "./leases.ts";

const RETRY_MS = 500;

/** One transaction, which may be tried any number of times. */
export type Write = () => Promise<void>;

export interface WriteBehindOptions {
  readonly log: Logger;
  /** Gathers all that is dirty, if anything is. It is never called while a write is outstanding. */
  readonly next: () => Write | undefined;
  readonly lost: () => void;
}

/**
 * Keeps one write in flight. A failed one is tried again as it was, and not merged with later changes: it may have
 * committed after all, and then a value that has since changed back would look clean.
 */
export class WriteBehind {
  flushes = 0;
  failedFlushes = 0;
  /** Why the last attempt failed, if it did. */
  fault?: string;
  private running?: Promise<void>;
  private waitingSinceMs?: number;
  private writingSinceMs?: number;
  private isStopped = false;

  constructor(private readonly options: WriteBehindOptions) {}

  /** The age of the oldest change that is not stored. */
  get lagMs(): number {
    const sinceMs = this.writingSinceMs ?? this.waitingSinceMs;
    return sinceMs === undefined || this.isStopped ? 0 : performance.now() - sinceMs;
  }

  /** Resolves once all that is dirty has been stored, or when it has been stopped. */
  wake(): Promise<void> {
    this.waitingSinceMs ??= performance.now();
    return (this.running ??= Promise.resolve().then(() => this.run()));
  }

  stop(): void {
    this.isStopped = true;
  }

  private async run(): Promise<void> {
    while (this.waitingSinceMs !== undefined && !this.isStopped) {
      [this.writingSinceMs, this.waitingSinceMs] = [this.waitingSinceMs, undefined];
      await this.writeOnce();
      this.writingSinceMs = undefined;
    }
    this.running = undefined;
  }

  private async writeOnce(): Promise<void> {
    let write: Write | undefined;
    while (!this.isStopped) {
      try {
        write ??= this.options.next();
        await write?.();
        return this.succeeded(write !== undefined);
      } catch (error) {
        if (error instanceof LeaseLost) return this.options.lost();
        this.failed((error as Error).message);
        await sleep(RETRY_MS);
      }
    }
  }

  private succeeded(hasWritten: boolean): void {
    if (hasWritten) this.flushes++;
    if (this.fault !== undefined) this.options.log.info("the room is being stored again");
    this.fault = undefined;
  }

  private failed(fault: string): void {
    this.failedFlushes++;
    if (this.fault === undefined) this.options.log.warn({ fault }, "the room could not be stored; it will be retried");
    this.fault = fault;
  }
}
