/** How far a bot may be behind the room, and then catch up at once. */
const BACKLOG_SECONDS = 5;

/** Counts how far a game goes. A room that another process takes over leaps to a later tick, and that is not play. */
export class Odometer {
  ticks = 0;

  constructor(
    private tick: number,
    private movedAt: number,
    private readonly ticksPerSecond: number,
  ) {}

  read(tick: number, now: number): void {
    if (tick === this.tick) return;
    const possible = ((now - this.movedAt) / 1000 + BACKLOG_SECONDS) * this.ticksPerSecond;
    if (tick > this.tick && tick - this.tick <= possible) this.ticks += tick - this.tick;
    [this.tick, this.movedAt] = [tick, now];
  }
}
