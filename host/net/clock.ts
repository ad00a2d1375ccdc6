/** Time, as a room sees it. */
export interface Clock {
  /** Milliseconds since some fixed moment. It never goes back. */
  now(): number;
  /** Calls back once after a delay, unless the returned function is called first. */
  after(delayMs: number, callback: () => void): () => void;
}

interface Timers<Handle> {
  readonly performance: { now(): number };
  setTimeout(callback: () => void, delayMs: number): Handle;
  clearTimeout(handle: NoInfer<Handle>): void;
}

/** Real time, in a page, a worker or Node: `systemClock(globalThis)`. */
export function systemClock<Handle>(timers: Timers<Handle>): Clock {
  return {
    now: () => timers.performance.now(),
    after(delayMs, callback) {
      const handle = timers.setTimeout(callback, delayMs);
      return () => timers.clearTimeout(handle);
    },
  };
}
