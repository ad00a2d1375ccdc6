import { describe, expect, it } from "vitest";
import { CheckpointError } from "../../../host/kernel/checkpoint.ts";
import { SyncTest } from "../../../host/room/sync-test.ts";
import { between, seededRandom } from "../../../host/scenes/random.ts";
import { packCommand } from "../../../host/simulation/commands.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { checkedKernel, kernel } from "../../support/kernel.ts";
import { meleeBundles, meleePack } from "../../support/melee.ts";

function played(seed, ticks) {
  const simulation = new Simulation(checkedKernel, meleePack, seed);
  for (const bundle of meleeBundles(seed, ticks)) simulation.step(bundle);
  return simulation;
}

describe("a checkpoint", () => {
  it.each([1, 2, 3, 4])("is all there is to a game, whether caches are warm or cold (seed %i)", (seed) => {
    const simulation = new Simulation(checkedKernel, meleePack, seed);
    const test = new SyncTest(simulation, new Simulation(kernel, meleePack));
    const kinds = new Set();
    for (const bundle of meleeBundles(seed, 1500)) {
      simulation.step(bundle);
      for (const { kind } of simulation.events()) kinds.add(kind);
      test.check(bundle);
    }
    expect([...kinds]).toEqual(expect.arrayContaining(["spawned", "removed", "killed", "arrived", "used", "left"]));
  });

  it("rewinds handles, ids and free rows across spawns and removals, with warm caches from another future", () => {
    const [straight, wandering] = [1, 2].map(() => new Simulation(checkedKernel, meleePack));
    const [bundles, others] = [meleeBundles(5, 600), meleeBundles(6, 606)];
    bundles.forEach((bundle, tick) => {
      const checkpoint = wandering.checkpoint();
      for (const other of others.slice(tick + 1, tick + 6)) wandering.step(other);
      wandering.rewind(checkpoint);
      expect(wandering.events()).toEqual([]);
      [straight, wandering].forEach((simulation) => simulation.step(bundle));
      expect(wandering.hash()).toBe(straight.hash());
      expect(wandering.events()).toEqual(straight.events());
    });
  });

  it("is not affected by queries between ticks", () => {
    const [quiet, curious] = [1, 2].map(() => new Simulation(checkedKernel, meleePack));
    for (const bundle of meleeBundles(7, 300)) {
      [quiet, curious].forEach((simulation) => simulation.step(bundle));
      curious.queries.within({ x: 10, y: 10 }, 8, "cave");
      curious.queries.path([0, 0], [23, 15], { location: "yard" });
    }
    expect(curious.hash()).toBe(quiet.hash());
  });

  it("that is cut short, too long or from another game is refused, and changes nothing", () => {
    const simulation = played(1, 100);
    const [hash, good] = [simulation.hash(), simulation.checkpoint()];
    expect(() => simulation.restore(good.subarray(0, 10))).toThrow("cut short");
    expect(() => simulation.restore(good.subarray(0, good.length - 4))).toThrow("its row counts need");
    expect(() => simulation.restore(new Uint8Array([...good, 0, 0, 0, 0]))).toThrow("its row counts need");
    expect(() => simulation.restore(new Uint8Array(good.length).fill(1))).toThrow("this pack allows");
    expect(simulation.hash()).toBe(hash);
  });

  it("with a bad reference, or a path that loops, is refused by name", () => {
    const simulation = played(1, 100);
    const damaged = (change) => {
      const bytes = simulation.checkpoint();
      change(simulation.view(bytes));
      return () => simulation.restore(bytes);
    };
    expect(damaged((view) => (view.column("entities", "type")[0] = 99))).toThrow("entities.type[0] is 99");
    expect(damaged((view) => (view.column("entities", "x")[0] = 100 << 16))).toThrow("off its map");
    expect(damaged((view) => (view.column("entities", "handle")[0] += 1))).toThrow("handle is not its own");
    for (const bundle of meleeBundles(1, 500)) {
      if (simulation.snapshot().column("legs", "next").length === 0) simulation.step(bundle);
    }
    expect(damaged((view) => view.column("legs", "next").fill(1))).toThrow(CheckpointError);
  });

  it("with any damage is either refused or plays on without a trap", () => {
    const random = seededRandom(1);
    const target = new Simulation(checkedKernel, meleePack);
    const bundles = meleeBundles(9, 30).slice(1);
    const outcomes = { refused: 0, played: 0 };
    for (const good of [150, 400, 900].map((ticks) => played(3, ticks).checkpoint())) {
      for (let trial = 0; trial < 1000; trial++) {
        const bytes = good.slice();
        const view = target.view(bytes);
        const table = target.tables[between(random, 0, 2) === 0 ? between(random, 0, target.tables.length - 1) : 3];
        const values = view.column(table.name, table.columns[between(random, 0, table.columns.length - 1)].name);
        const at = between(random, 0, values.length - 1);
        const choices = [0, 1, 2, 3, 4, -1, 2 ** 31 - 1, values[at] ^ (1 << between(random, 0, 31)), values[0]];
        values[at] = choices[between(random, 0, choices.length - 1)];
        try {
          target.restore(bytes);
        } catch (error) {
          expect(error).toBeInstanceOf(CheckpointError);
          outcomes.refused++;
          continue;
        }
        for (const bundle of bundles) target.step(bundle);
        outcomes.played++;
      }
    }
    expect(Math.min(outcomes.refused, outcomes.played)).toBeGreaterThan(300);
  });
});

describe("a state that is damaged in memory, where nothing checks it", () => {
  it("traps, and does not hang, when a walker that wants a route is off its map", () => {
    const simulation = new Simulation(kernel, meleePack);
    simulation.step(meleeBundles(1, 1)[0]);
    const write = (column, row, value) =>
      (new Int32Array(simulation.memory.buffer, simulation.addressOf("entities", column))[row] = value);
    write("x", 2, 28.4 * 65536);
    expect(() => simulation.step([packCommand(meleePack, 1, { kind: "move", x: 20, y: 12 })])).toThrow("off its map");
  });
});
