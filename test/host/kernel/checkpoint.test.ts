import { describe, expect, it } from "vitest";
import { CheckpointBuffer } from "../../../host/kernel/copying.ts";
import { packRows } from "../../../host/kernel/layout.ts";
import { validateState } from "../../../host/kernel/validate.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { checkedKernel } from "../../support/kernel.ts";
import { meleeBundles, meleePack } from "../../support/melee.ts";

function played(ticks) {
  const simulation = new Simulation(checkedKernel, meleePack);
  for (const bundle of meleeBundles(1, ticks)) simulation.step(bundle);
  return simulation;
}

/** All of the state's columns, rows in use or not. */
function region({ tables, memory }) {
  const last = tables.at(-1);
  const { address, rowBytes } = last.columns.at(-1);
  return Buffer.from(memory.slice(tables[0].address, address + last.capacity * rowBytes));
}

describe("going to another state", () => {
  const [early, late] = [played(0), played(400)];

  it.each([
    ["rewind", (to, from) => to.rewind(from.checkpoint())],
    ["restore", (to, from) => to.restore(from.checkpoint())],
    ["copyFrom", (to, from) => to.copyFrom(from)],
  ])("by %s leaves nothing of the old one, whether that had more rows or fewer", (_, go) => {
    const simulation = played(200);
    expect(late.checkpoint().length).toBeGreaterThan(early.checkpoint().length);
    for (const other of [late, early]) {
      go(simulation, other);
      expect(region(simulation).equals(region(other))).toBe(true);
    }
  });

  it("is undone if the kernel finds fault with it", () => {
    const simulation = played(400);
    const bytes = played(100).checkpoint();
    simulation.view(bytes).column("entities", "handle")[0] += 1;
    expect(() => simulation.restore(bytes)).toThrow("handle is not its own");
    expect(region(simulation).equals(region(late))).toBe(true);
  });
});

describe("the check of a state's values", () => {
  it("names a value just outside its range, at either end of any column, and lets the bounds through", () => {
    const simulation = played(100);
    const view = simulation.view(simulation.checkpoint());
    let refusals = 0;
    for (const table of view.tables) {
      for (const { name, kind, refers, least, ...column } of table.columns) {
        const rows = packRows(meleePack, refers) || view.rows(refers);
        const most = { reference: rows - 1, optional: rows }[kind] ?? column.most;
        const values = view.column(table.name, name);
        for (const at of values.length > 0 ? [0, values.length - 1] : []) {
          const good = values[at];
          for (const wanted of [least - 1, least, most, most + 1]) {
            values[at] = wanted;
            const check = () => validateState(view, meleePack);
            if (values[at] >= least && values[at] <= most) check();
            else expect(check, `${++refusals}`).toThrow(`${table.name}.${name}[${at}] is ${values[at]}`);
          }
          values[at] = good;
        }
      }
    }
    expect(refusals).toBeGreaterThan(100);
  });
});

describe("a checkpoint buffer", () => {
  it("keeps its memory while the state fits, and grows with it", () => {
    const [buffer, late] = [new CheckpointBuffer(), played(400)];
    buffer.take(played(0));
    const first = buffer.take(late);
    expect(Buffer.from(first).equals(late.checkpoint())).toBe(true);
    expect(buffer.take(late).buffer).toBe(first.buffer);
  });
});
