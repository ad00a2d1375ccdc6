import { expect, test } from "vitest";
import { Match } from "../../../host/room/match.ts";
import { SyncTest } from "../../../host/room/sync-test.ts";
import type { Bundle } from "../../../host/simulation/commands.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { horde, kernel } from "../../support/room.ts";

/** Keeps something outside its state, which changes a result at tick 20. */
class Forgetful extends Simulation {
  private warm = true;

  override dropCaches(): void {
    super.dropCaches();
    this.warm = false;
  }

  override step(bundle?: Bundle): void {
    super.step(bundle);
    if (!this.warm && this.tick === 20) this.memory[this.addressOf("entities", "x") + 2 * 4] ^= 1;
  }
}

function playWith(twin?: Simulation): number {
  const match = new Match({ kernel, pack: horde });
  match.addBots(4);
  const syncTest = new SyncTest(match.simulation, twin);
  while (match.simulation.tick < 40) syncTest.check(match.step());
  return match.simulation.tick;
}

test("a sound kernel passes", () => {
  expect(playWith()).toBe(40);
});

test("a planted fault fails it, and is named by tick, table, column and row", () => {
  expect(() => playWith(new Forgetful(kernel, horde))).toThrow(
    /^the sync test failed at tick 20: entities\.x in row 2 is \d+, but \d+ after a restore$/,
  );
});
