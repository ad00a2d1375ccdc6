import { expect, test } from "vitest";
import { idsOf } from "../../host/pack/compiled.ts";
import { Match } from "../../host/room/match.ts";
import { SyncTest } from "../../host/room/sync-test.ts";
import { installedKernel } from "../../server/installation.ts";
import { loadPack } from "../../server/packs/load.ts";
import { lockstride } from "../support/command.ts";

const pack = await loadPack("scrapyard");

test("a first day gathers, crafts, builds, finishes a job and trades", async () => {
  const { stdout, status } = await lockstride("test", "scrapyard", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ errors: [], playthroughs: [{ name: "first-day" }] });
  expect(status).toBe(0);
});

test("the sync test passes while bots throw and weld", async () => {
  const match = new Match({ pack, kernel: await installedKernel(), seed: 1 });
  match.addBots(6);
  const syncTest = new SyncTest(match.simulation);
  const seen = new Map<string, number>();
  for (let tick = 0; tick < 900; tick++) {
    syncTest.check(match.step());
    for (const { kind } of match.simulation.events()) seen.set(kind, (seen.get(kind) ?? 0) + 1);
  }
  expect(seen.get("thrown")).toBeGreaterThan(5);
  expect(seen.get("attached")).toBeGreaterThan(1);
  expect([seen.get("ruleFailed"), seen.get("full")]).toEqual([undefined, undefined]);
});

test("a scavenger starts out facing the gate, which is north", async () => {
  const match = new Match({ pack, kernel: await installedKernel(), seed: 1 });
  match.addBots(1);
  match.step();
  expect(Math.sin(match.simulation.readCapsule(1)!.yaw)).toBeLessThan(-0.99);
});

test("there is plenty to find and to make", () => {
  expect(idsOf(pack, "items").length).toBeGreaterThanOrEqual(15);
  expect(idsOf(pack, "recipes").length).toBeGreaterThanOrEqual(10);
});
