import fc from "fast-check";
import { expect, test } from "vitest";
import { Buttons } from "../../../host/simulation/capsule.ts";
import { EAST, HEIGHT, RADIUS } from "../direct/yard.ts";
import { about, between, CUBE, Lot, minus, turns, unrotate, type Extras, type Prop, type Vec } from "./lot.ts";

const frozen = (prop: Prop): Prop => ({ ...prop, state: "frozen" });
const CRATE: Prop = { size: CUBE, at: [6, 16, 0.5] };
const wallAt = (x: number) => Array.from({ length: 32 }, (_, y) => [x, y] as const);

test.each<[string, Prop]>([
  ["a frozen box", frozen(CRATE)],
  ["a heavy box", { ...CRATE, mass: 200 }],
  ["a frozen ball", frozen({ size: 1, at: [6.5, 16, 1] })],
])("%s stops a runner, and stays where it is", (_, prop) => {
  const lot = new Lot([prop]);
  expect(lot.after(EAST, 40).x).toBeCloseTo(5.5 - RADIUS, 2);
  expect(lot.centre(0)[0]).toBeCloseTo(prop.at[0], 2);
});

test("a runner pushes a box, and the faster the lighter it is", () => {
  const [light, heavier] = [10, 70].map((mass) => {
    const lot = new Lot([{ ...CRATE, mass }]);
    expect(lot.after(EAST, 60).x).toBeLessThan(lot.centre(0)[0] - 0.5 - RADIUS + 0.01);
    return lot.centre(0)[0] - 6;
  });
  expect(heavier).toBeGreaterThan(0.5);
  expect(light).toBeGreaterThan(Math.max(3, 2 * heavier));
});

test("a runner steps on to a low box, crosses flush ones at full speed, and walks up a leaning plank", () => {
  const decks = [7, 9, 11].map((x) => frozen({ size: [2, 3, 0.4], at: [x, 16, 0.2] }));
  const plank = frozen({ size: [6, 2, 0.1], at: [17, 16, 1], turn: about([0, 1, 0], -20) });
  const path = new Lot([...decks, plank]).hold(EAST, 80);
  for (const { z } of path.filter(({ x }) => x > 6 && x < 12)) expect(z).toBeCloseTo(0.4, 3);
  for (const { velocityX } of path.slice(10)) expect(velocityX).toBeCloseTo(6, 1);
  const { x, z } = path.find(({ x }) => x > 18) ?? path[0];
  expect(z).toBeCloseTo(1 + (x + RADIUS - 17) * Math.tan(Math.PI / 9) + 0.05 / Math.cos(Math.PI / 9), 2);
});

