import fc from "fast-check";
import { expect, test } from "vitest";
import type { Plan, Solid } from "../direct/yard.ts";
import { about, CUBE, dot, Lot, minus, rotate, turns, vec, type Prop, type Vec } from "./lot.ts";

const RESTING = 0.012;
const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const frozen = (prop: Prop): Prop => ({ ...prop, state: "frozen" });
const table = frozen({ size: [3, 3, 1], at: [12, 8, 0.5], turn: about([0, 0, 1], 20) });

test.each<[string, Prop, Prop[], number]>([
  ["a box on the floor", { size: CUBE, at: [12, 8, 2] }, [], 0.5],
  ["a ball on the floor", { size: 0.3, at: [12, 8, 2] }, [], 0.3],
  ["a box on a larger one", { size: CUBE, at: [12, 8, 3] }, [table], 1.5],
  ["a ball on a box", { size: 0.3, at: [12.5, 8, 3] }, [table], 1.3],
  ["a slab on a smaller box", { size: [5, 5, 0.2], at: [12, 8, 2] }, [table], 1.1],
  ["a box across its twin", { size: [3, 3, 1], at: [12, 8, 2], turn: about([0, 0, 1], 65) }, [table], 1.5],
  ["a ball on a ball", { size: 0.3, at: [12, 8, 3] }, [frozen({ size: 1, at: [12, 8, 1] })], 2.3],
  ["a box on a ball", { size: [2, 2, 0.2], at: [12, 8, 3] }, [frozen({ size: 1, at: [12, 8, 1] })], 2.1],
  [
    "a plank on two sharp rails",
    { size: [0.5, 4, 0.2], at: [12, 8, 2.5] },
    [7, 9].map((y) => frozen({ size: [4, 1, 1], at: [12, y, 1], turn: about([1, 0, 0], 45) })),
    1.1 + Math.SQRT1_2,
  ],
])("%s comes to rest where they touch", (_, prop, others, height) => {
  const lot = new Lot([prop, ...others]).wait(90);
  expect(Math.hypot(...minus(lot.centre(0), [prop.at[0], prop.at[1], height]))).toBeLessThan(RESTING);
  expect(lot.isAsleep(0)).toBe(true);
});

test("crossed edges meet at one point", () => {
  const lot = new Lot([
    { size: [1, 4, 1], at: [12, 8, 3], turn: about([0, 1, 0], 45) },
    frozen({ size: [4, 1, 1], at: [12, 8, 1], turn: about([1, 0, 0], 45) }),
  ]).wait(16);
  expect(Math.abs(lot.centre(0)[2] - 1 - Math.SQRT2)).toBeLessThan(RESTING);
});

test("a box that is dropped at any angle ends flat on a face", () => {
  const size: Vec = [0.5, 0.8, 1.2];
  const lot = new Lot([{ size, at: [16, 8, 3] }, frozen({ size: [10, 10, 1], at: [16, 8, 0.5] })]);
  const property = fc.property(turns, (turn) => {
    lot.pose(0, { at: [16, 8, 3], turn }).wait(150);
    const uprightness = vec((axis) =>
      Math.abs(
        rotate(
          lot.turn(0),
          vec((other) => Number(other === axis)),
        )[2],
      ),
    );
    expect(Math.max(...uprightness)).toBeGreaterThan(0.9995);
    expect(Math.abs(lot.centre(0)[2] - 1 - dot(uprightness, size) / 2)).toBeLessThan(RESTING);
    expect(lot.isAsleep(0)).toBe(true);
  });
  fc.assert(property, { seed: 3, numRuns: 25 });
});

const tiles = range(20).map((index): Solid => ({ box: [6 + index, 6, 0, 1, 4, 1] }));
const panels = range(20).map((index) => frozen({ size: [1, 4, 0.1], at: [6.5 + index, 8, 0.95] }));

test.each<[string, Prop[], Plan]>([
  ["solids", [], { solids: tiles }],
  ["blocked cells", [], { walls: range(40).map((index) => [6 + (index >> 1), 7 + (index & 1)]), wallHeight: 1 }],
  ["frozen panels", panels, {}],
])("boxes and balls slide over flush %s without a jolt", (_, floor, plan) => {
  for (const size of [CUBE, 0.5]) {
    const lot = new Lot([{ size, at: [7, 8, 1.5], friction: 0 }, ...floor.map((p) => ({ ...p, friction: 0 }))], plan);
    for (const [speed, yaw] of [0.4, 3, 15].flatMap((speed) => [0, 25].map((yaw) => [speed, yaw]))) {
      lot.pose(0, { at: [7.3, 8, 1.5], velocity: [speed, 0, 0], turn: about([0, 0, 1], yaw) });
      for (let tick = 0; tick < 33; tick++) {
        const jolt = Math.hypot(...minus(lot.wait(1).velocity(0), [speed, 0, 0]));
        expect(jolt, `${String(size)} at ${speed}, turned ${yaw}, tick ${tick}`).toBeLessThan(0.05);
      }
    }
  }
});

