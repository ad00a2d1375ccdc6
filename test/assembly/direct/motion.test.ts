import { describe, expect, test } from "vitest";
import { Buttons } from "../../../host/simulation/capsule.ts";
import { EAST, HEIGHT, RADIUS, SIZE, WEST, Yard, type Solid } from "./yard.ts";

const JUMP = { buttons: Buttons.jump };
const CROUCH = { buttons: Buttons.crouch };
const RATES = [10, 20, 30, 60];

describe("on level ground", () => {
  test.each(RATES)("it reaches its speed, and friction stops it, at %i ticks a second", (tickRate) => {
    const yard = new Yard({ tickRate });
    const running = yard.after(EAST, tickRate);
    expect(running.velocityX).toBeCloseTo(6, 2);
    expect(yard.after(EAST, tickRate).x - running.x).toBeCloseTo(6, 2);
    const from = yard.body.x;
    expect(yard.after({}, tickRate / 2)).toMatchObject({ velocityX: 0, y: 16, z: 0, grounded: true });
    expect(yard.body.x - from).toBeGreaterThan(0.3);
    expect(yard.body.x - from).toBeLessThan(1);
  });

  test("the first ticks follow its acceleration and its friction", () => {
    const yard = new Yard({ direct: { acceleration: 60, friction: 6 } });
    const [first, second] = yard.hold(EAST, 2);
    expect(first.velocityX).toBeCloseTo(2, 2);
    expect(second.velocityX).toBeCloseTo(2 * 0.8 + 2, 2);
  });

  test("strafing goes to the right, a diagonal is no faster, and half a push is half the speed", () => {
    const yard = new Yard();
    expect(yard.after({ strafe: 1 }, 20).velocityY).toBeCloseTo(6, 2);
    yard.after({ forward: 1, strafe: -1 }, 50);
    expect(yard.speed).toBeCloseTo(6, 2);
    expect(yard.body.velocityY).toBeCloseTo(-6 * Math.SQRT1_2, 1);
    yard.after({ forward: 0.5 }, 50);
    expect(yard.speed).toBeCloseTo(3, 1);
  });

  test("it stops against a wall, and slides along one that it meets at an angle", () => {
    const yard = new Yard({ solids: [{ box: [8, 0, 0, 1, SIZE, 3] }] });
    expect(yard.after(EAST, 30)).toMatchObject({ x: 8 - RADIUS, y: 16, velocityX: 0 });
    const sliding = yard.after({ forward: 1, yaw: Math.PI / 4 }, 20);
    expect(sliding).toMatchObject({ x: 8 - RADIUS, velocityX: 0 });
    expect(sliding.velocityY).toBeGreaterThan(4);
  });

  test("it rests in the corner of the map, and slips round the corner of a box", () => {
    const yard = new Yard({ solids: [{ box: [8, 16.2, 0, 1, 1, 3] }] });
    expect(yard.after(EAST, 45).x).toBeGreaterThan(10);
    const [before, last] = yard.hold({ forward: 1, yaw: Math.PI * 1.2 }, 200).slice(-2);
    expect(last).toMatchObject({ x: RADIUS, y: RADIUS, velocityX: 0, velocityY: 0 });
    expect(before).toMatchObject({ x: RADIUS, y: RADIUS });
  });
});

describe("in the air", () => {
  test.each(RATES)("a jump has its height and its time at %i ticks a second", (tickRate) => {
    const yard = new Yard({ tickRate });
    const arc = [...yard.hold(JUMP), ...yard.hold({}, tickRate)];
    expect(Math.max(...arc.map(({ z }) => z))).toBeCloseTo(1.25, 1);
    expect(arc.findIndex(({ grounded }) => grounded) + 1).toBe(Math.ceil(2 * Math.sqrt(2.5 / 20) * tickRate));
    expect(yard.body).toMatchObject({ z: 0, velocityZ: 0 });
  });

  test("it cannot jump again before it lands, and a ceiling ends its rise", () => {
    expect(Math.max(...new Yard().hold(JUMP, 90).map(({ z }) => z))).toBeCloseTo(1.25, 2);
    const yard = new Yard({ solids: [{ box: [2, 14, 2.25, 4, 4, 1] }] });
    expect(Math.max(...yard.hold(JUMP, 20).map(({ z }) => z))).toBe(2.25 - HEIGHT);
  });

  test("pushing straight on gains nothing, and strafing across its path gains what the formula says", () => {
    const flying = { z: 100, velocityX: 6, grounded: false };
    expect(new Yard().put(flying).after(EAST, 30).velocityX).toBeCloseTo(6, 3);
    const yard = new Yard({ direct: { airSpeed: 1 } }).put({ ...flying, x: 16, y: 8 });
    for (let tick = 0; tick < 30; tick++) {
      yard.hold({ strafe: 1, yaw: Math.atan2(yard.body.velocityY, yard.body.velocityX) });
    }
    expect(yard.speed).toBeCloseTo(Math.sqrt(36 + 30), 1);
  });

  test("hopping keeps a speed that running would lose", () => {
    const yard = new Yard().put({ velocityX: 10 });
    expect(yard.after(JUMP, 60).velocityX).toBeCloseTo(10, 3);
  });

  test("it runs off a ledge, and jumps onto a wall that has a top", () => {
    const yard = new Yard({ walls: [[6, 16]], wallHeight: 1 }).put({ x: 5, y: 16.5 });
    yard.hold({ ...EAST, ...JUMP }, 5);
    expect(yard.hold(EAST, 40).some(({ z, grounded }) => z === 1 && grounded)).toBe(true);
    expect(yard.after(EAST, 20)).toMatchObject({ z: 0, grounded: true });
  });
});

