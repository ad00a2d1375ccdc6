import fc from "fast-check";
import { expect, test } from "vitest";
import { Buttons } from "../../../host/simulation/capsule.ts";
import type { Cast, CastHit } from "../../../host/simulation/queries.ts";
import { about, between, CUBE, dot, Lot, minus, turns, unit, unrotate, UPRIGHT, vec, vecs } from "./lot.ts";
import type { Prop, Vec } from "./lot.ts";

const point = ([x, y, z]: Vec) => ({ x, y, z });

function cast(lot: Lot, from: Vec, direction: Vec, more: Partial<Cast> = {}): CastHit | undefined {
  const ray = { from: point(from), direction: point(direction), range: 60 };
  return lot.simulation.queries.cast({ ...ray, layers: ["prop"], ...more });
}

/** How far a ray goes before it is in a prop that is larger all round by `girth`. */
function distanceTo({ at, size, turn = UPRIGHT }: Prop, from: Vec, direction: Vec, girth: number): number {
  const [start, way] = [unrotate(turn, minus(from, at)), unrotate(turn, direction)];
  let [enters, leaves] = [0, Infinity];
  if (typeof size === "number") {
    const depth = Math.sqrt(dot(start, way) ** 2 - dot(start, start) + (size + girth) ** 2);
    [enters, leaves] = [Math.max(0, -dot(start, way) - depth), -dot(start, way) + depth];
  } else {
    size.forEach((length, axis) => {
      const ends = [-1, 1].map((side) => (side * (length / 2 + girth) - start[axis]) / way[axis]);
      [enters, leaves] = [Math.max(enters, Math.min(...ends)), Math.min(leaves, Math.max(...ends))];
    });
  }
  return enters <= leaves ? enters : Infinity;
}

test("a ray meets the nearest of many turned boxes and balls, wherever restores have moved them", () => {
  const sizes = Array.from({ length: 30 }, (_, index): Vec | number =>
    index % 3 === 0 ? 0.1 + index / 20 : [0.05 + (index % 4), 0.2 + (index % 5) / 2, index === 7 ? 14 : 0.7],
  );
  const props = sizes.map((size): Prop => ({ size, at: [9, 9, 9], state: "frozen" }));
  const lot = new Lot(props);
  const moves = fc.array(fc.tuple(fc.nat(29), vecs(2, 30), turns), { minLength: 4, maxLength: 4 });
  let hits = 0;
  const property = fc.property(moves, vecs(1, 31), vecs(-1, 1), between(0, 29), (moved, from, aside, aim) => {
    for (const [slot, at, turn] of moved) lot.pose(slot, (props[slot] = { ...props[slot], at, turn }));
    const direction = unit(vec((axis) => props[Math.round(aim)].at[axis] + aside[axis] / 2 - from[axis]));
    const nearest = (girth: number) => Math.min(...props.map((prop) => distanceTo(prop, from, direction, girth)));
    const hit = cast(lot, from, direction);
    expect(hit?.distance ?? Infinity).toBeGreaterThanOrEqual(nearest(0.005) - 0.005);
    expect(hit?.distance ?? Infinity).toBeLessThanOrEqual(nearest(-0.005) + 0.005);
    if (!hit) return;
    const met = props[props.findIndex((_, slot) => lot.id(slot) === hit.entity)];
    expect(distanceTo(met, from, direction, 0.005)).toBeLessThanOrEqual(hit.distance + 0.005);
    lot.simulation.dropCaches();
    expect(cast(lot, from, direction)).toEqual(hit);
    hits++;
  });
  fc.assert(property, { seed: 9, numRuns: 300 });
  expect(hits).toBeGreaterThan(150);
});

test("a cast gives a prop's normal, and heeds layers, `ignore`, its radius and a removal", () => {
  const lot = new Lot([
    { size: CUBE, at: [10, 5, 1], turn: about([0, 0, 1], 30), state: "frozen" },
    { size: 0.5, at: [14, 5.3, 1], state: "frozen" },
  ]);
  const east = (more: Partial<Cast> = {}) => cast(lot, [6, 5, 1], [1, 0, 0], more);
  expect(east()?.distance).toBeCloseTo(4 - 0.5 / Math.cos(Math.PI / 6), 3);
  expect(east()?.normal.y).toBeCloseTo(-0.5, 3);
  expect(east({ layers: ["static", "player"] })?.entity).toBe(0);
  expect(east({ radius: 0.25 })?.distance).toBeCloseTo(4 - 0.75 / Math.cos(Math.PI / 6), 1);
  expect(east({ ignore: lot.id(0) })?.distance).toBeCloseTo(7.6, 3);
  expect(east({ ignore: lot.id(0) })?.normal.y).toBeCloseTo(-0.6, 3);
  expect(east({ ignore: lot.id(0), radius: 0.25 })?.distance).toBeCloseTo(8 - Math.sqrt(0.75 ** 2 - 0.09), 1);
  lot.order({ kind: "remove", target: lot.id(0) });
  expect(east()?.entity).toBe(lot.id(1));
});

test.each([
  ["stops a shot and hides the shooter", 16, 50, 0],
  ["that stands aside does neither", 20, 45, 1],
])("a panel %s", (_, y, health, sightings) => {
  const guard = { body: { radius: 0.4, height: 1.8 }, health: 50, faction: "foes", sight: { range: 8 } };
  const lot = new Lot(
    [{ size: [0.05, 3, 3], at: [7, y, 1.5], state: "frozen" }],
    { runner: { faction: "runners", attack: { hitscan: true, range: 20, damage: 5, cooldown: "5s" } } },
    {
      factions: { runners: { enemies: ["foes"] }, foes: { enemies: ["runners"] } },
      types: { guard: { ...guard, on: { sight: { event: "seen" } } } },
      placements: { guard: { type: "guard", at: [10, 16] } },
    },
  );
  lot.hold({ buttons: Buttons.fire }, 45);
  expect(lot.simulation.snapshot().entity("guard")?.health).toBe(health);
  expect(Math.min(1, lot.events.filter(({ name }) => name === "seen").length)).toBe(sightings);
});
