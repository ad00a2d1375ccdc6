import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { friendsOf } from "../../../host/building/views.ts";
import { carriedOf, ELSEWHERE, FIRST_CONTAINER_SLOT, queueOf } from "../../../host/inventory/views.ts";
import type { CompiledPack } from "../../../host/pack/compiled.ts";
import type { Fields } from "../../../host/persistence/records.ts";
import { loadGame, saveGame } from "../../../host/save/save.ts";
import type { Intent } from "../../../host/simulation/commands.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { durableRows, lot } from "../../support/lot.ts";
import { kernel } from "../../support/room.ts";
import { Stored } from "./stored.ts";

const plain = lot();
/** Ann's body has the id after the two placements'. */
const [LOW, HIGH, CHEST] = [4, 5, 6];

const readerOf = (room: Stored, who: string) => ({
  pack: room.match.pack,
  snapshot: room.state,
  player: room.seats.get(who)!.player,
});

function slotOf(room: Stored, item: string): number {
  return carriedOf(readerOf(room, "ann"))!.slots.find(({ stack }) => stack?.item.id === item)?.slot ?? 0;
}

/** Two welded crates, and an open chest with ten nails in it. */
function built(pack: CompiledPack = plain): Stored {
  const room = new Stored(pack).join("ann").run();
  const does = (intent: Intent, ticks = 1): unknown => room.send("ann", intent).run(ticks);
  does({ kind: "place", item: "crate", x: 13, y: 10, yaw: 0.5 });
  does({ kind: "place", item: "crate", x: 13, y: 10, z: 1 });
  does({ kind: "attach", joint: "weld", target: HIGH, other: LOW });
  does({ kind: "place", item: "chest", x: 10, y: 12 });
  does({ kind: "use", target: CHEST }, 20);
  does({ kind: "moveStack", from: slotOf(room, "nail"), to: ELSEWHERE });
  expect([rowsOf(room, "joints").length, rowsOf(room, "stacks").length]).toEqual([1, 1]);
  return room;
}

function rowsOf({ state }: Stored, table: string): string[] {
  const isBody = (row: number): boolean => table === "entities" && state.entityAt(row).type === "hand";
  return durableRows(state, table, (row) => !isBody(row));
}

const worldOf = (room: Stored): string[][] => ["entities", "joints", "stacks"].map((table) => rowsOf(room, table));

function mayUnfreeze(room: Stored, who: string): boolean {
  return !room.match.simulation.queries.refusal(room.seats.get(who)!.player, { kind: "unfreeze", target: CHEST });
}

it("brings back props, joints, contents, spent resources and all that a character carries", () => {
  const room = built();
  room.send("ann", { kind: "moveStack", from: slotOf(room, "helmet"), to: 8 }).run();
  room.send("ann", { kind: "craft", recipe: "box" }).send("ann", { kind: "select", slot: 1 });
  room.send("ann", { kind: "use", target: 1 }).run(30);
  room.send("ann", { kind: "drop", slot: slotOf(room, "crate"), count: 1 }).run(90);
  const carried = carriedOf(readerOf(room, "ann"));
  expect(carried).toMatchObject({ defence: 10, selected: 1 });
  const world = worldOf(room);
  expect(world[0].join()).toContain("gathered=1");
  expect(worldOf(room.restart())).toEqual(world);
  room.join("ann").run(30);
  expect(carriedOf(readerOf(room, "ann"))).toEqual(carried);

  const other = new Stored(plain);
  other.characters.set("ann", { ...room.characters.get("ann")!, local: undefined });
  expect(carriedOf(readerOf(other.join("ann").run(), "ann"))).toEqual(carried);
  expect(queueOf(readerOf(other, "ann"))).toHaveLength(1);
});

