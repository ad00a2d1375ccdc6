import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "../../server/library/connect.ts";
import type { Postgres } from "../support/postgres.ts";
import { checkCoins, readBooks } from "./audit.ts";
import type { Site } from "./site.ts";
import { Traders } from "./traders.ts";
import { until } from "./waiting.ts";

export interface OutagePlan {
  readonly postgres: Postgres;
  readonly downMs: number;
  readonly traders: number;
  readonly flags?: readonly string[];
}

interface Health {
  readonly status: string;
  readonly storage: { readonly ok: boolean };
}

/** Stops the database under two processes. Gives the moves that were made meanwhile, and how soon they were stored. */
export async function outage(site: Site, plan: OutagePlan): Promise<{ moves: number; storedAfterMs: number }> {
  const database = await plan.postgres.createDatabase();
  const flags = ["--database", database, ...(plan.flags ?? [])];
  const [server, other] = [await site.serve(flags), await site.serve(flags)];
  const traders = await Traders.start(site, other.url, ["vault"], plan.traders);
  await traders.untilTrading();
  await plan.postgres.stop();
  const [before, over] = [traders.moves("vault"), sleep(plan.downMs)];
  await until("/healthz reports it", async () => !(await server.get<Health>("healthz")).storage.ok);
  const health = await fetch(`${server.url}healthz`);
  assert.deepEqual([health.status, ((await health.json()) as Health).status], [200, "degraded"]);
  const newcomer = connect(server.url, { credential: "n".repeat(32) }).then((game) => game.leave(), String);
  await until("a newcomer is told to try again", () => /try again.*went without joining/.test(server.log));
  await over;
  const [ada] = traders.all;
  const { playerId, token } = ada.game!;
  ada.game = await connect(server.url, { credential: ada.credential, token, predict: false });
  assert.equal(ada.game.playerId, playerId, "a held seat needed the database");
  await traders.untilTrading();
  await traders.rest();
  await plan.postgres.start();
  const backAtMs = performance.now();
  await until(
    "every move is stored",
    async () => (await readBooks({ database })).moves.vault === traders.moves("vault"),
  );
  const storedAfterMs = Math.round(performance.now() - backAtMs);
  await until("/healthz is well again", async () => (await server.get<Health>("healthz")).status === "ok");
  // They give up after a while, and otherwise get in now.
  const expected = plan.traders + Number((await newcomer) === undefined);
  assert.ok(!server.log.includes("gone to another process"), "the outage cost the holder its room");
  await other.end("SIGTERM");
  assert.equal(await server.end("SIGTERM"), 0, server.log);
  checkCoins(await readBooks({ database }), expected);
  return { moves: traders.moves("vault") - before, storedAfterMs };
}
