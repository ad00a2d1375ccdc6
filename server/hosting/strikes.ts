import type { Clock } from "../../host/net/clock.ts";

const MOST_STRIKES = 3;
const REMEMBERED_MS = 600_000;

/** Counts each room's recent failures, so that one which keeps failing is not opened again and again. */
export class Strikes {
  private readonly recent = new Map<string, { readonly at: number; readonly reason: string }[]>();

  constructor(private readonly clock: Clock) {}

  add(id: string, reason: string): void {
    for (const [other] of this.recent) if (this.of(other).length === 0) this.recent.delete(other);
    this.recent.set(id, [...this.of(id), { at: this.clock.now(), reason }]);
  }

  /** Why the room stays stopped, if it does. */
  verdict(id: string): string | undefined {
    const strikes = this.of(id);
    return strikes.length >= MOST_STRIKES ? strikes.at(-1)?.reason : undefined;
  }

  private of(id: string): { readonly at: number; readonly reason: string }[] {
    return (this.recent.get(id) ?? []).filter(({ at }) => this.clock.now() - at < REMEMBERED_MS);
  }
}
