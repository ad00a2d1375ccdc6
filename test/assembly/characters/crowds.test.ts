import { describe, expect, it } from "vitest";
import { makeField, Roaming, SETTLING_TICKS } from "../../../host/scenes/field.ts";
import { advancingShare } from "../../../host/scenes/measure.ts";
import { seededRandom } from "../../../host/scenes/random.ts";
import { block, isInWall, leastDistance, runCrowd, shuffled, terrain } from "../../support/crowds.ts";
import { checkedKernel, kernel } from "../../support/kernel.ts";
import { compiled, Playthrough } from "../../support/yaml-pack.ts";

const same = (count, cell) => Array(count).fill(cell);

/** Runs a crowd in which nobody may enter a wall, or come within 0.15 of another. */
function runSafely(ground, starts, goals, ticks) {
  const result = runCrowd(checkedKernel, ground, starts, goals, ticks);
  expect(result.enteredWall).toBe(false);
  expect(result.closest).toBeGreaterThanOrEqual(0.15);
  return result;
}

describe("300 walkers get through a door two cells wide within 700 ticks", () => {
  const [left, right] = [block(15, 10, 15, 300), block(55, 10, 15, 300)];
  const wall = (thickness, doorY) => terrain(80, 41, [40, 0, thickness, doorY], [40, doorY + 2, thickness, 39 - doorY]);
  const turned = (cells) => cells.map(([x, y]) => [y, 79 - x]);

  it.each([
    ["each to its own goal", wall(1, 20), right],
    ["to goals in no order", wall(1, 20), shuffled(right, 1)],
    ["to goals just behind it", wall(1, 20), block(43, 10, 15, 300)],
    ["to one goal", wall(1, 20), same(300, [65, 20])],
    ["in a thick wall", wall(8, 20), shuffled(right, 2)],
    ["in a corner", wall(1, 0), right],
  ])("%s", (_, ground, goals) => {
    expect(runSafely(ground, left, goals, 700).walkers.filter(({ x }) => x < 41)).toEqual([]);
  });

  it("going up the map", () => {
    const { walkers } = runSafely(terrain(41, 80, [0, 39, 20, 1], [22, 39, 19, 1]), turned(left), turned(right), 700);
    expect(walkers.filter(({ y }) => y > 39)).toEqual([]);
  });
});

describe("two groups of 50 pass each other", () => {
  const hall = (width, length) => terrain(length + 40, 24, [20, 0, length, 10], [20, 10 + width, length, 14 - width]);
  const [west, east] = [block(5, 7, 5, 50), block(70, 7, 5, 50)];
  const near = east.map(([x, y]) => [x - 30, y]);
  const westEnd = block(0, 2, 4, 50).map(([y, x]) => [x, y]);
  const eastEnd = westEnd.map(([x, y]) => [79 - x, y]);

  it.each([
    ["in a corridor four wide between two rooms", 500, hall(4, 40), west, east, [...east, ...west]],
    [
      "there, with one goal for each group",
      500,
      hall(4, 40),
      west,
      east,
      [...same(50, [74, 12]), ...same(50, [5, 12])],
    ],
    [
      "in a corridor that they fill",
      500,
      terrain(80, 4),
      westEnd,
      eastEnd,
      [...shuffled(eastEnd, 1), ...shuffled(westEnd, 2)],
    ],
    ["in a corridor two wide", 800, hall(2, 40), west, east, [...east, ...west]],
    ["on a bridge one wide", 1200, hall(1, 10), west, near, [...near, ...west]],
  ])("%s, within %i ticks", (_, ticks, ground, one, other, goals) => {
    const { walkers } = runSafely(ground, [...one, ...other], goals, ticks);
    const astray = walkers.filter(
      ({ x, y, moving }, index) => moving || Math.hypot(x - goals[index][0], y - goals[index][1]) > 8,
    );
    expect(astray).toEqual([]);
  });
});