it("carries progress from room to room, and leaves a market's stock in its own", () => {
  const pack = lot(`
playerVariables: { cash: 20 }
money: { variable: cash, name: cash }
skills: { lore: { name: Lore, levels: [5] } }
unlocks: { trade: { name: Trade } }
stats: { deeds: { name: Deeds } }
reputations: { town: { name: Town } }
jobs: { dig: { title: Dig, deliver: { ore: 3 } } }
markets: { shop: { name: Shop, restock: 60s, goods: { ore: { buy: 2, sell: 1, stock: 9 } } } }
placements: { stall: { type: stall, at: [11, 10] } }
types:
  stall:
    market: shop
    board: [dig]
    on:
      used:
        as: other
        do: [{ xp: lore, amount: 7 }, { learn: trade }, { tally: deeds }, { repute: town, amount: 3 }]
`);
  const progressOf = ({ state }: Stored): number[][] =>
    ["xp", "unlocked", "tallies", "reputation", "job"].map((name) => Array.from(state.row("players", name, 0)));
  const room = new Stored(pack).join("ann").run();
  room.send("ann", { kind: "use", target: room.state.entity("stall")!.id }).run(10);
  room.send("ann", { kind: "takeJob", job: "dig" }).send("ann", { kind: "buy", item: "ore", count: 2 }).run();
  const other = new Stored(pack);
  other.characters.set("ann", { ...room.restart().characters.get("ann")!, local: undefined });
  expect(progressOf(other.join("ann").run())).toEqual([[7], [1], [1], [3], [1]]);
  expect([room, other].map(({ state }) => state.column("room", "surplus")[0])).toEqual([-2, 0]);
});

it("reopens with what was flying at rest where it was", () => {
  const room = built().send("ann", { kind: "grab", target: CHEST }).run(10).send("ann", { kind: "throw" }).run(2);
  const speeds = () =>
    ["velocityX", "velocityY", "velocityZ"].flatMap((name) => [...room.state.column("entities", name)]);
  const { x, y, z } = room.state.entity(CHEST)!;
  expect(speeds().some(Boolean)).toBe(true);
  expect(room.restart().state.entity(CHEST)).toMatchObject({ x, y, z });
  expect(speeds().some(Boolean)).toBe(false);
});

it("drops the record of a joint or a stack with it", () => {
  const room = built();
  room.flush();
  room.send("ann", { kind: "detach", target: LOW });
  room.send("ann", { kind: "moveStack", from: FIRST_CONTAINER_SLOT, to: ELSEWHERE });
  expect(room.run().flush().drop).toEqual(expect.arrayContaining([`joints/${HIGH}`, `stacks/${CHEST}`]));
});

it("has every nail once in the database, whenever a flush fails or the process dies", () => {
  const deeds = fc.array(fc.constantFrom("in", "in", "out", "flush", "fail", "mute", "crash", "rejoin"), {
    minLength: 20,
    maxLength: 30,
  });
  const property = fc.property(deeds, (all) => {
    const room = built();
    const reopen = (): unknown => room.join("ann").run().send("ann", { kind: "use", target: CHEST }).run(10);
    room.flush();
    for (const deed of all) {
      const from = deed === "in" ? slotOf(room, "nail") : FIRST_CONTAINER_SLOT;
      if (deed === "in" || deed === "out") room.send("ann", { kind: "moveStack", from, to: ELSEWHERE, count: 1 }).run();
      else if (deed === "crash") room.open();
      else if (deed === "rejoin") room.leave("ann").run(2).flush();
      else room.flush({ stored: deed !== "fail", answered: deed === "flush" });
      if (deed === "crash" || deed === "rejoin") reopen();
      const stacks = (room.records.get(`stacks/${CHEST}`)?.rows ?? []) as Fields[];
      const inChest = stacks.reduce((sum, { item, count }) => sum + (item === "nail" ? Number(count) : 0), 0);
      expect(inChest + Number((room.characters.get("ann")!.shared.items as Fields).nail)).toBe(12);
    }
  });
  fc.assert(property, { seed: 9, numRuns: 3 });
});

it("keeps property and friends with identities, as player ids go round", () => {
  const room = built().join("bob").run();
  expect(mayUnfreeze(room, "bob")).toBe(false);
  room.send("ann", { kind: "befriend", player: 2, on: true }).run();
  expect(mayUnfreeze(room.restart().join("bob").run(3), "bob")).toBe(true);
  // Cy gets the id that was Ann's, and then Ann gets Bob's.
  expect(mayUnfreeze(room.join("cy").run(3), "cy")).toBe(false);
  expect(mayUnfreeze(room.restart().join("cy").run(3), "cy")).toBe(false);
  room.join("ann").run(3);
  expect([mayUnfreeze(room, "ann"), mayUnfreeze(room, "cy")]).toEqual([true, false]);
  room.leave("cy").run(2).flush();
  expect(mayUnfreeze(room.join("bob").run(3), "bob")).toBe(true);
  room.send("ann", { kind: "befriend", player: room.seats.get("bob")!.player, on: false }).run();
  room.restart().join("ann").join("bob").run(3);
  expect(friendsOf(room.state, room.seats.get("ann")!.player)).toEqual([]);
});

