import { describe, expect, it } from "vitest";
import { ELSEWHERE } from "../../../host/inventory/views.ts";
import { AUTHORITY, packCommand } from "../../../host/simulation/commands.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { kernel } from "../../support/kernel.ts";
import { lot } from "../../support/lot.ts";
import { meleeBundles, meleePack } from "../../support/melee.ts";

const PROP_TABLES = ["contacts", "joints", "stacks"];

/** A state in which every table but those has rows. */
function fight() {
  const simulation = new Simulation(kernel, meleePack);
  const wolf = (x) => packCommand(meleePack, AUTHORITY, { kind: "spawn", type: "wolf", location: "yard", x, y: 15 });
  for (const bundle of meleeBundles(1, 2000)) {
    simulation.step(simulation.tick % 5 === 0 ? [...bundle, wolf(simulation.tick % 13)] : bundle);
    const view = simulation.view(simulation.checkpoint());
    if (
      simulation.tables.every(({ name }) => view.rows(name) > 0 || PROP_TABLES.includes(name)) &&
      view.rows("entities") > 16
    ) {
      return { simulation, view };
    }
  }
  throw new Error("some table never had a row");
}

/** Welded crates, a ball that is still awake, and a chest with something in it. */
function sandbox() {
  const pack = lot();
  const simulation = new Simulation(kernel, pack);
  const does = (command, ticks = 1, player = 1) => {
    for (let tick = 0; tick < ticks; tick++) simulation.step(tick === 0 ? [packCommand(pack, player, command)] : []);
  };
  does({ kind: "join", name: "Ann" });
  does({ kind: "place", item: "chest", x: 10, y: 12 });
  does({ kind: "use", target: 4 }, 20);
  does({ kind: "moveStack", from: 2, to: ELSEWHERE });
  for (const z of [0, 1]) does({ kind: "place", item: "crate", x: 13, y: 10, z });
  does({ kind: "attach", joint: "weld", target: 6, other: 5 });
  does({ kind: "spawn", type: "ball", x: 20, y: 20 }, 2, AUTHORITY);
  const view = simulation.view(simulation.checkpoint());
  expect(PROP_TABLES.filter((name) => view.rows(name) === 0)).toEqual([]);
  return { simulation, view };
}

describe("the state hash", () => {
  it.each([
    [fight, 15_000],
    [sandbox, 10_000],
  ])("is different for every single bit of live state that is flipped: %o", (scene, leastFlips) => {
    const { simulation, view } = scene();
    const hashes = new Set([simulation.hash()]);
    let flips = 0;
    const flipEach = (address, bytes, bits = 8) => {
      for (let at = address; at < address + bytes; at++) {
        for (let bit = 0; bit < bits; bit++, flips++) {
          simulation.memory[at] ^= 1 << bit;
          hashes.add(simulation.hash());
          simulation.memory[at] ^= 1 << bit;
        }
      }
    };
    for (const table of simulation.tables) {
      flipEach(table.address, 1, 2);
      for (const column of table.columns) flipEach(column.address, view.rows(table.name) * column.rowBytes);
    }
    expect(flips).toBeGreaterThan(leastFlips);
    expect(hashes.size).toBe(flips + 1);
  });

  it.each([
    [fight, 1000],
    [sandbox, 200],
  ])("is different for every two rows that are swapped, in a table or a column: %o", (scene, leastSwaps) => {
    const { simulation, view } = scene();
    const original = simulation.hash();
    const swap = (columns, one, other) => {
      let changed = false;
      for (const { address, rowBytes } of columns) {
        const [first, second] = [one, other].map((row) =>
          simulation.memory.slice(address + row * rowBytes, address + (row + 1) * rowBytes),
        );
        changed ||= first.some((byte, index) => byte !== second[index]);
        simulation.memory.set(second, address + one * rowBytes);
        simulation.memory.set(first, address + other * rowBytes);
      }
      return changed;
    };
    let swaps = 0;
    for (const table of simulation.tables) {
      for (const columns of [table.columns, ...table.columns.map((column) => [column])]) {
        for (let one = 0; one < view.rows(table.name); one++) {
          for (let other = 0; other < one; other++) {
            const changed = swap(columns, one, other);
            expect(simulation.hash() !== original).toBe(changed);
            swap(columns, one, other);
            swaps += Number(changed);
          }
        }
      }
    }
    expect(swaps).toBeGreaterThan(leastSwaps);
  });

  it("follows the rows in use, as a checkpoint does, and not the capacity", () => {
    const roomy = { ...meleePack, capacities: { ...meleePack.capacities, entities: 100_000, players: 1000 } };
    const [small, large] = [meleePack, roomy].map((pack) => new Simulation(kernel, pack));
    for (const bundle of meleeBundles(2, 50)) [small, large].forEach((simulation) => simulation.step(bundle));
    expect(large.hash()).toBe(small.hash());
    expect(large.checkpoint()).toEqual(small.checkpoint());
  });

  it("depends on the seed", () => {
    expect(new Simulation(kernel, meleePack, 1).hash()).not.toBe(new Simulation(kernel, meleePack, 2).hash());
  });
});
