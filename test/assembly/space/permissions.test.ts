import fc from "fast-check";
import { expect, it } from "vitest";
import { allowsAt, DEEDS } from "../../../host/simulation/zones.ts";
import { fieldPack, playField, Playthrough } from "../../support/yaml-pack.ts";

const TOWN = `
player: { type: hero, start: home }
markers: { home: { at: [7.5, 5.5] } }
factions: { heroes: { enemies: [wolves] }, wolves: { enemies: [heroes] } }
zones:
  town: { area: [0, 0, 8, 32], allow: { fighting: false, building: false } }
types:
  hero: { body: { speed: 5 }, health: 100, faction: heroes, attack: { range: 3, damage: 5 } }
  sheep: { body: {}, health: 100, faction: wolves }
  wolf: { body: { speed: 2 }, health: 100, faction: wolves, attack: { damage: 5 }, on: { sight: chase } }
  shed: { footprint: [2, 2] }
actions:
  lift: { do: { disable: town } }
  smite: { do: { damage: 5, target: { each: 20 } } }
  stumble: { do: { damage: 5 } }
  build: { place: shed }
`;

const act = (game: Playthrough, action: string, x = 0, y = 0) => game.send({ kind: "act", action, x, y }, 1).run();

it("keeps a rule's damage from going out of a zone, or being done in it, while it is on", async () => {
  const game = (await playField(TOWN)).send({ kind: "spawn", type: "sheep", x: 12, y: 5 }).run();
  expect(act(act(game, "smite"), "stumble").events("damaged")).toEqual([]);
  expect(act(act(act(game, "lift"), "smite"), "stumble").events("damaged")).toHaveLength(2);
});

it("has creatures overlook the protected, and give up on one who gets inside", async () => {
  const game = (await playField(TOWN)).send({ kind: "spawn", type: "wolf", x: 14.5, y: 5.5 }).run(20);
  const wolf = () => game.entity(game.events("spawned", "wolf")[0].entity);
  expect(wolf().x).toBe(14.5);
  game.send({ kind: "move", x: 9.5, y: 5.5 }, 1).runUntil(() => wolf().x < 13.5, 30);
  const { x } = game.send({ kind: "move", x: 6.5, y: 5.5 }, 1).run(6) && wolf();
  expect([game.run(30) && wolf().x, game.events("swung")]).toEqual([x, []]);
});

it("has a fighter step outside before it strikes", async () => {
  const game = (await playField(TOWN)).send({ kind: "spawn", type: "sheep", x: 10, y: 5.5 }).run();
  game.send({ kind: "chase", target: game.events("spawned", "sheep")[0].entity }, 1).run(5);
  expect([game.events("swung").map(({ x }) => x >= 8), game.events("damaged").length]).toEqual([[true], 1]);
});

it("refuses a placement with any cell where building is forbidden", async () => {
  const game = act(act(await playField(TOWN), "build", 8, 20), "build", 9, 20);
  expect(game.events("refused").map(({ name }) => name)).toEqual(["building is not allowed there"]);
  expect(game.events("spawned", "shed").map(({ x }) => x)).toEqual([9]);
});

it("notices only those whose feet are within its heights", async () => {
  const placed = [0, 1, 2.99, 3].map((z, row) => [`p${row}`, { type: "stone", at: [row, 0], z }] as const);
  const zones = { loft: { area: [0, 0, 9, 9], heights: [1, 3], for: "all" } };
  const game = await playField(JSON.stringify({ zones, placements: Object.fromEntries(placed) }));
  expect(game.events("entered").map(({ x }) => x)).toEqual([1, 2]);
});

it("lets the smallest zone that says decide, alike in the kernel and on the host", async () => {
  const span = fc.tuple(fc.nat(2), fc.integer({ min: 1, max: 3 }));
  const allow = fc.record(
    { fighting: fc.boolean(), building: fc.boolean(), grabbing: fc.boolean() },
    { requiredKeys: [] },
  );
  const zone = fc.record({ across: span, up: fc.option(span), allow, enabled: fc.constantFrom(true, true, false) });
  const points = Array.from({ length: 25 }, (_, at) => ({ location: "field", x: at % 5, y: 0, z: Math.floor(at / 5) }));
  const on = { spawn: { set: "self.said = self.mayFight + 2 * self.mayBuild + 4 * self.mayGrab" } };
  const types = { probe: { variables: { said: 0 }, on } };
  const placements = Object.fromEntries(points.map(({ x, z }, row) => [`p${row}`, { type: "probe", at: [x, 0], z }]));
  const within = (at: number, [from, size]: number[]): boolean => at >= from && at < from + size;
  const property = fc.asyncProperty(fc.array(zone, { minLength: 2, maxLength: 6 }), async (drawn) => {
    const written = drawn.map(({ across: [x, width], up, ...rest }, row) => {
      return [
        `z${row}`,
        { ...rest, area: [x, 0, width, 1], heights: up ? [up[0], up[0] + up[1]] : undefined },
      ] as const;
    });
    const game = await Playthrough.start(
      fieldPack(JSON.stringify({ types, placements, zones: Object.fromEntries(written) })),
    );
    for (const [row, point] of points.entries()) {
      const here = drawn.filter(
        ({ enabled, across, up }) => enabled && within(point.x, across) && within(point.z, up ?? [0, 9]),
      );
      const expected = DEEDS.map((deed) => {
        const order = ({ across, up, allow }: (typeof here)[0]) =>
          across[1] * 100 + (up?.[1] ?? 9) * 2 + Number(allow[deed]);
        return (
          here
            .filter(({ allow }) => deed in allow)
            .sort((a, b) => order(a) - order(b))
            .at(0)?.allow[deed] ?? true
        );
      });
      const { said } = game.entity(`p${row}`).variables;
      expect(DEEDS.map((_, bit) => ((said >> bit) & 1) === 1)).toEqual(expected);
      expect(DEEDS.map((deed) => allowsAt(game.state, deed, point))).toEqual(expected);
    }
  });
  await fc.assert(property, { seed: 8, numRuns: 20 });
});
