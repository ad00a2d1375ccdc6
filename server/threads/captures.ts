import type { Clock } from "../../host/net/clock.ts";
import type { Capture } from "../../host/persistence/records.ts";
import type { Room } from "../../host/room/room.ts";

/** A crash loses this much play, and the time that one flush takes. */
const CAPTURE_EVERY_MS = 1000;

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

  stop(): void {
    this.stopped = true;
    this.cancel?.();
  }

  private after(delayMs: number): void {
    this.cancel?.();
    if (!this.stopped) this.cancel = this.clock.after(delayMs, () => this.now());
  }
}
