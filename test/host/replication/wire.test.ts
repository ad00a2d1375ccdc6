import fc from "fast-check";
import { expect, test } from "vitest";
import { IntList } from "../../../host/replication/int-list.ts";
import { Mirror, UpdateError } from "../../../host/replication/mirror.ts";
import { BitReader, BitWriter } from "../../../host/replication/wire/bits.ts";
import { readBlock, writeBlock } from "../../../host/replication/wire/blocks.ts";
import { valuesOf } from "../../support/views.ts";
import { openRealm, order, spawn } from "./realm.ts";

test("a block gives back any numbers", () => {
  const numbers = fc.array(fc.oneof(fc.integer(), fc.nat(3), fc.nat(3), fc.constantFrom(-(2 ** 31), 2 ** 31 - 1)));
  const property = fc.property(fc.array(numbers), (blocks) => {
    const writer = new BitWriter();
    for (const block of blocks)
      writeBlock(writer, Object.assign(new IntList(), { items: Int32Array.from(block), length: block.length }));
    const reader = new BitReader(writer.finish());
    const read = blocks.map(({ length }) => Array.from(readBlock(reader, length, new IntList()).subarray(0, length)));
    reader.finish();
    expect(read).toEqual(blocks);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

const room = await openRealm({ players: 2 });
const watcher = room.watch(1);
spawn(room, "wolf", 14, 14);
order(room, { kind: "spawn", type: "hut", x: 7, y: 7 }, { kind: "spawn", type: "rover", x: 9, y: 7 });
room.run(3);
const [baseline, delta] = watcher.updates;
const newMirror = (): Mirror => new Mirror(room.game.simulation.kernel, room.pack);

test("bytes that are cut short, too long or out of turn are refused by name", () => {
  const mirror = newMirror();
  expect(() => mirror.apply(delta)).toThrow("it is a delta, and there is no baseline");
  expect(() => mirror.apply(Uint8Array.of(...baseline, 0))).toThrow("it has bytes after its end");
  for (let length = 0; length < baseline.length; length++) {
    expect(() => mirror.apply(baseline.subarray(0, length))).toThrow("the update is malformed: it is cut short");
  }
  expect(() => mirror.apply(delta)).toThrow("there is no baseline");
});

test("an entity off its map, and an unknown event, are refused", () => {
  const { pack, game } = room;
  const { schema } = game.simulation.kernel;
  const locations = { ...pack.tables.locations, columns: { ...pack.tables.locations.columns, width: [8, 8, 8] } };
  const narrow = new Mirror({ schema }, { ...pack, tables: { ...pack.tables, locations } });
  expect(() => narrow.apply(baseline)).toThrow("an entity is off its map");
  expect(() => new Mirror({ schema: { ...schema, events: [] } }, pack).apply(baseline)).toThrow("no event of kind");
});

test("any damage gives an UpdateError or values in range, and a baseline then puts all right", () => {
  const mirror = newMirror();
  const faults = new Set<string>();
  for (const [index, update] of [baseline, delta].entries()) {
    for (let bit = 1; bit < update.length * 8; bit++) {
      if (index > 0) mirror.apply(baseline);
      try {
        mirror.apply(update.map((byte, at) => (at === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte)));
        expect(
          mirror
            .snapshot()
            .entities()
            .every(({ type, location }) => type && location),
        ).toBe(true);
      } catch (error) {
        expect(error).toBeInstanceOf(UpdateError);
        faults.add((error as Error).message);
      }
    }
  }
  for (const fault of ["outside 0 to", "moves an entity that was not sent", "its tick is"]) {
    expect([...faults].join("\n")).toContain(fault);
  }
  for (const update of watcher.updates) mirror.apply(update);
  expect(valuesOf(mirror.snapshot())).toEqual(valuesOf(watcher.state));
});

test("an update is refused once the game has moved on from the round", () => {
  room.game.run();
  expect(() => watcher.viewer.update()).toThrow("an update needs a call of prepare since the last step");
  expect(() => room.replicator.open(5)).toThrow("there is no player 5");
});
