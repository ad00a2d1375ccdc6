// The oracle knows nothing of contacts: it takes the straight line between a prop's centres in two ticks, and asks
// whether that crosses the middle of the barrier.
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Plan } from "../direct/yard.ts";
import { about, between, Lot, minus, times, turns, unit, unrotate, UPRIGHT, vec, vecs } from "./lot.ts";
import type { Prop, Vec } from "./lot.ts";

const THIN = 1 / 32;
const RUNS = 12;
const SIZES: readonly (Vec | number)[] = [
  THIN / 2,
  0.5,
  [THIN, THIN, THIN],
  [1, 1, 1],
  [THIN, 3, 2],
  [4, THIN, THIN],
  [6, 5, 4],
];
const PANEL: Prop = { size: [THIN, 16, 16], at: [20, 16, 8] };
const column = Array.from({ length: 32 }, (_, y) => [20, y] as const);

const throws = fc.record({
  start: vecs(-1, 1),
  aim: vecs(-0.4, 0.4),
  speed: fc.oneof(between(5, 64), fc.constant(64)),
  spin: fc.oneof(vecs(-36, 36), fc.constant<Vec>([0, 0, 0])),
  turn: turns,
});

/** Both are in the barrier's own axes. */
function crosses(from: Vec, to: Vec, halfWidth: number): boolean {
  if (from[0] < 0 === to[0] < 0) return false;
  const share = from[0] / (from[0] - to[0]);
  return [1, 2].every((axis) => Math.abs(from[axis] + (to[axis] - from[axis]) * share) < halfWidth);
}

test.each<[string, Plan, Prop | undefined]>([
  ["a wall of cells", { walls: column }, undefined],
  ["a thin solid", { solids: [{ box: [19.99, 0, 0, 0.02, 32, 200] }], tickRate: 10 }, undefined],
  ["a frozen panel", {}, { ...PANEL, state: "frozen" }],
  ["a frozen panel that leans", { tickRate: 10 }, { ...PANEL, state: "frozen", turn: about([0, 1, 1], 25) }],
  ["a heavy sleeping panel", {}, { ...PANEL, state: "asleep", mass: 5000 }],
  ["a light sleeping panel", { tickRate: 20 }, { ...PANEL, state: "asleep", mass: 5 }],
])("no prop passes through %s", (_, plan, panel) => {
  let arrivals = 0;
  for (const size of SIZES) {
    const lot = new Lot([{ size, at: [10, 16, 8] }, ...(panel ? [panel] : [])], plan);
    const place = (): Vec =>
      unrotate(panel ? lot.turn(1) : UPRIGHT, minus(lot.centre(0), panel ? lot.centre(1) : PANEL.at));
    const reach = typeof size === "number" ? size : Math.hypot(...size) / 2;
    const property = fc.property(throws, ({ start, aim, speed, spin, turn }) => {
      if (panel) lot.pose(1, panel);
      const at = vec((axis) => [17 - reach * 1.2, 16, 8][axis] + start[axis]);
      lot.pose(0, { at, turn, spin, velocity: times(unit([1, aim[1], aim[2]]), speed) });
      let nearest = Infinity;
      for (let tick = 0, from = place(); tick < 14; tick++, from = place()) {
        lot.wait(1);
        expect(crosses(from, place(), panel ? 7.9 : Infinity), `${String(size)} in tick ${tick}`).toBe(false);
        expect(lot.centre(0)[2]).toBeGreaterThan(0);
        nearest = Math.min(nearest, -place()[0]);
      }
      if (nearest < reach + 0.7) arrivals++;
    });
    fc.assert(property, { seed: 11, numRuns: RUNS, endOnFailure: true });
  }
  expect(arrivals).toBeGreaterThan(SIZES.length * RUNS * 0.6);
});

test("a great weight does not press a small prop through a thin shelf", () => {
  const lot = new Lot([
    { size: [0.1, 0.1, 0.1], at: [12, 8, 2.07], mass: 0.01 },
    { size: [2, 2, 2], at: [12, 8, 6], mass: 30_000, velocity: [0, 0, -60] },
    { size: [8, 8, THIN], at: [12, 8, 2], state: "frozen" },
  ]);
  for (let tick = 0; tick < 60; tick++) {
    const [x, y, z] = lot.wait(1).centre(0);
    if (Math.max(Math.abs(x - 12), Math.abs(y - 8)) < 4) expect(z).toBeGreaterThan(2);
  }
  expect(lot.centre(1)[2]).toBeGreaterThan(2.9);
});