it.each([
  ["account", "account", true],
  ["account", "bob", false],
  ["deleted:1", "bob", true],
])("after a renaming to %s, %s may handle the property: %s", (identity, who, may) => {
  const room = built().leave("ann").run(2);
  room.match.rename("ann", identity);
  expect(mayUnfreeze(room.restart().join(who).run(3), who)).toBe(may);
});

describe("with a changed pack", () => {
  const nailless = lot("", ["  nail: {", "  tack: {"], ["give: nail", "give: tack"], ["{ nail: 2 }", "{ tack: 2 }"]);
  const limp = lot("", ["{ rigid: { box: [1, 1, 1], mass: 20 } }", "{}"]);
  const notesOf = (room: Stored): string => room.match.sources.drainFaults().join("\n");

  it("shelves the stacks of an item that is gone, wherever they are, until it is back", () => {
    const room = built();
    room.send("ann", { kind: "drop", slot: slotOf(room, "nail"), count: 1 }).run(90);
    const world = worldOf(room);
    expect(notesOf(room.restart(nailless))).toMatch(/1 entities are shelved[^]*1 stacks are shelved/);
    room.join("ann").run(3).restart(plain).join("ann").run(3);
    expect(worldOf(room)).toEqual(world);
    expect(room.state.player(1)?.items.nail).toBe(1);
  });

  it("takes back a shelved stack whose place has been filled", () => {
    const room = built().restart(nailless).join("ann").run().send("ann", { kind: "use", target: CHEST }).run(10);
    room.send("ann", { kind: "moveStack", from: slotOf(room, "crate"), to: FIRST_CONTAINER_SLOT }).run();
    expect(
      rowsOf(room.restart(plain), "stacks")
        .map((row) => /count=\d+/.exec(row)?.[0])
        .sort(),
    ).toEqual(["count=10", "count=2"]);
  });

  it("keeps what no longer has a slot", () => {
    const room = built();
    room.send("ann", { kind: "moveStack", from: FIRST_CONTAINER_SLOT, to: FIRST_CONTAINER_SLOT + 3 }).run();
    const { items } = room.state.player(1)!;
    room
      .restart(lot("", ["slots: 8", "slots: 2"], ["slots: 4", "slots: 1"]))
      .join("ann")
      .run(3);
    expect(room.state.player(1)?.items).toEqual(items);
    expect(rowsOf(room, "stacks")).toEqual([expect.stringMatching(/place=0.*count=10/)]);
  });

  it("spills what a container no longer holds", () => {
    const room = built();
    room.send("ann", { kind: "moveStack", from: slotOf(room, "crate"), to: ELSEWHERE }).run();
    room
      .restart(lot("", ["slots: 4", "slots: 1"]))
      .join("ann")
      .run(3);
    expect(rowsOf(room, "stacks")).toEqual([expect.stringMatching(/count=10/)]);
    expect(rowsOf(room, "entities").filter((row) => row.includes("itemCount=2"))).toHaveLength(1);
  });

  it("says that the joints of what is no longer rigid are gone, and stands it on its bottom", () => {
    const room = built().restart(limp);
    expect(notesOf(room)).toBe('one of the joints was removed, because a "crate" is no longer rigid');
    expect(room.state.entity(LOW)?.z).toBe(0);
    expect(room.restart(plain).state.entity(LOW)?.z).toBe(0.5);
  });

  it.each([
    [nailless, ['the item "nail" no longer exists', 'one of the stacks was removed, because "nail" no longer exists']],
    [limp, ['one of the joints was removed, because a "crate" is no longer rigid']],
    [lot("items: { awl: { name: Awl } }\ntypes: { anvil: {} }"), []],
  ])("a save lists what it lost, and keeps the rest: case %#", (pack, lost) => {
    const room = built();
    const simulation = new Simulation(kernel, pack);
    expect(loadGame(simulation, pack, saveGame(room.match.simulation, plain)).lost).toEqual(lost);
    const reader = { pack, snapshot: simulation.snapshot(), player: 1 };
    expect(carriedOf(reader)?.slots[slotOf(room, "helmet")].stack?.item.id).toBe("helmet");
    const rows = ["joints", "stacks"].flatMap((table) => durableRows(reader.snapshot, table));
    expect(rows).toHaveLength(lost.length > 0 ? 1 : 2);
  });
});
