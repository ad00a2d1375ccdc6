import fc from "fast-check";
import { expect, test } from "vitest";
import { Buttons } from "../../../host/simulation/capsule.ts";
import type { Cast, CastHit, Point3 } from "../../../host/simulation/queries.ts";
import { RADIUS, Yard, type Extent } from "./yard.ts";

const at = (x: number, y: number, z: number): Point3 => ({ x, y, z });
const EASTWARDS = { from: at(1, 16, 1.5), direction: at(1, 0, 0), range: 100 };
const caster = (yard: Yard) => (more: Partial<Cast>) => yard.simulation.queries.cast({ ...EASTWARDS, ...more });

function expectHit(hit: CastHit | undefined, distance: number, normal: Point3): void {
  expect(hit?.distance).toBeCloseTo(distance, 2);
  for (const axis of ["x", "y", "z"] as const) expect(hit?.normal[axis]).toBeCloseTo(normal[axis], 3);
}

test("layers, `ignore` and the range decide what stops a ray", () => {
  const more = { types: { fence: { footprint: [1, 2] } }, placements: { fence: { type: "fence", at: [8.5, 16] } } };
  const yard = new Yard({ solids: [{ box: [12, 14, 0, 1, 4, 3] }], more });
  const [cast, { entity }] = [caster(yard), yard.body];
  expect(cast({})).toMatchObject({ entity, point: { y: 16, z: 1.5 } });
  expectHit(cast({}), 3 - RADIUS, at(-1, 0, 0));
  expect(cast({ layers: ["static"] })?.entity).toBe(0);
  expectHit(cast({ layers: ["static"] }), 11, at(-1, 0, 0));
  expectHit(cast({ layers: ["static", "footprint"] }), 7, at(-1, 0, 0));
  expect(cast({ ignore: entity, range: 6 })).toBeUndefined();
  expect(cast({ layers: ["prop"] })).toBeUndefined();
  expect(cast({ range: 2.5 })).toBeUndefined();
});

test("a ray passes over one who crouches, and a sweep does not", () => {
  const yard = new Yard();
  yard.hold({ buttons: Buttons.crouch });
  expect(caster(yard)({ layers: ["player"] })).toBeUndefined();
  expectHit(caster(yard)({ layers: ["player"], radius: 0.75 }), 3 - RADIUS - 0.75, at(-1, 0, 0));
});

test("the floor, the edge, the top of a wall and a ramp give their own normals", () => {
  const solids = [{ ramp: [20, 4, 0, 4, 4, 3], rises: "east" }] as const;
  const cast = caster(new Yard({ walls: [[10, 10]], wallHeight: 2, solids }));
  const down = (x: number, y: number): CastHit | undefined => cast({ from: at(x, y, 5), direction: at(0, 0, -1) });
  expectHit(down(2, 2), 5, at(0, 0, 1));
  expectHit(down(10.5, 10.5), 3, at(0, 0, 1));
  expectHit(down(22, 6), 3.5, at(-0.6, 0, 0.8));
  expectHit(cast({ from: at(1, 10.5, 2.1) }), 31, at(-1, 0, 0));
  expect(cast({ from: at(2, 2, 1), direction: at(0, 0, 1), range: Infinity })).toBeUndefined();
  expect(cast({ from: at(10.5, 10.5, 1) })?.distance).toBe(0);
  expect(cast({ from: at(-1e9, 1e9, 1), radius: 4, range: 1e9 })?.distance).toBe(0);
});

test("a ray finds no way along a seam, or between two corners", () => {
  const cast = caster(
    new Yard({
      walls: [
        [10, 9],
        [10, 10],
        [20, 21],
        [21, 20],
      ],
    }),
  );
  expect(cast({ from: at(1, 10, 1) })?.distance).toBeCloseTo(9, 3);
  expect(cast({ from: at(18, 18, 1), direction: at(1, 1, 0) })?.distance).toBeCloseTo(3 * Math.SQRT2, 2);
});

test("among 400 boxes, a ray stops where testing every one of them says", () => {
  const eighths = (least: number, most: number): fc.Arbitrary<number> =>
    fc.integer({ min: least * 8, max: most * 8 }).map((value) => value / 8);
  const side = eighths(0.125, 2);
  const extent = fc.tuple(eighths(3, 29), eighths(3, 29), eighths(0, 9), side, side, side);
  const boxes: Extent[] = fc.sample(extent, { seed: 8, numRuns: 400 });
  const cast = caster(new Yard({ solids: boxes.map((box) => ({ box })) }));
  /** Where a ray enters the first of the boxes, each grown by a margin. */
  const entry = (from: number[], towards: number[], margin: number): number => {
    const entries = boxes.map((box) => {
      const times = from.map((start, axis) =>
        [box[axis] - margin, box[axis] + box[axis + 3] + margin].map((face) => (face - start) / towards[axis]),
      );
      const enters = Math.max(0, ...times.map((pair) => Math.min(...pair)));
      return enters <= Math.min(...times.map((pair) => Math.max(...pair))) ? enters : 1;
    });
    return Math.min(1, ...entries) * Math.hypot(...towards);
  };
  const point = fc.tuple(eighths(1, 31), eighths(1, 31), eighths(1, 11));
  const property = fc.property(point, point, (from, to) => {
    const towards = to.map((end, axis) => end - from[axis]) as typeof to;
    const range = Math.hypot(...towards);
    fc.pre(range > 0);
    const distance = cast({ from: at(...from), direction: at(...towards), range, layers: ["static"] })?.distance;
    expect(distance ?? range).toBeGreaterThan(entry(from, towards, 0.002) - 0.005);
    expect(distance ?? range).toBeLessThan(entry(from, towards, -0.002) + 0.005);
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});

test.each([
  [{ direction: at(0, 0, 0) }, "needs a direction"],
  [{ from: at(NaN, 0, 0) }, "needs a point"],
  [{ range: -1 }, "range must be zero or more"],
  [{ radius: 5 }, "radius must be from 0 to 4"],
  [{ layers: ["ghost"] }, '"ghost" is not a layer'],
  [{ location: "moon" }, '"moon" is not among'],
])("a cast with %o is refused", (more, message) => {
  expect(() => caster(new Yard())(more as Partial<Cast>)).toThrow(message);
});
