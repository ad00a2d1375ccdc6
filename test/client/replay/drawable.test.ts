import { expect, test } from "vitest";
import { checkDrawable, drawablePack } from "../../../client/replay/drawable.ts";
import { LenientView } from "../../../client/replay/views.ts";
import type { CompiledPack } from "../../../host/pack/compiled.ts";
import { sealPack } from "../../../host/pack/encoding.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { Snapshot } from "../../../host/simulation/snapshot.ts";
import { horde, kernel } from "../../support/room.ts";

function withColumn(table: string, column: string, value: number): object {
  const columns = { ...horde.tables[table]?.columns, [column]: Int32Array.of(value) };
  return { tables: { ...horde.tables, [table]: { ...horde.tables[table], columns } } };
}

test("a sound pack keeps its fingerprint", () => {
  expect(sealPack(drawablePack(horde)).fingerprint).toBe(horde.fingerprint);
});

test.each([
  [{ look: { ...horde.look, hud: { help: [{ type: "script" }] } } }, /look\.hud\.help\.0/],
  [{ look: { ...horde.look, models: {} } }, /there is no model/],
  [{ story: { speakers: [{ name: { type: "script" } }] } }, /story\.speakers\.0\.name/],
  [{ tiles: [{ kinds: ["grass"], cells: new Uint8Array(3) }] }, /malformed map/],
  [{ capacities: { ...horde.capacities, entities: 1e9 } }, /capacities\.entities/],
  [{ view: { radius: NaN } }, /view\.radius/],
  [withColumn("locations", "solidCount", 2 ** 30), /malformed solid/],
  [withColumn("zoneSets", "rest", 1), /malformed zone/],
])("a pack that cannot be drawn is refused (%#)", (change, reason) => {
  expect(() => drawablePack({ ...horde, ...change } as CompiledPack)).toThrow(reason);
});

test("a state that names a type which the pack lacks is refused", () => {
  const simulation = new Simulation(kernel, horde);
  const view = simulation.view(simulation.checkpoint());
  checkDrawable(view, horde);
  view.column("entities", "type")[0] = 250;
  expect(() => checkDrawable(view, horde)).toThrow(/gives entities/);
});

test("a column that a kernel lacks reads as zeros", () => {
  const simulation = new Simulation(kernel, horde);
  const tables = simulation.tables.map((table) => ({
    ...table,
    columns: table.columns.map((column) => (column.name === "y" ? { ...column, name: "other" } : column)),
  }));
  const snapshot = new Snapshot(horde, 1, new LenientView(tables, simulation.checkpoint()));
  expect(snapshot.entityAt(0)).toEqual({ ...simulation.snapshot().entityAt(0), y: 0 });
});