describe("200 walkers sent to one cell come to rest around it within 600 ticks", () => {
  const corner = block(2, 2, 20, 200);

  it.each([
    ["from one side", terrain(64, 64), corner, [45, 45], 13],
    ["from all sides", terrain(64, 64), shuffled(block(0, 0, 64, 4096), 3).slice(0, 200), [32, 32], 9],
    ["in a corner of the map", terrain(64, 64), corner, [63, 63], 17],
    ["inside a wall", terrain(64, 64, [40, 40, 6, 6]), corner, [43, 43], 17],
  ])("%s", (_, ground, starts, goal, within) => {
    const { walkers, restedAt, crowd } = runSafely(ground, starts, same(200, goal), 600);
    expect(restedAt).toBeLessThanOrEqual(600);
    expect(leastDistance(walkers)).toBeGreaterThanOrEqual(0.7);
    expect(walkers.filter(({ x, y }) => Math.hypot(x - goal[0] - 0.5, y - goal[1] - 0.5) > within)).toEqual([]);
    for (let tick = 0; tick < 50; tick++) crowd.step();
    expect(crowd.walkers()).toEqual(walkers);
  });
});

describe("a crowd", () => {
  it.each([1, 2, 3, 4, 5, 6])("of mixed sizes never wedges itself among scattered stones (seed %i)", async (seed) => {
    const random = seededRandom(seed);
    const cell = (x) => (x > 20 && x < 50 && random() < 0.14 ? "#" : ".");
    const map = Array.from({ length: 30 }, () => Array.from({ length: 80 }, (_, x) => cell(x)).join("")).join("\n");
    const yaml = `
game: { id: stones }
locations: { moor: { map: moor.txt } }
markers: { far: { at: [70, 15] } }
types:
  small: { body: { radius: 0.35, speed: 3.8 }, on: { spawn: { walkTo: far }, arrived: remove } }
  heavy: { body: { radius: 0.5, speed: 2.8, mass: 6 }, on: { spawn: { walkTo: far }, arrived: remove } }`;
    const game = (
      await Playthrough.start(compiled(new Map(Object.entries({ "moor.txt": map, "a.yaml": yaml }))))
    ).join();
    for (const [x, y] of block(0, 0, 20, 600))
      game.send({ kind: "spawn", type: random() < 0.3 ? "heavy" : "small", x: x + 0.5, y: y + 0.5 });
    expect(game.run(2000).state.entityCount).toBe(0);
  });

  it("of two that reach one spot together is soon at rest", () => {
    const { walkers } = runCrowd(
      checkedKernel,
      terrain(9, 9),
      [
        [1, 4],
        [7, 4],
      ],
      same(2, [4, 4]),
      30,
    );
    expect(walkers.filter(({ moving }) => moving)).toEqual([]);
    expect(leastDistance(walkers)).toBeGreaterThanOrEqual(0.7);
  });

  it("that starts on one spot opens out, and comes to rest", () => {
    const { walkers, restedAt, enteredWall } = runCrowd(checkedKernel, terrain(40, 40), same(200, [1, 1]), [], 600);
    expect([restedAt <= 600, enteredWall]).toEqual([true, false]);
    expect(leastDistance(walkers)).toBeGreaterThanOrEqual(0.7);
  });

  it("of 10,000 keeps moving in the benchmark's field, where many ways cross", () => {
    const field = makeField(10_000);
    const scene = new Roaming(kernel, field);
    for (let tick = 0; tick < SETTLING_TICKS; tick++) scene.step();
    const before = scene.walkers();
    for (let tick = 0; tick < 10; tick++) scene.step();
    expect(advancingShare(before, scene.walkers(), 10)).toBeGreaterThanOrEqual(0.9);
    expect(leastDistance(scene.walkers())).toBeGreaterThanOrEqual(0.15);
    expect(scene.walkers().filter((walker) => isInWall(field, walker))).toEqual([]);
  });
});
