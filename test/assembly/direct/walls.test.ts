import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Capsule } from "../../../host/simulation/capsule.ts";
import { CROUCHED, HEIGHT, RADIUS, Yard, type Extent, type Solid } from "./yard.ts";

/** The most that the kernel takes: 8 cells a tick. */
const FASTEST = 240;
const THIN = 1 / 256;

/** Whether a true cylinder is in a solid, by floating-point geometry that shares nothing with the kernel's planes. */
function isInside(body: Capsule, radius: number, solid: Solid): boolean {
  const [x, y, z, width, depth, height] = "box" in solid ? solid.box : solid.ramp;
  const head = body.z + (body.crouched ? CROUCHED : HEIGHT);
  const offX = Math.max(x - body.x, 0, body.x - x - width);
  const offY = Math.max(y - body.y, 0, body.y - y - depth);
  if (Math.hypot(offX, offY) >= radius - 1e-6 || head <= z) return false;
  if ("box" in solid) return body.z < z + height;
  const [along, length, aside] = {
    east: [body.x - x, width, offY],
    west: [x + width - body.x, width, offY],
    south: [body.y - y, depth, offX],
    north: [y + depth - body.y, depth, offX],
  }[solid.rises];
  const highest = Math.min(length, along + Math.sqrt(radius ** 2 - aside ** 2));
  return body.z < z + (height * highest) / length - 1e-5;
}

const between = (least: number, most: number, steps = 16): fc.Arbitrary<number> =>
  fc.integer({ min: least * steps, max: most * steps }).map((value) => value / steps);

const size = fc.oneof(fc.constant(THIN), between(0.25, 4));
const clutter: fc.Arbitrary<Solid> = fc
  .tuple(
    fc.tuple(between(10, 18), between(10, 18), fc.oneof(fc.constant(0), between(0, 3)), size, size, size),
    fc.option(fc.constantFrom("east", "south", "west", "north")),
    fc.boolean(),
  )
  .map(([extent, rises, sloped]) => (rises && sloped ? { ramp: extent, rises } : { box: extent }));

const speed = fc.oneof(between(-12, 12), between(-FASTEST, FASTEST));
const burst = fc.record({
  controls: fc.record({
    forward: between(-1, 1),
    strafe: between(-1, 1),
    yaw: fc.oneof(
      between(0, 7, 1024),
      between(0, 8, 1).map((eighths) => (eighths * Math.PI) / 4),
    ),
    buttons: fc.nat(3),
  }),
  kick: fc.option(fc.record({ velocityX: speed, velocityY: speed, velocityZ: speed, grounded: fc.boolean() })),
  ticks: fc.integer({ min: 1, max: 12 }),
});
const bursts = fc.array(burst, { minLength: 60, maxLength: 60 });
type Burst = typeof burst extends fc.Arbitrary<infer Value> ? Value : never;

function* tumble(yard: Yard, script: readonly Burst[]): Generator<Capsule> {
  for (const { controls, kick, ticks } of script) {
    if (kick) yard.put(kick);
    for (let tick = 0; tick < ticks; tick++) yield yard.predict(controls);
  }
}

/** Walls from 10 to 22 and a lid at 10, all thin, and each in two flush parts. */
function cage(seam: number): Solid[] {
  const parts = [
    [9, seam - 9],
    [seam, 23 - seam],
  ];
  return parts.flatMap(([from, length]): Solid[] => [
    ...[10 - THIN, 22].map((at): Solid => ({ box: [at, from, 0, THIN, length, 10] })),
    ...[10 - THIN, 22].map((at): Solid => ({ box: [from, at, 0, length, THIN, 10] })),
    { box: [from, 9, 10, length, 14, THIN] },
  ]);
}

const radii = fc.constantFrom(0.0625, RADIUS, 0.5, 0.75);
const runs = (numRuns: number): { seed: number; numRuns: number } => ({ seed: 8, numRuns });

