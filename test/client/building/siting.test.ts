import fc from "fast-check";
import { Ray, Vector3 } from "three";
import { expect, test } from "vitest";
import { entryIntoBox, normalAt, reachAlong, toLocal, turnOf, UP, type Box } from "../../../client/building/box.ts";
import { siteFor } from "../../../client/building/siting.ts";
import type { Land } from "../../../client/terrain/land.ts";

const WALL = new Vector3(0.1, 1.15, 1.2);
const ROOF = new Vector3(1.4, 0.08, 1.4);
const CRATE = new Vector3(0.4, 0.4, 0.4);
const SHED = { x: 30, y: 0, z: 0, width: 4, depth: 4, height: 3 };
const RAMP = { x: 40, y: 0, z: 0, width: 8, depth: 4, height: 2, rises: "east" };
const land = { solids: [SHED, RAMP] } as unknown as Land;

const at = (x: number, y: number, z: number): Vector3 => new Vector3(x, y, z);
const near = (point: Vector3): unknown[] => point.toArray().map((part): unknown => expect.closeTo(part, 1.5));

function put(props: Box[], half: Vector3, from: Vector3, to: Vector3, yaw: number, snaps = true): Box {
  const bounds = { half, round: false };
  const ray = new Ray(from, to.clone().sub(from).normalize());
  const site = siteFor({ land, props }, ray, { bounds, yaw, range: 6.4, snaps });
  const box = { ...bounds, centre: site.foot.addScaledVector(UP, half.y), turn: turnOf(site.yaw) };
  props.push(box);
  return box;
}

/** How far apart two upright boxes are. Negative if they overlap. */
function gapBetween(one: Box, other: Box): number {
  const ways = [one, other].flatMap(({ turn }) => [at(1, 0, 0), at(0, 0, 1)].map((way) => way.applyQuaternion(turn)));
  const apart = one.centre.clone().sub(other.centre);
  const gap = (way: Vector3): number => Math.abs(apart.dot(way)) - reachAlong(one, way) - reachAlong(other, way);
  return Math.max(...[UP, ...ways].map(gap));
}

test("careless aim still stands three walls in a square U, and puts a roof over all of them", () => {
  const slip = fc.integer({ min: -30, max: 30 }).map((cents) => cents / 100);
  const slips = fc.array(slip, { minLength: 8, maxLength: 8 });
  const property = fc.property(fc.integer({ min: 0, max: 359 }), slips, (degrees, slips) => {
    const [yaw, props]: [number, Box[]] = [(degrees * Math.PI) / 180, []];
    const spot = (x: number, y: number, z: number): Vector3 =>
      at(x, y, z)
        .applyQuaternion(turnOf(yaw))
        .add(at(10, 0, 10));
    const eyes = spot(-3.5, 1.6, 0);
    const back = put(props, WALL, eyes, spot(0, 0, 0), yaw);
    const sides = [-1, 1].map((side, index) => {
      const [along, across, turn] = slips.slice(index * 3);
      return put(props, WALL, eyes, spot(along - 1.3, 0, side * 1.2 + across), yaw + Math.PI / 2 + turn);
    });
    const roof = put(props, ROOF, eyes, spot(-0.1, 2 + slips[6] * 2, slips[7]), yaw + slips[7]);
    for (const side of sides) {
      expect(gapBetween(back, side)).toSatisfy((gap: number) => gap >= 0 && gap < 0.01);
      expect(reachAlong(side, at(0, 0, 1).applyQuaternion(back.turn))).toBeCloseTo(0.1, 6);
    }
    for (const wall of [back, ...sides]) {
      const { x, z } = toLocal(roof, wall.centre);
      expect(Math.max(Math.abs(x), Math.abs(z))).toBeLessThan(1.31);
      expect(gapBetween(roof, wall)).toBeCloseTo(0, 6);
    }
  });
  fc.assert(property, { seed: 9 });
});

test("walls go on in a line, floors lie side by side, and crates stack squarely unless snapping is off", () => {
  const [props, eyes]: [Box[], Vector3] = [[], at(7, 1.6, 10)];
  put(props, WALL, eyes, at(10, 0, 10), 0);
  expect(put(props, WALL, eyes, at(10.05, 0, 12.7), 0.3).centre.toArray()).toEqual(near(at(10, 1.15, 12.4)));
  put(props, ROOF, eyes, at(5, 0, 10), 0);
  expect(put(props, ROOF, eyes, at(5.3, 0, 13.1), 0.2).centre.toArray()).toEqual(near(at(5, 0.08, 12.8)));
  put(props, CRATE, eyes, at(8, 0, 7), 0);
  expect(put([...props], CRATE, eyes, at(8.2, 0.8, 7.1), 0.5).centre.toArray()).toEqual(near(at(8, 1.2, 7)));
  const loose = put(props, CRATE, eyes, at(8.2, 0.8, 7.1), 0.5, false);
  expect([loose.centre.toArray(), loose.turn.angleTo(turnOf(0.5))]).toEqual([
    near(at(8.2, 1.2, 7.1)),
    expect.closeTo(0),
  ]);
});

test("a prop stands before a wall of the land, clear of a ramp, and on the ground under a look at the sky", () => {
  expect(put([], CRATE, at(27, 1.6, 2), at(30, 1.5, 2), 0).centre.toArray()).toEqual(near(at(29.6, 0.4, 2)));
  expect(put([], CRATE, at(41, 3, 2), at(44, 1, 2), 0).centre.toArray()).toEqual(near(at(44, 1.5, 2)));
  expect(put([], CRATE, at(10, 1.6, 2), at(14, 4.6, 2), 0).centre.toArray()).toEqual(near(at(15.12, 0.4, 2)));
});

test("a ray meets a turned box at its face and a ball at its skin, and neither from inside", () => {
  const box = { centre: at(5, 0, 0), turn: turnOf(Math.PI / 2), half: WALL, round: false };
  const ball = { ...box, half: CRATE, round: true };
  const along = (from: Vector3): number[] =>
    [box, ball].map((shape) => entryIntoBox(shape, new Ray(from, at(1, 0, 0))));
  expect(along(at(0, 0, 0))).toEqual([expect.closeTo(3.8), expect.closeTo(4.6)]);
  expect(along(at(0, 0.35, 0.35))).toEqual([Infinity, Infinity]);
  expect(along(at(5, 0, 0))).toEqual([Infinity, Infinity]);
  expect(normalAt(box, at(3.8, 1, 0)).toArray()).toEqual(near(at(-1, 0, 0)));
});