test("a box that is thrown along a wall of cells loses only its speed into it", () => {
  const lot = new Lot([{ size: CUBE, at: [7, 8.4, 0.5], velocity: [8, 2, 0], friction: 0 }], {
    walls: range(24).map((index) => [4 + index, 9]),
  }).wait(45);
  expect(Math.hypot(...minus(lot.velocity(0), [8, 0, 0]))).toBeLessThan(0.1);
});

test("a stick that is thrown at the seam between two cells stops at their faces", () => {
  const walls = [7, 8].map((y) => [12, y] as const);
  const lot = new Lot([{ size: [2, 0.1, 0.1], at: [11.2, 8, 0.05], velocity: [3, 0, 0] }], { walls }).wait(40);
  expect(lot.centre(0)[0]).toBeLessThan(11 + RESTING);
});

test("what flies close past a corner is not turned by it", () => {
  for (const size of [CUBE, 0.5]) {
    const post = frozen({ size: [1, 1, 8], at: [12, 9.1, 4] });
    const lot = new Lot([{ size, at: [6.3, 8, 5], velocity: [50, 0, 0] }, post]).wait(8);
    expect(lot.velocity(0).slice(0, 2)).toEqual([50, 0]);
  }
});

test.each([
  ["east", 1, 0],
  ["south", 0, 1],
  ["west", -1, 0],
  ["north", 0, -1],
] as const)("props slide up a ramp that rises %s as high as their speed allows, and back", (rises, x, y) => {
  for (const size of [[0.5, 0.5, 0.5] as const, 0.25]) {
    const prop: Prop = { size, at: [16 - 6 * x, 16 - 6 * y, 0.25], velocity: [5 * x, 5 * y, 0], friction: 0 };
    const lot = new Lot([prop], { solids: [{ ramp: [12, 12, 0, 8, 8, 2], rises }] });
    const heights = range(150).map(() => lot.wait(1).centre(0)[2] - 0.25);
    // The foot of the ramp takes the part of the speed that goes into it.
    expect(Math.max(...heights) / (25 / 2 / 9.81)).toBeGreaterThan(0.85);
    expect(Math.max(...heights) / (25 / 2 / 9.81)).toBeLessThan(1.02);
    expect(dot(lot.velocity(0), [x, y, 0])).toBeLessThan(-4);
  }
});

test.each<[string, Vec, Vec, number, number]>([
  ["a ramp's back", [23, 16, 0.5], [-6, 0, 0], 0, 20.5],
  ["a ramp's side", [18, 9, 0.5], [0, 6, 0], 1, 11.5],
  ["the map's edge", [29, 5, 0.5], [6, 0, 0], 0, 31.5],
  ["a footprint", [5, 26, 0.5], [6, 0, 0], 0, 7.5],
])("%s stops a box", (_, at, velocity, axis, end) => {
  const lot = new Lot(
    [{ size: CUBE, at, velocity, friction: 0 }],
    { solids: [{ ramp: [12, 12, 0, 8, 8, 2], rises: "east" }] },
    { types: { fence: { footprint: [1, 2] } }, placements: { fence: { type: "fence", at: [8.5, 26] } } },
  );
  const misses = range(25).map(() => Math.sign(velocity[axis]) * (lot.wait(1).centre(0)[axis] - end));
  expect(Math.abs(Math.max(...misses))).toBeLessThan(RESTING);
  expect(Math.hypot(...lot.velocity(0))).toBeLessThan(0.2);
  expect(lot.centre(0)[2]).toBeCloseTo(0.5, 1);
});

test("a heap tumbles alike with warm caches, cold ones, and those of another state", () => {
  const heap = range(28).map((index): Prop => {
    const at: Vec = [12 + (index % 3) * 0.7, 8 + (index % 2) * 0.6, 1 + index * 1.1];
    return { size: index % 4 === 0 ? 0.4 : [0.9, 0.5, 0.3 + index / 60], at, turn: about([1, index, 3], index * 37) };
  });
  const [warm, cold, confused] = [new Lot(heap), new Lot(heap), new Lot(heap)];
  const start = warm.simulation.checkpoint();
  for (let tick = 0; tick < 120; tick++) {
    cold.simulation.dropCaches();
    confused.simulation.rewind(start);
    confused.wait(1).simulation.copyFrom(warm.simulation);
    expect(new Set([warm, cold, confused].map((lot) => lot.wait(1).simulation.hash())).size).toBe(1);
  }
});
