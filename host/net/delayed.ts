import type { Clock } from "./clock.ts";
import type { Transport, TransportListener } from "./transport.ts";

/** They are read afresh for every message, so a change applies at once. */
export interface NetworkConditions {
  /** Added to the round trip, half each way. */
  latencyMs: number;
  /** Up to this much more, at random, half each way. Messages keep their order. */
  jitterMs: number;
  /** The connection is cut when it is this old. Zero for never. */
  dropEveryMs: number;
}

const DROPPED = "the connection was dropped on purpose";

/** Makes a connection worse, for trying out a game. `random` gives numbers from 0 up to 1. */
export function delayedTransport(
  inner: Transport,
  clock: Clock,
  conditions: Readonly<NetworkConditions>,
  random: () => number = Math.random,
): Transport {
  const delayMs = (): number => (conditions.latencyMs + conditions.jitterMs * random()) / 2;
  const [outward, inward] = [delayLine(clock, delayMs), delayLine(clock, delayMs)];
  const openedAt = clock.now();
  let [open, cut] = [true, false];
  const end = (listener: TransportListener, reason: string): void => {
    if (!open) return;
    open = false;
    listener.closed(reason);
  };
  const deliver = (listener: TransportListener, message: Uint8Array): void => {
    if (!open) return;
    cut = conditions.dropEveryMs > 0 && clock.now() - openedAt >= conditions.dropEveryMs;
    if (!cut) return listener.message(message);
    inner.close(DROPPED);
    end(listener, DROPPED);
  };
  return {
    send(message) {
      if (open) outward(() => (cut ? undefined : inner.send(message)));
    },
    close(reason) {
      if (open) outward(() => inner.close(reason));
      open = false;
    },
    listen(listener) {
      inner.listen({
        message: (message) => inward(() => deliver(listener, message)),
        closed: (reason) => inward(() => end(listener, reason)),
      });
    },
    get bufferedBytes() {
      return inner.bufferedBytes;
    },
  };
}

/** Runs each job after a delay, and never before an earlier job. */
function delayLine(clock: Clock, delayMs: () => number): (job: () => void) => void {
  const jobs: { readonly dueAt: number; readonly run: () => void }[] = [];
  const wait = (): void => void clock.after(Math.max(0, jobs[0].dueAt - clock.now()), runDue);
  const runDue = (): void => {
    do {
      // A job stays in the line while it runs, so that one which it adds sets no second timer.
      jobs[0].run();
      jobs.shift();
    } while (jobs.length > 0 && jobs[0].dueAt <= clock.now());
    if (jobs.length > 0) wait();
  };
  return (run) => {
    const delay = delayMs();
    if (delay <= 0 && jobs.length === 0) return run();
    if (jobs.push({ dueAt: clock.now() + delay, run }) === 1) wait();
  };
}