describe("steps and ramps", () => {
  test.each([
    [0.5, { z: 0.5 }],
    [0.51, { z: 0, x: 6 - RADIUS }],
  ])("a ledge of %f, with steps of 0.5", (height, expected) => {
    expect(new Yard({ solids: [{ box: [6, 14, 0, 9, 4, height] }] }).after(EAST, 30)).toMatchObject(expected);
  });

  test("it does not step up where its head would not fit", () => {
    const solids: Solid[] = [{ box: [6, 14, 0, 9, 4, 0.5] }, { box: [3, 14, 2, 12, 4, 1] }];
    expect(new Yard({ solids }).after(EAST, 30)).toMatchObject({ x: 6 - RADIUS, z: 0 });
  });

  const deck: Solid = { box: [10, 14, 0, 12, 4, 3] };
  const stairs = Array.from({ length: 8 }, (_, at): Solid => ({ box: [6 + at / 2, 14, 0, 0.5, 4, (at + 1) * 0.375] }));
  const ways: [string, Solid[]][] = [
    ["stairs", stairs],
    ["a ramp", [{ ramp: [6, 14, 0, 4, 4, 3], rises: "east" }]],
    ["a ramp of 45 degrees", [{ ramp: [7, 14, 0, 3, 4, 3], rises: "east" }]],
  ];
  describe.each([10, 30, 60])("at %i ticks a second", (tickRate) => {
    test.each(ways)("it goes up and down %s at full speed, and never leaves the ground", (_, solids) => {
      const yard = new Yard({ tickRate, solids: [deck, ...solids] }).put({ velocityX: 6 });
      const up = yard.hold(EAST, 2 * tickRate);
      expect(yard.body.z).toBe(3);
      expect(yard.body.x).toBeCloseTo(16, 1);
      const down = yard.put({ velocityX: -6 }).hold(WEST, 2 * tickRate);
      expect(yard.body.z).toBe(0);
      expect(yard.body.x).toBeCloseTo(4, 1);
      expect([...up, ...down].filter(({ grounded }) => !grounded)).toEqual([]);
    });
  });

  test.each([
    ["east", 18, 16],
    ["south", 16, 18],
    ["west", 14, 16],
    ["north", 16, 14],
  ] as const)("it lands on a ramp that rises %s, and stands there without creeping", (rises, x, y) => {
    const yard = new Yard({ solids: [{ ramp: [12, 12, 0, 8, 8, 4], rises }] }).put({ x, y, z: 5, grounded: false });
    const landed = yard.after({}, 30);
    expect(landed).toMatchObject({ x, y, grounded: true });
    expect(landed.z).toBeCloseTo(3 + RADIUS / 2, 3);
    expect(yard.after({}, 30)).toEqual({ ...landed, lastInput: 60 });
  });

  test("a steep ramp cannot be walked up, and it slides off one", () => {
    const yard = new Yard({ solids: [{ ramp: [8, 10, 0, 3, 12, 6], rises: "east" }] });
    expect(Math.max(...yard.hold(EAST, 60).map(({ z }) => z))).toBe(0);
    expect(yard.body.x).toBeCloseTo(8 - RADIUS, 3);
    const slide = yard.put({ x: 10, z: 5, grounded: false }).hold({}, 60);
    expect(slide.filter(({ z, grounded }) => z > 0 && grounded)).toEqual([]);
    expect(yard.body.z).toBe(0);
    expect(yard.body.x).toBeLessThan(8 - RADIUS);
  });

  test("it slides along the crease between two steep ramps, and can jump out of it", () => {
    const solids: Solid[] = [
      { ramp: [4, 10, 0, 24, 2, 5], rises: "north" },
      { ramp: [4, 12, 0, 24, 2, 5], rises: "south" },
    ];
    const yard = new Yard({ solids }).put({ x: 6, y: 11.5, z: 4, velocityX: 6, grounded: false });
    const wedged = yard.after(EAST, 60);
    expect(wedged.x).toBeCloseTo(18, 0);
    expect(wedged.y).toBeCloseTo(12, 2);
    expect(wedged.z).toBeCloseTo(RADIUS * 2.5, 2);
    expect(yard.after(JUMP, 10).z - wedged.z).toBeCloseTo(1.25, 1);
  });

  test("a ceiling over a ramp stops it, and lets it go sideways", () => {
    const solids: Solid[] = [{ ramp: [6, 4, 0, 8, 24, 4], rises: "east" }, { box: [2, 4, 3, 12, 24, 1] }];
    const yard = new Yard({ solids });
    const stopped = yard.after(EAST, 60);
    expect(stopped.z).toBeCloseTo(3 - HEIGHT, 2);
    expect(stopped.velocityX).toBeCloseTo(0, 1);
    expect(yard.after({ forward: 1, yaw: 1 }, 30).y).toBeGreaterThan(20);
  });
});

test("it crouches into a tunnel, slowly, and stands again only where there is room", () => {
  const yard = new Yard({ solids: [{ box: [6, 14, 1.25, 4, 4, 1] }] });
  expect(yard.after(EAST, 30)).toMatchObject({ x: 6 - RADIUS, eyes: 1.5 });
  expect(yard.after({ ...EAST, ...CROUCH }, 20)).toMatchObject({ crouched: true, eyes: 0.75 });
  expect(yard.speed).toBeCloseTo(3, 2);
  const rest = yard.hold(EAST, 60);
  expect(rest.filter(({ x, crouched }) => x < 10 + RADIUS && !crouched)).toEqual([]);
  expect(yard.body.crouched).toBe(false);
});
