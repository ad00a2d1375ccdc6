import type { Clock } from "../net/clock.ts";

/** After a stall, this much lost time is made up and the rest is forgotten. */
export const MAX_CATCH_UP_MS = 1000;

/** Calls `tick` on a fixed schedule until the returned function is called. A late tick does not delay the next. */
export function startTicker(clock: Clock, periodMs: number, tick: () => void): () => void {
  let dueAt = clock.now();
  let cancel: () => void;
  const schedule = (): void => {
    const now = clock.now();
    dueAt = Math.max(dueAt + periodMs, now - MAX_CATCH_UP_MS);
    // One tick for each timer, even when behind, so that sockets and other rooms get their turn.
    cancel = clock.after(Math.max(0, dueAt - now), () => {
      schedule();
      tick();
    });
  };
  schedule();
  return () => cancel();
}
