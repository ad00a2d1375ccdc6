import type { Logger } from "pino";
import { claimRound, endRound, oldestLetters, roomsToServe, trimOutbox, type Round } from "./outbox.ts";
import { Routine } from "./routine.ts";
import type { Storage } from "./storage.ts";

const ROOMS_AT_ONCE = 8;
const ROUND_LETTERS = 200;
const ROUND_MS = 5000;
/** Covers a round and its last request. If a process dies in a round, the room's events wait this long. */
const CLAIM_MS = 20_000;
const LONGEST_BACKOFF_MS = 60_000;

export interface DeliveryLimits {
  /** How often the outbox is looked at, and the first backoff. */
  readonly everyMs: number;
  readonly mostEvents: number;
}

const LIMITS: DeliveryLimits = { everyMs: 1000, mostEvents: 100_000 };

/** Rejects unless the receiver has accepted the event. */
export type Send = (id: string, body: string, stopped: AbortSignal) => Promise<void>;

/** Empties the outbox of every room, whichever process runs it. An event is deleted only once it has been accepted. */
export class Deliveries {
  private readonly routine: Routine;
  private readonly couriers = new Set<Promise<unknown>>();
  private waiting: string[] = [];
  private readonly stopped = new AbortController();
  private readonly limits: DeliveryLimits;

  constructor(
    private readonly storage: Storage,
    private readonly send: Send,
    private readonly log: Logger,
    limits: Partial<DeliveryLimits> = {},
  ) {
    this.limits = { ...LIMITS, ...limits };
    this.routine = new Routine("the outbox", log, this.limits.everyMs, () => this.look());
    this.routine.start();
  }

  /** What is left is delivered by another process, or after the next start. */
  async stop(): Promise<void> {
    this.stopped.abort();
    await this.routine.stop();
    await Promise.all(this.couriers);
  }

  private async look(): Promise<void> {
    const dropped = await trimOutbox(this.storage, this.limits.mostEvents);
    if (dropped > 0) this.log.error({ dropped }, "the outbox is full, and its oldest events were dropped");
    const rooms = await roomsToServe(this.storage);
    this.waiting = [...new Set([...this.waiting, ...rooms])];
    while (this.waiting.length > 0 && this.couriers.size < ROOMS_AT_ONCE && !this.stopped.signal.aborted) {
      const courier: Promise<unknown> = this.serveWaiting().then(() => this.couriers.delete(courier));
      this.couriers.add(courier);
    }
  }

  /** A room that has more goes to the back, so a busy one cannot starve the rest. */
  private async serveWaiting(): Promise<void> {
    for (let room; !this.stopped.signal.aborted && (room = this.waiting.shift()) !== undefined;) {
      try {
        const round = await claimRound(this.storage, room, CLAIM_MS);
        if (round && (await this.deliver(round))) this.waiting.push(room);
      } catch (error) {
        this.log.warn(
          { room, fault: (error as Error).message },
          "a delivery could not be recorded, and may be repeated",
        );
      }
    }
  }

  /** Gives whether there may be more to deliver at once. */
  private async deliver(round: Round): Promise<boolean> {
    const deadline = performance.now() + ROUND_MS;
    const delivered: string[] = [];
    for (const { id, body } of await oldestLetters(this.storage, round.room, ROUND_LETTERS)) {
      if (performance.now() > deadline) break;
      try {
        await this.send(id, body, this.stopped.signal);
      } catch (error) {
        if (this.stopped.signal.aborted) break;
        await this.backOff(round, delivered, (error as Error).message);
        return false;
      }
      delivered.push(id);
    }
    await endRound(this.storage, round, delivered);
    return delivered.length === ROUND_LETTERS;
  }

  private async backOff(round: Round, delivered: readonly string[], fault: string): Promise<void> {
    const failures = delivered.length > 0 ? 1 : round.failures + 1;
    const longestMs = Math.min(LONGEST_BACKOFF_MS, this.limits.everyMs * 2 ** (failures - 1));
    const afterMs = Math.round(longestMs * (0.5 + Math.random() / 2));
    this.log.warn(
      { room: round.room, fault, failures, afterMs },
      "the webhook did not take an event; it will be retried",
    );
    await endRound(this.storage, round, delivered, { failures, afterMs });
  }
}