describe("no speed, corner or seam lets a capsule", () => {
  test("into a solid, or out of a thin cage", () => {
    const solids = fc.array(clutter, { minLength: 4, maxLength: 24, size: "max" });
    const property = fc.property(solids, between(11, 21), radii, bursts, (inside, seam, radius, script) => {
      const all = [...cage(seam), ...inside];
      const yard = new Yard({ solids: all, body: { radius } }).put({ x: 16, y: 16, z: 7.5, grounded: false });
      for (const body of tumble(yard, script)) {
        const caged = Math.max(Math.abs(body.x - 16), Math.abs(body.y - 16)) < 6 && body.z >= 0 && body.z < 10;
        const entered = all.find((solid) => isInside(body, radius, solid));
        if (entered || !caged) expect.fail(`${JSON.stringify(body)} is in or past ${JSON.stringify(entered)}`);
      }
    });
    fc.assert(property, runs(24));
  });

  test("between cells that touch only at their corners", () => {
    const around = Array.from({ length: 11 * 11 }, (_, at) => [11 + (at % 11), 11 + Math.floor(at / 11)] as const);
    const walls = around.filter(([x, y]) => Math.abs(x - 16) + Math.abs(y - 16) === 5);
    const cells = walls.map(([x, y]): Solid => ({ box: [x, y, 0, 1, 1, 4096] }));
    const property = fc.property(radii, bursts, (radius, script) => {
      for (const body of tumble(new Yard({ walls, body: { radius } }).put({ x: 16, y: 16 }), script)) {
        const enclosed = Math.abs(body.x - 16.5) + Math.abs(body.y - 16.5) < 5;
        if (!enclosed || cells.some((cell) => isInside(body, radius, cell))) expect.fail(JSON.stringify(body));
      }
    });
    fc.assert(property, runs(8));
  });
});

test("wherever it comes down, it ends at rest on its feet, and can jump", () => {
  const solids = fc.array(clutter, { minLength: 12, maxLength: 24, size: "max" });
  const drops = fc.array(fc.tuple(between(10, 20, 64), between(10, 20, 64)), { minLength: 20, maxLength: 20 });
  const property = fc.property(solids, drops, (all, points) => {
    const yard = new Yard({ solids: all });
    for (const [x, y] of points) {
      yard.put({ x, y, z: 8, velocityZ: 0, grounded: false });
      for (let tick = 0; tick < 150; tick++) yard.predict({});
      const rested = yard.body;
      expect(rested).toMatchObject({ grounded: true, velocityX: 0, velocityY: 0, velocityZ: 0 });
      expect(yard.predict({})).toEqual(rested);
      expect(yard.predict({ buttons: 1 }).z).toBeGreaterThan(rested.z);
    }
  });
  fc.assert(property, runs(8));
});

describe("it does not snag", () => {
  const cuts = fc.uniqueArray(between(2.25, 29.75, 4), { minLength: 8, maxLength: 30 });
  const pieces = (at: number[]): (readonly [from: number, length: number])[] =>
    [2, ...at].sort((one, other) => one - other).map((from, index, all) => [from, (all[index + 1] ?? 30) - from]);
  const course = fc.record({ yaw: between(0, 1.25, 256), buttons: fc.nat(3) });
  const path = (yard: Yard, controls: object): Capsule[] =>
    Array.from({ length: 100 }, () => yard.predict({ forward: 1, ...controls }));

  test("on a floor and a wall of flush boxes, which are to it exactly as whole ones", () => {
    const build = (parts: (readonly [number, number])[], courses: number[]): Yard => {
      const extents = parts.flatMap(([x, width]): Extent[] => [
        [x, 10, 0, width, 7, 1],
        ...courses.map((z): Extent => [x, 17, z, width, 1, 5 / courses.length]),
      ]);
      return new Yard({ solids: extents.map((box) => ({ box })) }).put({ z: 1 });
    };
    const property = fc.property(cuts, course, (at, controls) => {
      expect(path(build(pieces(at), [0, 1.25, 2.5, 3.75]), controls)).toEqual(path(build(pieces([]), [0]), controls));
    });
    fc.assert(property, runs(10));
  });

  test("on a wall of cells", () => {
    const walls = Array.from({ length: 28 }, (_, at) => [2 + at, 17] as const);
    const [cells, whole] = [new Yard({ walls }), new Yard({ solids: [{ box: [2, 17, 0, 28, 1, 9] }] })];
    const start = cells.body;
    const property = fc.property(course, (controls) => {
      expect(path(cells.put(start), controls)).toEqual(path(whole.put(start), controls));
    });
    fc.assert(property, runs(30));
  });

  test("on a slope made of several ramps, even with no step to get over a lip", () => {
    const property = fc.property(cuts, between(0.125, 1, 8), between(-0.25, 0.25, 256), (at, slope, yaw) => {
      const solids = pieces(at).flatMap(([x, width]) =>
        [4, 16].map((y): Solid => ({ ramp: [x, y, (x - 2) * slope, width, 12, width * slope], rises: "east" })),
      );
      const [level, sloped] = [undefined, solids].map((all) =>
        path(new Yard({ solids: all, direct: { step: 0 } }).put({ x: 1 }), { yaw }),
      );
      expect(sloped[99].x).toBeCloseTo(level[99].x, 2);
      expect(sloped[99].z).toBeCloseTo((sloped[99].x - 2 + RADIUS) * slope, 2);
      expect(sloped.every(({ grounded }) => grounded)).toBe(true);
    });
    fc.assert(property, runs(6));
  });
});
