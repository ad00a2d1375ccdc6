import assert from "node:assert/strict";
import { checkCoins, readBooks } from "./audit.ts";
import type { Serving, Site } from "./site.ts";
import { Traders } from "./traders.ts";
import { until } from "./waiting.ts";

export interface PairPlan {
  readonly database: string;
  readonly traders: number;
  readonly flags?: readonly string[];
}

/** Ends the process that has the room. Gives how long it is until everybody is trading on the other. */
export async function takeover(site: Site, plan: PairPlan, signal: "SIGKILL" | "SIGTERM"): Promise<number> {
  const { holder, other, traders } = await startPair(site, plan);
  const [[before], endedAtMs] = [await holder.rooms(), performance.now()];
  await holder.end(signal);
  await until("the traders have noticed", () => !traders.areConnected);
  await traders.untilTrading();
  const backMs = performance.now() - endedAtMs;
  const [after] = await other.rooms();
  assert.deepEqual([after.players, after.tick > before.tick], [plan.traders, true]);
  checkCoins(await readBooks(plan), plan.traders);
  return Math.round(backMs);
}

/** Stops the process that has the room, in the middle of trade, and wakes it once the other has taken over. */
export async function freeze(site: Site, plan: PairPlan): Promise<void> {
  const { holder, other, traders } = await startPair(site, plan);
  holder.child.kill("SIGSTOP");
  await until("the other process has the room and its players", () => joins(other) === plan.traders);
  await until("they have their state", () => traders.areConnected);
  traders.forgetSightings();
  await traders.untilTrading();
  await traders.rest();
  const before = await until("their moves are stored", async () => {
    const books = await readBooks(plan);
    return books.moves.vault === traders.moves("vault") ? books : undefined;
  });
  holder.child.kill("SIGCONT");
  await until("the woken process has given the room up", () => holder.log.includes("gone to another process"));
  assert.equal(await holder.end("SIGTERM"), 0, holder.log);
  const after = await readBooks(plan);
  assert.deepEqual(after.rows, before.rows, "the woken process wrote");
  checkCoins(after, plan.traders);
}

async function startPair(site: Site, plan: PairPlan): Promise<{ holder: Serving; other: Serving; traders: Traders }> {
  const flags = ["--database", plan.database, ...(plan.flags ?? [])];
  const holder = await site.serve(flags);
  // They know only of this process, and come before there is another.
  const traders = await Traders.start(site, holder.url, ["vault"], plan.traders);
  const other = await site.serve(flags);
  await until("the holder knows of the other", () => holder.log.includes(other.url));
  await until("every character is stored", async () => (await readBooks(plan)).traders === plan.traders);
  await traders.untilTrading();
  return { holder, other, traders };
}

function joins({ log }: Serving): number {
  return log.split('"a player joined"').length - 1;
}
