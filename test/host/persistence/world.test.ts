import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sealPack } from "../../../host/pack/encoding.ts";
import type { Fields } from "../../../host/persistence/records.ts";
import type { Intent } from "../../../host/simulation/commands.ts";
import { bodyOf, horde } from "../../support/room.ts";
import { compiled, fieldFiles } from "../../support/yaml-pack.ts";
import { Stored } from "./stored.ts";

function yard({ more = "", players = 2, entities = 64 } = {}) {
  const base = `
game: { id: yard, capacity: { players: ${players}, entities: ${entities} } }
locations: { field: { map: field.txt } }
markers: { home: { at: [2.5, 2.5] } }
player: { type: hand, start: home, on: { create: { give: coin, count: 5 } } }
items: { coin: { name: Coin } }
placements: { chest: { type: chest, at: [4, 4] }, apple: { type: stone, at: [9, 9] } }
types:
  hand: { body: { speed: 4 }, health: 10, variables: { held: 0 } }
  chest: { variables: { held: 0 } }
  stone: {}
  hut: { footprint: [2, 2] }
actions:
  put: { cost: { item.coin: 1 }, do: { set: entity(chest).held += 1 } }
  get: { if: entity(chest).held > 0, do: [{ set: entity(chest).held -= 1 }, { give: coin }] }
  pocket: { cost: { item.coin: 1 }, do: { set: self.held += 1 } }
  build: { place: hut }
  dig: { aim: cell, do: [{ block: [1, 1] }, { damage: 1 }, { remove: { entity: apple } }] }`;
  return compiled(fieldFiles(more, { "base.yaml": base }));
}

const act = (action: string, x = 12, y = 12): Intent => ({ kind: "act", action, x, y });

it("brings back the world, and a character with their things, place, health and buildings", () => {
  const room = new Stored(yard()).join("ann").run();
  for (const intent of [
    act("put"),
    act("pocket"),
    act("build"),
    act("dig", 20, 20),
    { kind: "move", x: 6.5, y: 2.5 } as const,
  ])
    room.send("ann", intent);
  const before = room.run(20).state;
  const { state } = room.restart().join("bo").join("ann").run();
  expect(state.tick).toBe(before.tick + 1);
  expect([state.player(1)?.items, state.player(2)?.items]).toEqual([{ coin: 3 }, { coin: 5 }]);
  expect(bodyOf(state, 1)).toMatchObject({ x: bodyOf(before, 1).x, health: 9, variables: { held: 1 } });
  expect([state.entity("chest")?.variables, state.entity("apple")]).toEqual([{ held: 1 }, undefined]);
  expect(state.entities("hut")).toMatchObject([{ id: before.entities("hut")[0].id, player: 1 }]);
  expect(state.ground("field")).toEqual(before.ground("field"));
});

it("keeps what somebody owns for them when their player's id goes to another, or they are adopted", () => {
  const room = new Stored(yard({ players: 1 })).join("ann").send("ann", act("build")).run().leave("ann").run();
  room.flush();
  expect(room.join("bo").run().state.entities("hut")[0].player).toBe(0);
  expect(room.restart().join("ann").run().state.entities("hut")[0].player).toBe(1);
  room.restart().match.rename("ann", "account");
  expect(room.restart().join("account").run().state.entities("hut")[0].player).toBe(1);
  room.flush();
  expect([...room.records.values()].find(({ type }) => type === "hut")?.player).toBe("account");
});

it("writes only what has changed, and nothing for an idle world", () => {
  const room = new Stored(yard()).join("ann").run();
  room.flush();
  const { put, characters, events } = room.send("ann", act("put")).run().flush();
  expect([put.map(({ key }) => key), characters.length]).toEqual([
    ["location/field", `entity/${room.state.entity("chest")?.id}`],
    1,
  ]);
  expect(events).toMatchObject([{ kind: "acted", name: "put", identity: "ann" }]);
  expect(room.leave("ann").run().flush().characters).toMatchObject([{ identity: "ann", left: true }]);
  expect(room.run(100).flush()).toEqual({ tick: 103, put: [], drop: [], characters: [], events: [] });
});

