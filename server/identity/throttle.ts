const WINDOW_MS = 60_000;
const MAX_KEYS = 50_000;

/** Allows each key so many turns a minute. Its memory is bounded, since anybody can bring a new address. */
export class Throttle {
  /** Oldest first. */
  private readonly windows = new Map<string, { readonly endsAt: number; turns: number }>();

  constructor(
    private readonly perMinute: number,
    private readonly now: () => number = () => performance.now(),
  ) {}

  isSpent(key: string): boolean {
    for (const [oldest, { endsAt }] of this.windows) {
      if (endsAt > this.now() && this.windows.size <= MAX_KEYS) break;
      this.windows.delete(oldest);
    }
    return (this.windows.get(key)?.turns ?? 0) >= this.perMinute;
  }

  /** Spends a turn, if there is one. */
  take(key: string): boolean {
    if (this.isSpent(key)) return false;
    const window = this.windows.get(key) ?? { endsAt: this.now() + WINDOW_MS, turns: 0 };
    this.windows.set(key, window);
    window.turns++;
    return true;
  }
}
