/** A mouse's notch is about 100 pixels or 3 lines. A touchpad sends many small parts of one. */
const NOTCH_PIXELS = 50;
/** After a rest this long, what was left over is forgotten. */
const REST_MS = 250;

/** Turns wheel events into steps, at most one an event. */
export class Notches {
  private pixels = 0;
  private atMs = -Infinity;

  take({ deltaY, deltaMode, timeStamp }: Pick<WheelEvent, "deltaY" | "deltaMode" | "timeStamp">): number {
    const rested = timeStamp - this.atMs > REST_MS;
    this.atMs = timeStamp;
    if (rested || this.pixels * deltaY < 0) this.pixels = 0;
    this.pixels += deltaY;
    // Some systems report a slow notch as a few pixels, so the first event after a rest always counts.
    if (!rested && deltaMode === 0 && Math.abs(this.pixels) < NOTCH_PIXELS) return 0;
    this.pixels = 0;
    return Math.sign(deltaY);
  }
}