describe("with another pack", () => {
  const MORE =
    "types: { ghost: {} }\nitems: { gem: { name: Gem } }\nroomVariables: { lore: 0 }\nplacements: { boo: { type: ghost, at: [1, 1] } }";

  it("shelves what the pack lacks, and brings it back once", () => {
    const room = new Stored(yard({ more: MORE })).join("ann").run();
    room.match.command({ kind: "spawn", type: "ghost", x: 3, y: 3 });
    room.match.command({ kind: "give", item: "gem", player: 1, count: 2 });
    room.match.command({ kind: "setVariable", variable: "lore", value: 7 });
    room.run().restart(yard()).join("ann").send("ann", act("put")).run();
    expect(room.match.sources.drainFaults()).toEqual([expect.stringContaining("2 entities are shelved")]);
    const { state } = room
      .restart(yard({ more: MORE }))
      .join("ann")
      .run();
    expect([state.entities("ghost").length, state.variable("lore"), state.player(1)?.items]).toEqual([
      2,
      7,
      { coin: 4, gem: 2 },
    ]);
  });

  it("shelves what a mod placed while it is off", () => {
    const pack = yard();
    const modded = sealPack({ ...pack, tables: { ...pack.tables, mods: { rows: 1, ids: ["frost"], columns: {} } } });
    const room = new Stored(modded);
    room.match.command({ kind: "spawn", type: "hut", mod: "frost", x: 20, y: 20 });
    const huts = [pack, modded].map((next) => room.run().restart(next).state.entities("hut").length);
    expect(huts).toEqual([0, 1]);
  });

  it("refuses one that has no room for the world", () => {
    const room = new Stored(yard()).join("ann").send("ann", act("build")).run();
    expect(() => room.restart(yard({ entities: 2 }))).toThrow("game.capacity.entities must be at least that");
  });
});

it("conserves coins through any comings, goings, failed flushes and crashes", () => {
  const names = ["ann", "bo", "cy"];
  const step = fc.tuple(
    fc.constantFrom(...names),
    fc.constantFrom(
      "put",
      "put",
      "get",
      "pocket",
      "door",
      "door",
      "tick",
      "tick",
      "flush",
      "fail",
      "unanswered",
      "crash",
    ),
  );
  const pack = yard();
  const property = fc.property(fc.array(step, { minLength: 60, maxLength: 60 }), (steps) => {
    const room = new Stored(pack);
    const out = new Set<string>();
    for (const [name, what] of steps) {
      if (what === "tick") room.run();
      else if (what === "crash") {
        room.open();
        out.clear();
      } else if (what === "fail" || what === "unanswered") room.flush({ stored: what !== "fail", answered: false });
      else if (what === "flush")
        for (const { identity, left } of room.flush().characters) out[left ? "delete" : "add"](identity);
      else if (room.seats.has(name)) void (what === "door" ? room.leave(name) : room.send(name, act(what)));
      else if (!out.has(name) && room.match.seats.free > 0) {
        room.join(name);
        out.add(name);
      }
      const held = (fields?: Fields) => (fields?.variables as { held?: number } | undefined)?.held ?? 0;
      const carried = [...room.characters.values()].map(
        ({ shared, local }) => (shared.items as { coin: number }).coin + held(local?.body),
      );
      const total = [...carried, ...Array.from(room.records.values(), held)].reduce((sum, coins) => sum + coins, 0);
      expect(total).toBe(5 * room.characters.size);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});

it("stores a fight as it stands, bodies and shots aside", () => {
  const room = new Stored(horde);
  room.match.addBots(3);
  for (let second = 0; second < 20; second++) room.run(10).flush();
  const lasting = (state: typeof room.state) =>
    state
      .entities()
      .filter(
        ({ player, type }) => !player && !horde.tables.types.columns.projectile[horde.tables.types.ids!.indexOf(type)],
      )
      .map(({ id, type, x, y, health, variables }) => ({ id, type, x, y, health, variables }))
      .sort((a, b) => a.id - b.id);
  const before = lasting(room.state);
  expect(before.length).toBeGreaterThan(10);
  expect(lasting(room.open().state)).toEqual(before);
});
