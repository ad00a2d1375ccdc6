import { describe, expect, it } from "vitest";
import { Crowd } from "../../../host/scenes/crowd.ts";
import { between, seededRandom } from "../../../host/scenes/random.ts";
import { terrain } from "../../support/crowds.ts";
import { checkedKernel } from "../../support/kernel.ts";
import { playField } from "../../support/yaml-pack.ts";

describe("a query", () => {
  it.each([
    [20, 300],
    [700, 40],
  ])("by radius finds exactly the bodies that reach into the circle, on a map %i wide with %i", (side, count) => {
    const random = seededRandom(side);
    const starts = Array.from({ length: count }, () => [between(random, 0, side - 1), between(random, 0, side - 1)]);
    const crowd = new Crowd(checkedKernel, terrain(side, side), starts);
    crowd.step();
    for (let trial = 0; trial < 200; trial++) {
      const [x, y, radius] = [(random() * 1.4 - 0.2) * side, (random() * 1.4 - 0.2) * side, (random() ** 2 * side) / 2];
      const inside = crowd
        .walkers()
        .flatMap((at, row) => (Math.hypot(at.x - x, at.y - y) <= radius + 0.4 ? [row + 1] : []));
      expect(crowd.simulation.queries.within({ x, y }, radius).sort((one, other) => one - other)).toEqual(inside);
    }
  });

  const { queries } = new Crowd(checkedKernel, terrain(20, 10, [15, 0, 1, 5]), [
    [2, 2],
    [8, 2],
    [11, 2],
  ]).simulation;

  it("by point finds the body that covers it, even in a location that sleeps", () => {
    expect(queries.at({ x: 8.8, y: 2.5 })).toEqual([2]);
    expect(queries.at({ x: 9, y: 2.5 })).toEqual([]);
  });

  it("by ray finds the first body or wall, and not the body that it starts in", () => {
    const hit = (fromX, y, toX) => queries.ray({ x: fromX, y }, { x: toX, y });
    expect(hit(2.5, 2.5, 19)).toMatchObject({ entity: 2, x: expect.closeTo(8.1, 2) });
    expect(hit(14, 2.5, 0)).toMatchObject({ entity: 3, x: expect.closeTo(11.9, 2) });
    expect(hit(2.5, 3.5, 19)).toMatchObject({ entity: 0, x: expect.closeTo(15, 2) });
    expect(hit(2.5, 7.5, 500)).toMatchObject({ entity: 0, x: expect.closeTo(20, 2) });
    expect(hit(2.5, 7.5, 19)).toBeUndefined();
    expect(hit(4, 2.5, 4)).toBeUndefined();
  });

  it("names a location that the pack lacks", () => {
    expect(() => queries.at({ x: 0, y: 0 }, "moon")).toThrow('"moon" is not among the pack\'s locations');
  });
});

it("stops looking when a pile of bodies has used up the tick's budget, and says so", async () => {
  const game = await playField(
    "types: { fly: { body: { solid: false }, on: { touch: { set: room.n += 1 } } } }\nroomVariables: { n: 0 }",
  );
  for (let count = 0; count < 4000; count++) game.send({ kind: "spawn", type: "fly", x: 5, y: 5 });
  expect(game.run().events("full", "searches")).toHaveLength(1);
  expect(game.simulation.queries.at({ x: 5, y: 5 })).toHaveLength(4000);
});
