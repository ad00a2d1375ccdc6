import { describe, expect, test } from "vitest";
import { playField, type Playthrough } from "../../../support/yaml-pack.ts";

const WORLD = `
game: { modes: [day, night] }
player: { type: knight, start: home }
markers: { home: { at: [10.5, 10.5] }, yonder: { at: [20.5, 25.5] } }
factions: { good: { enemies: [bad] }, bad: {} }
roomVariables: { total: 0 }
playerVariables: { gold: 10 }
sounds: { pop: {} }
particles: { puff: {} }
placements:
  near: { type: rat, at: [12.5, 10.5] }
  far: { type: rat, at: [10.5, 15.5] }
  friend: { type: dog, at: [7.5, 10.5] }
types:
  knight: { body: { speed: 4 }, health: 50, faction: good, attack: { range: 2, damage: 1 }, variables: { mana: 0 } }
  rat: { body: { speed: 4 }, health: 20, faction: bad, corpse: 9s, variables: { mana: 3 } }
  dog: { body: { speed: 4 }, health: 30, faction: good }
  totem: { timers: { bless: { every: 100ms, do: [{ set: owner.mana = 5 }, remove] } } }
`;

/** Has the knight run some steps, aimed at the far rat. */
async function perform(steps: string, ticks = 1, more = ""): Promise<Playthrough> {
  const action = `actions: { test: { aim: entity, do: ${steps} } }`;
  const game = await playField(WORLD, { "action.yaml": action, "more.yaml": more });
  game.run().send({ kind: "act", action: "test", target: game.entity("far").id }, 1);
  expect(game.run(ticks).events("ruleFailed")).toEqual([]);
  return game;
}

const healths = (game: Playthrough): number[] => [
  game.body().health,
  ...["near", "far", "friend"].map((id) => game.entity(id).health),
];

describe("targets", () => {
  test.each([
    ["{ damage: 5 }", [45, 20, 20, 30]],
    ["{ damage: 5, target: other }", [50, 20, 15, 30]],
    ["{ damage: 5, target: owner }", [50, 20, 20, 30]],
    ["{ target: other, do: { damage: 5, target: body } }", [45, 20, 20, 30]],
    ["{ damage: 5, target: { nearest: 9 } }", [50, 15, 20, 30]],
    ["{ damage: 5, target: { nearest: 9, type: dog } }", [50, 20, 20, 25]],
    ["{ damage: 5, target: { each: 4 } }", [50, 15, 20, 25]],
    ["{ damage: 5, target: { each: room.total } }", [50, 20, 20, 30]],
    ["{ damage: 5, target: { each: 3.5 + room.total } }", [50, 15, 20, 25]],
    ["{ damage: 5, target: { each: anywhere, faction: bad } }", [50, 15, 15, 30]],
    ["{ damage: 5, target: { each: 9, type: [rat, dog], where: target.distance > 2.5 } }", [50, 20, 15, 25]],
    ["{ damage: 5, at: other, target: { each: 1 } }", [50, 20, 15, 30]],
    ["{ as: other, do: [{ damage: 1 }, { damage: 2, target: other }] }", [48, 20, 19, 30]],
    ["[chase, { damage: 5, target: pursued }]", [50, 20, 15, 30]],
    ["{ player: each, damage: 5 }", [45, 20, 20, 30]],
    ["[{ damage: 9 }, { heal: 4 }]", [45, 20, 20, 30]],
  ])("%s leaves %j", async (steps, expected) => {
    expect(healths(await perform(steps))).toEqual(expected);
  });

  test("a search passes over the dead unless it asks for them", async () => {
    const game = await perform(`[{ damage: 99, target: other },
      { event: living, target: { each: 9, type: rat } }, { event: all, target: { each: 9, type: rat, includeDead: true } }]`);
    expect([game.signals("living").length, game.signals("all").length]).toEqual([1, 2]);
  });
});

describe("control", () => {
  test.each([
    ["{ if: room.total == 0, set: room.total = 1, else: { set: room.total = 2 } }", 1],
    ["{ if: room.total, set: room.total = 1, else: { set: room.total = 2 } }", 2],
    ["{ chance: 0%, set: room.total = 1, else: { set: room.total = 2 } }", 2],
    ["{ chance: (player.gold * 10)%, set: room.total = 1 }", 1],
    ["[{ repeat: 4, set: room.total += 3 }, { set: room.total *= 1 + 1 }, { set: room.total -= 4 }]", 20],
    ["[{ call: twice }, { call: twice }, { set: room.total /= 2 }]", 3],
    ["{ player: other, set: room.total = player.gold }", 0],
    ["{ player: self, set: room.total = player.gold }", 10],
    ["[{ set: self.mana += target.mana, target: { each: 9 } }, { set: room.total = self.mana }]", 6],
    ["[{ set: other.mana = 8 }, { set: room.total = other.mana + self.mana }]", 8],
  ])("%s gives %i", async (steps, total) => {
    const functions = "functions: { twice: [{ set: room.total += 1 }, { set: room.total += 2 }] }";
    expect((await perform(steps, 1, functions)).state.variable("total")).toBe(total);
  });

  test("a chance comes up about as often as it says", async () => {
    const game = await perform("{ repeat: 4000, do: { chance: 12.5%, set: room.total += 1 } }");
    expect(game.state.variable("total")).toBeGreaterThan(420);
    expect(game.state.variable("total")).toBeLessThan(580);
  });
});

