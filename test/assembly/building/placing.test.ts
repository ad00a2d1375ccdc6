import fc from "fast-check";
import { expect, test } from "vitest";
import { BUILDING_SHAPES } from "../../../host/building/intents.ts";
import { placedFrom } from "../../../host/building/views.ts";
import { FIRST_CONTAINER_SLOT } from "../../../host/inventory/views.ts";
import { COMMAND_KINDS, type PackedCommand } from "../../../host/simulation/commands.ts";
import { Lot, near, RATE, Slot } from "./lot.ts";

const NO_ROOM = "there is no room for it there";

test("placing takes one item and makes a frozen prop of the player's, and packing up gives that item back", () => {
  const lot = new Lot().must({ kind: "place", slot: Slot.kit, x: 8, y: 16, z: 2.3, yaw: 1 });
  const target = lot.last("placed").entity;
  expect(lot.wait(RATE).entity(target)).toMatchObject({
    state: "frozen",
    player: 1,
    ...near({ x: 8, y: 16, z: 2.8 }, 3),
  });
  expect(lot.entity(target).turn?.[2]).toBeCloseTo(Math.sin(0.5), 2);
  expect([lot.count("kit"), placedFrom(lot.state, target), lot.signals("placed")]).toEqual([4, "kit", [100]]);
  lot.tick(1, { kind: "packUp", target }, { kind: "packUp", target });
  expect([lot.count("kit"), lot.state.entity(target), lot.last("packedUp").name]).toEqual([5, undefined, "kit"]);
});

test("each placement that is not allowed has its reason, and costs nothing", () => {
  const lot = new Lot();
  const place = (x: number, y: number, z = 0): string | undefined => lot.ask({ kind: "place", item: "kit", x, y, z });
  lot.place(8, 16);
  expect(lot.ask({ kind: "place", slot: Slot.gun, x: 6, y: 14 })).toBe("that cannot be placed");
  expect(lot.ask({ kind: "place", slot: 99, x: 6, y: 14 })).toBe("the player has none");
  expect(lot.ask({ kind: "place", item: "locker", x: 6, y: 14 })).toBe("the player has none");
  expect([place(13, 16), place(4, 14, 10)]).toEqual(["that is out of reach", "that is out of reach"]);
  expect([place(8, 16.8), place(4.5, 16), place(4, 20), place(0.2, 16)]).toEqual(Array(4).fill(NO_ROOM));
  lot.put({ x: 18, y: 26 });
  expect([place(19.8, 26), place(23, 26), place(18, 27.7)]).toEqual([
    NO_ROOM,
    "something is in the way",
    "building is not allowed there",
  ]);
  expect(lot.count("kit")).toBe(4);
});

test("props can be butted together and stacked, but two cannot take one spot in one tick", () => {
  const lot = new Lot();
  for (const [y, z] of [
    [16, 0],
    [16.97, 0],
    [16, 1],
  ])
    lot.place(8, y, z);
  const twice = { kind: "place", item: "kit", x: 6, y: 13 } as const;
  expect(lot.tick(1, twice, twice).last("refused").name).toBe(NO_ROOM);
  expect(lot.count("kit")).toBe(1);
});

test("what is not rigid stands on a free cell, and frees it when it is packed up", () => {
  const lot = new Lot().order({ kind: "give", item: "post", player: 1, count: 2 });
  const intent = { kind: "place", item: "post", x: 7.2, y: 14.9, z: 2 } as const;
  const target = lot.must(intent).last("placed").entity;
  expect(lot.entity(target)).toMatchObject({ x: 7.5, y: 14.5, z: 0 });
  expect(lot.ask(intent)).toBe("the ground is not free");
  expect(lot.must({ kind: "packUp", target }).ask(intent)).toBeUndefined();
});

test("only what was placed is packed up, when it is empty and there is room", () => {
  const lot = new Lot().order({ kind: "give", item: "locker", player: 1, count: 1 });
  const target = lot.must({ kind: "place", item: "locker", x: 5.5, y: 16 }).last("placed").entity;
  expect(lot.ask({ kind: "packUp", target: lot.spawn("box", 6, 13) })).toBe("that cannot be packed up");
  lot.tick(1, { kind: "use", target }).tick(1, { kind: "moveStack", from: Slot.cord, to: FIRST_CONTAINER_SLOT });
  expect(lot.ask({ kind: "packUp", target })).toBe("it has to be emptied first");
  lot.tick(1, { kind: "moveStack", from: FIRST_CONTAINER_SLOT, to: Slot.cord });
  lot.order({ kind: "give", item: "grit", player: 1, count: 1 });
  expect(lot.ask({ kind: "packUp", target })).toBe("the player has no room to carry it");
  lot.order({ kind: "give", item: "grit", player: 1, count: -1 }).must({ kind: "packUp", target });
  expect(lot.count("locker")).toBe(1);
});

test("no words in building commands trap the kernel, damage the state or change the number of kits", () => {
  const lot = new Lot();
  const props = [lot.place(7, 17), lot.place(7, 19, 1, 2), lot.spawn("box", 6, 15)];
  const start = lot.simulation.checkpoint();
  const kinds = [...Object.keys(BUILDING_SHAPES), "select"].map((kind) =>
    COMMAND_KINDS.findIndex((one) => one === kind),
  );
  const word = fc.oneof(fc.nat(5), fc.constantFrom(...props, 2 ** 31, 2 ** 32 - 1), fc.nat(20 * 4096), fc.nat());
  const place = fc.tuple(fc.integer({ min: 2 * 4096, max: 9 * 4096 }), fc.integer({ min: 14 * 4096, max: 22 * 4096 }));
  const player = fc.constantFrom(1, 2);
  const command: fc.Arbitrary<PackedCommand> = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.record({
        kind: fc.constantFrom(...kinds),
        player,
        words: fc.array(word, { minLength: 12, maxLength: 12 }),
      }),
    },
    fc.record({
      kind: fc.constant(COMMAND_KINDS.indexOf("place")),
      player,
      words: place.map(([x, y]) => [Slot.kit, 0, x, y, 0, 0]),
    }),
  );
  const seen = new Set<string>();
  const ticks = fc.array(fc.array(command, { minLength: 6, maxLength: 6 }), { minLength: 30, maxLength: 30 });
  const property = fc.property(ticks, (bundles) => {
    lot.simulation.restore(start);
    for (const bundle of bundles) {
      lot.simulation.step(bundle);
      for (const { kind } of lot.simulation.events()) seen.add(kind);
    }
    lot.simulation.restore(lot.simulation.checkpoint());
    const standing = lot.state.entities("box").filter(({ id }) => placedFrom(lot.state, id) === "kit");
    expect(lot.count("kit") + lot.count("kit", 2) + standing.length).toBe(10);
  });
  fc.assert(property, { seed: 9, numRuns: 25 });
  expect([...seen]).toEqual(expect.arrayContaining(["placed", "packedUp", "grabbed", "thrown"]));
});
