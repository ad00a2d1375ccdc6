import type { Clock } from "../../host/net/clock.ts";
import type { Capture } from "../../host/persistence/records.ts";
import type { Room } from "../../host/room/room.ts";

/** A crash loses this much play, and the time that one flush takes. */
const CAPTURE_EVERY_MS = 1000;
/** A script may answer every tick with a command, so a room is not waited for any longer than this. */
const SETTLING_TICKS = 3;
const SETTLING_POLL_MS = 10;

/** Copies a persistent room's state, between its ticks. */
export class Captures {
  private cancel?: () => void;
  private stopped = false;

  constructor(
    private readonly room: Room,
    private readonly clock: Clock,
    private readonly take: (capture: Capture) => void,
  ) {}

  soon(): void {
    this.after(0);
  }

  now(): void {
    this.take(this.room.capture());
    this.after(CAPTURE_EVERY_MS);
  }

  /** For just before the room closes, so that the last capture shows what its scripts have decided. */
  settle(): void {
    this.room.settle(SETTLING_TICKS);
  }

  stop(): void {
    this.stopped = true;
    this.cancel?.();
  }

  private after(delayMs: number): void {
    this.cancel?.();
    if (!this.stopped) this.cancel = this.clock.after(delayMs, () => this.onceSettled(this.room.tick + SETTLING_TICKS));
  }

  private onceSettled(lastTick: number): void {
    if (!this.room.unsettled || this.room.tick >= lastTick) this.now();
    else this.cancel = this.clock.after(SETTLING_POLL_MS, () => this.onceSettled(lastTick));
  }
}