describe("operations", () => {
  test("become, remove and revive", async () => {
    const game =
      await perform(`[{ become: dog, target: { nearest: 2.2 } }, { remove: { nearest: 9, where: target.x < 9 } },
      { damage: 99, target: other }, { revive: other }]`);
    expect(game.entity("near").type).toBe("dog");
    expect(game.state.entity("friend")).toBeUndefined();
    expect(game.entity("far")).toMatchObject({ alive: true, health: 20 });
  });

  test("teleport goes to the place", async () => {
    const game = await perform("{ teleport: other, at: { marker: yonder, offset: [2, -1] } }");
    expect(game.entity("far")).toMatchObject({ x: 22.5, y: 24.5 });
  });

  test.each([
    [3, 18.5],
    [-2, 13.5],
  ])("a push of %i ends at y = %d", async (distance, y) => {
    expect((await perform(`{ push: ${distance}, target: other }`, 20)).entity("far").y).toBeCloseTo(y, 1);
  });

  test("a boost lasts for its time", async () => {
    const game = await perform("{ boost: haste, by: 40%, for: 1s }", 5);
    expect(game.body().boosts).toEqual({ speed: 0, damage: 0, defence: 0, haste: 40 });
    expect(game.run(10).body().boosts.haste).toBe(0);
  });

  test("walkTo walks there, unless it is stopped", async () => {
    const { x, y } = (await perform("{ walkTo: yonder }", 80)).body();
    expect(Math.hypot(x - 20.5, y - 25.5)).toBeLessThan(0.6);
    expect((await perform("[{ walkTo: yonder }, stop]", 10)).body()).toMatchObject({ x: 10.5, y: 10.5 });
  });

  test("wander stays near", async () => {
    const { x, y } = (await perform("{ wander: 3, target: other }", 10)).entity("far");
    expect(Math.hypot(x - 10.5, y - 15.5)).toBeGreaterThan(0);
    expect(Math.hypot(x - 10.5, y - 15.5)).toBeLessThan(4.5);
  });

  test("chase, flee and face are towards other unless a target is chosen", async () => {
    expect((await perform("chase", 30)).entity("far").health).toBeLessThan(20);
    expect((await perform("{ flee: 8 }", 20)).body().y).toBeLessThan(8);
    expect((await perform("face")).body().facing).toBeCloseTo(Math.PI / 2, 2);
    expect((await perform("{ target: { nearest: 9, type: dog }, do: face }")).body().facing).toBeCloseTo(Math.PI, 2);
  });

  test("attack strikes what is in range without moving", async () => {
    const game = await perform("{ attack: { nearest: 9, where: target.isEnemy } }", 15);
    expect(game.entity("near").health).toBeLessThan(20);
    expect(game.body()).toMatchObject({ x: 10.5, y: 10.5 });
  });

  test("spawn scatters, hands over control and runs its steps on the newcomer", async () => {
    const steps =
      "{ repeat: 5, at: { marker: yonder }, spawn: dog, scatter: 2, controlled: true, then: { damage: 1 } }";
    const game = await perform(steps);
    const dogs = game.state.entities("dog").filter(({ player }) => player === 1);
    expect(dogs.map(({ health, owner }) => [health, owner])).toEqual(Array(5).fill([29, game.body().id]));
    expect(dogs.every(({ x, y }) => Math.hypot(x - 20.5, y - 25.5) < 3.5)).toBe(true);
  });

  test("what is spawned can reach its owner", async () => {
    expect((await perform("{ spawn: totem }", 4)).body().variables.mana).toBe(5);
  });

  test("sounds, particles and events carry their place and value", async () => {
    const game = await perform("[{ sound: pop }, { particles: puff, value: 4, at: other }, { event: hi, value: -2 }]");
    expect(game.events("sound")).toMatchObject([{ name: "pop", x: 10.5, y: 10.5 }]);
    expect(game.events("particles")).toMatchObject([{ name: "puff", value: 4, y: 15.5 }]);
    expect(game.signals("hi")).toEqual([-2]);
  });

  test("block and open change cells round the place", async () => {
    const game = await perform("{ at: { marker: yonder }, do: [{ block: [3, 1] }, { open: [1, 1] }] }");
    const row = Array.from(game.state.ground("field")).slice(25 * 32 + 18, 25 * 32 + 23);
    expect(row).toEqual([1, 0, 1, 0, 1]);
  });

  test("mode switches the world", async () => {
    expect((await perform("{ mode: night }")).state.location("field")?.mode).toBe(1);
  });
});
