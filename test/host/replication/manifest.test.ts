// A kernel with more columns and another pool, as a manifest alone would declare them.
import { expect, test } from "vitest";
import { layOut } from "../../../host/kernel/layout.ts";
import type { ColumnSchema, TableSchema } from "../../../host/kernel/schema.ts";
import { Mirror } from "../../../host/replication/mirror.ts";
import { Replicator } from "../../../host/replication/replicator.ts";
import { liveColumn } from "../../../host/replication/world/state.ts";
import { openRealm, RADIUS, spawn, teleport } from "./realm.ts";

function column(name: string, more: Partial<ColumnSchema> = {}): ColumnSchema {
  const plain = { entry: 0, kind: "number", refers: "", times: 1, per: "", audience: "all", durable: true } as const;
  return { name, array: Int16Array, least: -32768, most: 32767, ...plain, ...more };
}

const HANDLE = { array: Uint32Array, kind: "handle", least: 0, most: 2 ** 32 - 1 } as const;
const JOINTS: TableSchema = {
  ...{ name: "ties", entry: 0, section: "pool", follows: "", leastRows: 1, mostRows: 8 },
  columns: [column("one", HANDLE), column("other", HANDLE), column("slack"), column("lock", { audience: "owner" })],
};

test("a new column is sent, and a new pool's rows follow the entities that they name", async () => {
  const room = await openRealm({ players: 2 });
  const { simulation } = room.game;
  const [body, stone] = [room.game.body().id, spawn(room, "stone", 12, 12)];
  const spin = column("spin", { per: "locations" });
  const tables = simulation.kernel.schema.tables.map((table) =>
    table.name === "entities" ? { ...table, columns: [...table.columns, spin] } : table,
  );
  const kernel = { ...simulation.kernel, schema: { ...simulation.kernel.schema, tables: [...tables, JOINTS] } };
  const pack = { ...room.pack, capacities: { ...room.pack.capacities, ties: 8 } };
  const layout = layOut(kernel.schema, pack, 0);
  const state = {
    kernel,
    tables: layout.state,
    memory: new Uint8Array(layout.end),
    tick: 0,
    eventWords: () => new Int32Array(),
  };
  const replicator = new Replicator(state, pack, { radius: RADIUS, every: 2 });
  const clients = [1, 2].map((player) => ({ viewer: replicator.open(player), mirror: new Mirror(kernel, pack) }));
  const counts = new Int32Array(state.memory.buffer, layout.state[0].address);
  const ties = (): number[][][] => {
    simulation.tables.forEach(({ name, columns }, index) => {
      counts[index] = simulation.view(simulation.checkpoint()).rows(name);
      for (const known of columns) liveColumn(state, name, known.name).set(liveColumn(simulation, name, known.name));
    });
    replicator.prepare();
    return clients.map(({ viewer, mirror }) => {
      mirror.apply(viewer.update());
      const seen = mirror.snapshot();
      const [ones, others, slacks, locks] = JOINTS.columns.map(({ name }) => seen.column("ties", name));
      return Array.from(ones, (one, row) => [
        seen.idOfHandle(one),
        seen.idOfHandle(others[row]),
        slacks[row],
        locks[row],
      ]);
    });
  };
  const [bodyRow, stoneRow] = [body, stone].map((id) => room.game.state.rowOf(id)!);
  const handles = room.game.state.column("entities", "handle");
  const setTie = (...values: number[]): void =>
    JOINTS.columns.forEach(({ name }, index) => (liveColumn(state, "ties", name)[5] = values[index]));
  counts[layout.state.length - 1] = 6;
  setTie(handles[bodyRow], handles[stoneRow], -7, 42);
  const width = pack.tables.locations.rows;
  liveColumn(state, "entities", "spin")[stoneRow * width + 1] = -300;
  const joined = [[[body, stone, -7, 42]], [[body, stone, -7, 0]]];

  expect(ties()).toEqual(joined);
  const seen = clients[1].mirror.snapshot();
  expect(seen.row("entities", "spin", seen.rowOf(stone)!)[1]).toBe(-300);
  teleport(room, stone, 50, 50);
  expect(ties()).toEqual([[], []]);
  teleport(room, stone, 12, 12);
  expect(ties()).toEqual(joined);
  setTie(0, 0, 0, 0);
  expect(ties()).toEqual([[], []]);
});
