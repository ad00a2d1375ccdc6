import fc from "fast-check";
import { expect, it } from "vitest";
import { zonesAt } from "../../../host/simulation/zones.ts";
import { fieldPack, playField, Playthrough } from "../../support/yaml-pack.ts";

const ZONES = `
player: { type: walker, start: home }
markers: { home: { at: [1.5, 5.5] } }
types: { walker: { body: { speed: 5 } } }
zones:
  ford: { area: [4, 0, 6, 32], on: { enter: { event: in, value: self.zone == deep }, exit: { event: out } } }
  deep: { area: [[6, 0, 2, 10], [7, 0, 1, 32]], for: all }
  trap: { area: [14, 0, 4, 32], enabled: false, on: { enter: [{ teleport: self, at: { marker: home } }, { disable: trap }] } }
actions: { arm: { do: { enable: trap } } }
`;

const crossings = (game: Playthrough) =>
  game.log.filter(({ kind }) => kind === "entered" || kind === "exited").map(({ kind, name }) => `${kind} ${name}`);

it("notices a player's body going in and out, once each", async () => {
  const game = (await playField(ZONES)).send({ kind: "move", x: 15.5, y: 5.5 }, 1).run(40);
  expect(crossings(game)).toEqual(["entered ford", "entered deep", "exited deep", "exited ford"]);
  expect([game.signals("in"), game.signals("out")]).toEqual([[0], [0]]);
});

it("notices others only if it is for all", async () => {
  const game = (await playField(ZONES)).send({ kind: "spawn", type: "walker", x: 7.5, y: 20 }).run(2);
  expect(crossings(game)).toEqual(["entered deep"]);
});

it("is entered by one who is inside when it is switched on", async () => {
  const game = (await playField(ZONES)).send({ kind: "move", x: 15.5, y: 5.5 }, 1).run(40);
  expect(game.send({ kind: "act", action: "arm" }, 1).run().body().x).toBe(1.5);
  expect(game.send({ kind: "move", x: 15.5, y: 5.5 }, 1).run(40).body().x).toBeCloseTo(15.5, 1);
});

it("covers exactly the cells of its areas", () => {
  const area = fc.tuple(fc.nat(15), fc.nat(15), fc.integer({ min: 1, max: 17 }), fc.integer({ min: 1, max: 17 }));
  const property = fc.property(fc.array(fc.array(area, { minLength: 1, maxLength: 3 }), { maxLength: 5 }), (zones) => {
    const pack = fieldPack(
      JSON.stringify({ zones: Object.fromEntries(zones.map((area, row) => [`z${row}`, { area }])) }),
    );
    const cells = Array.from({ length: 32 * 32 }, (_, cell) => [cell % 32, cell >> 5]);
    const covers =
      (x: number, y: number) =>
      ([left, top, width, height]: number[]) =>
        x >= left && x < left + width && y >= top && y < top + height;
    expect(cells.map(([x, y]) => zonesAt(pack, 0, x, y).sort())).toEqual(
      cells.map(([x, y]) => zones.flatMap((areas, row) => (areas.some(covers(x, y)) ? [row] : []))),
    );
  });
  fc.assert(property, { seed: 3, numRuns: 20 });
});

it("keeps local types out of the state", async () => {
  const yaml = (more: string, steps: string) =>
    `types: { moss: { local: true, life: 2s } }\nactions: { sow: { aim: point, do: ${steps} } }\n${more}`;
  const packs = [
    yaml("", "[]"),
    yaml("placements: { m: { type: moss, at: [3, 4], facing: 90 } }", "{ repeat: 2, spawn: moss, scatter: 3 }"),
  ];
  const [bare, grown] = await Promise.all(packs.map((text) => Playthrough.start(fieldPack(text))));
  for (const game of [bare, grown]) game.join().send({ kind: "act", action: "sow", x: 9, y: 9 }, 1).run();
  expect(grown.simulation.hash()).toBe(bare.simulation.hash());
  expect(grown.pack.decor).toEqual([{ type: "moss", location: "field", x: 3, y: 4, z: 0, facing: 90 }]);
  const [one, other] = grown.events("decorated", "moss");
  expect([one.value, one.x === other.x, Math.hypot(one.x - 9, one.y - 9) <= 3]).toEqual([20, false, true]);
});
