import { describe, expect, it } from "vitest";
import { KernelPackError } from "../../../host/kernel/validate.ts";
import { between, seededRandom } from "../../../host/scenes/random.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { checkedKernel, kernel } from "../../support/kernel.ts";
import { meleeBundles, meleePack } from "../../support/melee.ts";

function withValue(table, column, index, value) {
  const { rows, columns } = meleePack.tables[table];
  const values = Array.from(columns[column] ?? Array(rows).fill(0)).with(index, value);
  const changed = { ...meleePack.tables[table], columns: { ...columns, [column]: values } };
  return { ...meleePack, tables: { ...meleePack.tables, [table]: changed } };
}

describe("a compiled pack from outside", () => {
  it.each([
    [withValue("types", "radius", 0, -1), "types.radius[0] is -1"],
    [withValue("types", "step", 0, 0.5), "types.step[0] is 0.5"],
    [withValue("placements", "type", 0, 50), "placements.type[0] is 50"],
    [withValue("code", "next", 1, 1), "instruction 1 leads to one that is not earlier"],
    [withValue("locations", "width", 0, 2000), "a ground has too few cells"],
    [{ ...meleePack, opcodes: meleePack.opcodes.map(() => "explode") }, 'this kernel has no instruction "explode"'],
    [{ ...meleePack, capacities: { ...meleePack.capacities, entities: 131_073 } }, "the limits are 1 to 131072"],
    [{ ...meleePack, capacities: { ...meleePack.capacities, entities: 1 } }, "more entities than it has capacity for"],
  ])("is refused with its fault (%#)", (pack, fault) => {
    expect(() => new Simulation(kernel, pack)).toThrow(fault);
  });

  it("with any damage is either refused or plays without a trap", () => {
    const random = seededRandom(1);
    const pick = (list) => list[between(random, 0, list.length - 1)];
    const bundles = meleeBundles(1, 120);
    const columns = Object.entries(meleePack.tables).flatMap(([table, { columns }]) =>
      Object.entries(columns).flatMap(([column, { length }]) =>
        Array(length ? (table === "code" ? 6 : 1) : 0).fill([table, column, length]),
      ),
    );
    const outcomes = { refused: 0, played: 0 };
    for (let trial = 0; trial < 600; trial++) {
      const [table, column, length] = pick(columns);
      const value = pick([0, 1, 2, 5, 30, 255, 1 << 16, 1 << 19, 1 << 22, 1 << 30, 2 ** 31 - 1, -1, -(2 ** 31)]);
      let simulation;
      try {
        simulation = new Simulation(checkedKernel, withValue(table, column, between(random, 0, length - 1), value));
      } catch (error) {
        expect(error).toBeInstanceOf(KernelPackError);
        outcomes.refused++;
        continue;
      }
      for (const bundle of bundles) simulation.step(bundle);
      simulation.restore(simulation.checkpoint());
      outcomes.played++;
    }
    expect(Math.min(outcomes.refused, outcomes.played)).toBeGreaterThan(100);
  });
});