test("among turned props a prediction from a restored state is exact, and never inside one", () => {
  const size: Vec = [2, 1, 0.6];
  const lot = new Lot([0, 1, 2].map(() => frozen({ size, at: [20, 20, 0] })));
  const places = fc.tuple(between(6, 9), between(15, 17), between(0, 1.5));
  const poses = fc.array(fc.record({ at: places, turn: turns }), { minLength: 3, maxLength: 3 });
  const property = fc.property(poses, between(-0.3, 0.3), fc.boolean(), (posed, yaw, jumps) => {
    posed.forEach((pose, slot) => lot.pose(slot, { ...pose, state: "frozen" }));
    const start = lot.put({ x: 4, y: 16, z: 0, velocityX: 0, velocityY: 0, velocityZ: 0 }).simulation.checkpoint();
    const controls = { ...EAST, yaw, buttons: jumps ? Buttons.jump : 0 };
    const path = lot.hold(controls, 30);
    lot.simulation.rewind(start);
    for (const { x, y, z } of path) {
      expect(lot.predict(controls)).toMatchObject({ x, y, z });
      const rim = Array.from({ length: 24 }, (_, i): Vec => {
        return [x + RADIUS * Math.cos(i), y + RADIUS * Math.sin(i), z + (HEIGHT * (i % 4)) / 3];
      });
      const locals = posed.flatMap(({ at, turn }) => rim.map((point) => unrotate(turn, minus(point, at))));
      expect(locals.some((local) => local.every((part, axis) => Math.abs(part) < size[axis] / 2 - 0.002))).toBe(false);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 30 });
});

test("a runner rides a sliding box, rises with it, and falls when it goes", () => {
  const raft: Prop = { size: [2, 2, 0.5], at: [8, 16, 0.25], friction: 0 };
  const lot = new Lot([raft]).put({ x: 8.5, z: 0.51 });
  lot.hold({}, 5);
  expect(lot.pose(0, { ...raft, velocity: [2, 1, 0] }).after({}, 30).x).toBeCloseTo(10.5, 1);
  expect(lot.body.y).toBeCloseTo(17, 1);
  lot.pose(0, { at: lot.centre(0), velocity: [0, 0, 5] });
  for (let tick = 0; tick < 15; tick++) expect(lot.after({}).z).toBeCloseTo(lot.centre(0)[2] + 0.25, 2);
  expect(lot.body.z).toBeGreaterThan(1.5);
  expect(lot.order({ kind: "remove", target: lot.id(0) }).after({}, 30).z).toBe(0);
});

test("a runner leaves a prop by the nearest side, or by another if a wall is there", () => {
  const box = frozen({ size: [1, 1.4, 3], at: [4.2, 16, 1.5] });
  expect(new Lot([box]).after({}).x).toBeCloseTo(3.7 - RADIUS, 2);
  const cornered = new Lot([box], { solids: [{ box: [3.5, 10, 0, 0.05, 12, 3] }] }).after({});
  expect(cornered.x).toBeCloseTo(4.7 + RADIUS, 2);
});

test("no prop drives a runner through a wall or a panel", () => {
  const ram: Prop = { size: [2, 2, 2], at: [8, 16, 1], mass: 5000, velocity: [-40, 0, 0], friction: 0 };
  const panel = frozen({ size: [0.04, 8, 4], at: [2.98, 16, 2] });
  for (const lot of [new Lot([ram], { walls: wallAt(2) }), new Lot([ram, panel])]) {
    for (const { x } of lot.hold({}, 40)) expect(x).toBeGreaterThan(3 + RADIUS - 0.001);
    expect(lot.body.x).toBeLessThan(3.5);
    expect(lot.centre(0)[0]).toBeGreaterThan(lot.body.x + 1);
  }
});

test("a box rests on a runner's head, and falls when they leave", () => {
  const lot = new Lot([{ size: [0.5, 0.5, 0.5], at: [4, 16, 3] }]);
  expect(lot.after({}, 90)).toMatchObject({ x: 4, y: 16, z: 0 });
  expect(lot.centre(0)[2]).toBeCloseTo(HEIGHT + 0.25, 1);
  lot.hold(EAST, 60);
  expect(lot.centre(0)[2]).toBeCloseTo(0.25, 1);
});

const BEAST: Extras = {
  types: { beast: { body: { radius: 0.4, speed: 5, height: 1.2 }, health: 10 } },
  placements: { beast: { type: "beast", at: [16, 8] } },
};
const beastOf = (lot: Lot) => {
  const beast = lot.simulation.snapshot().entity("beast");
  if (!beast) throw new Error("the beast is gone");
  return beast;
};

test.each([8, 60])("a box thrown at %d cells a second knocks a creature back, and stays on its side", (speed) => {
  const lot = new Lot([{ size: [0.6, 0.6, 0.6], at: [14, 8, 0.9], velocity: [speed, 0, 0] }], {}, BEAST);
  for (let tick = 0; tick < 40; tick++) expect(lot.wait(1).centre(0)[0]).toBeLessThan(beastOf(lot).x - 0.6);
  expect((beastOf(lot).x - 16) / ((speed * 20) / 90 / 5)).toBeGreaterThan(0.8);
  expect((beastOf(lot).x - 16) / ((speed * 20) / 90 / 5)).toBeLessThan(1.6);
});

test("a shelter keeps out a creature that chases a runner, and a mat does not", () => {
  const hunter = { body: { radius: 0.4, speed: 5, height: 1.2 }, health: 10, faction: "foes", sight: { range: 20 } };
  const extras: Extras = {
    factions: { runners: { enemies: ["foes"] }, foes: { enemies: ["runners"] } },
    types: { beast: { ...hunter, on: { sight: "chase" } } },
    placements: { beast: { type: "beast", at: [12, 17] } },
  };
  const nearest = (height: number): number => {
    const walls = [0, 90, 180, 270].map((degrees): Prop => {
      const [x, y] = [Math.cos, Math.sin].map((part) => 2 * part((degrees * Math.PI) / 180));
      return frozen({ size: [0.04, 4, height], at: [4 + x, 16 + y, height / 2], turn: about([0, 0, 1], degrees) });
    });
    const lot = new Lot(walls, { runner: { faction: "runners" } }, extras);
    const gaps = Array.from({ length: 120 }, () => beastOf(lot.wait(1))).map(({ x, y }) => [x - 4, y - 16]);
    return Math.min(...gaps.map((gap) => Math.max(...gap.map(Math.abs))));
  };
  expect(nearest(0.9)).toBeCloseTo(2.42, 2);
  expect(nearest(0.1)).toBeLessThan(1.5);
});
