import type { Clock } from "../../host/net/clock.ts";

const FRAME_MS = 50;
/** Browsers run a hidden page's timers once a second at best. */
const HIDDEN_TIMER_MS = 1000;

/** Time as one person's computer sees it. It can be slow, or have its tab hidden. */
export class Machine implements Clock {
  hiddenUntil = 0;
  slowness = { until: 0, frameMs: FRAME_MS, workMs: 0 };
  private busyUntil = 0;
  private workMs = 0;

  constructor(private readonly clock: Clock) {}

  get hidden(): boolean {
    return this.clock.now() < this.hiddenUntil;
  }

  /** Within a slow frame, time passes between any two readings, as if the work between them had taken it. */
  readonly now = (): number => (this.busyUntil = Math.max(this.busyUntil, this.clock.now()) + this.workMs);

  after(delayMs: number, callback: () => void): () => void {
    return this.clock.after(this.hidden ? Math.max(delayMs, HIDDEN_TIMER_MS) : delayMs, callback);
  }

  /** Calls `draw` for each frame, until it returns false. */
  animate(draw: () => boolean): void {
    const slow = this.clock.now() < this.slowness.until;
    this.workMs = slow ? this.slowness.workMs : 0;
    const goesOn = this.hidden || draw();
    this.workMs = 0;
    const waitMs = Math.max(slow ? this.slowness.frameMs : FRAME_MS, this.busyUntil - this.clock.now());
    if (goesOn) this.clock.after(waitMs, () => this.animate(draw));
  }
}
