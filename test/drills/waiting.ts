import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 90_000;

/** Gives what `look` gives, once that is anything. What it throws counts as nothing, since servers come and go. */
export async function until<Value>(what: string, look: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  let cause: unknown;
  for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline; await sleep(25)) {
    try {
      const value = await look();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`gave up waiting until ${what}`, { cause });
}
