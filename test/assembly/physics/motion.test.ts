import { describe, expect, it } from "vitest";
import { BOX, type Prop } from "../../../bench/scenes/props.ts";
import type { Playthrough } from "../../support/yaml-pack.ts";
import { distance, play, settle, stateOf } from "./scene.ts";

const G = 9.81;

function expectWithin(share: number, actual: number, exact: number): void {
  expect(Math.abs(actual / exact - 1), `${actual} against ${exact}`).toBeLessThan(share);
}

/** The mean of three swings, between crossings of an x. */
function period(game: Playthrough, id: number, x: number): number {
  const times: number[] = [];
  for (let tick = 0, before = 0; times.length < 4 && tick < 600; tick++) {
    const now = game.run().entity(id).x - x;
    if (before > 0 && now <= 0) times.push(tick + before / (before - now));
    before = now;
  }
  return (times[3] - times[0]) / 3 / 30;
}

describe("closed forms", () => {
  it.each([10, 20, 30, 60])("free fall holds at %i ticks a second", async (tickRate) => {
    const game = await play([["box", 10, 10, 30]], [], { game: { tickRate } });
    expectWithin(0.005, 30.5 - game.run(2 * tickRate - 1).entity(1).z, 2 * G);
  });

  const onRamp = (friction: number) =>
    play([["slider", 27, 10, 11.6]], [], {
      types: { slider: { box: [1, 0.2, 1], mass: 10, friction, bounce: 0 } },
      solids: [{ ramp: [4, 6, 0, 24, 8, 12], rises: "east" }],
    }).then((game) => game.run(40));

  it.each([0, 0.2, 0.4])("a box with friction %d slides down a ramp", async (friction) => {
    const game = await onRamp(friction);
    const [a, b, c] = [0, 15, 15].map((ticks) => game.run(ticks).entity(1));
    const slope = Math.atan(0.5);
    expectWithin(0.02, (distance(b, c) - distance(a, b)) * 4, G * (Math.sin(slope) - friction * Math.cos(slope)));
  });

  it("a box with enough friction stays on it", async () => {
    expect(settle(await onRamp(0.7), 60).entity(1).x).toBeGreaterThan(26);
  });

  it("a ball on a rope has a pendulum's period", async () => {
    const props: Prop[] = [
      ["post", 10, 10, 5],
      ["ball", 10.3, 10, 2],
    ];
    const game = await play(props, [{ kind: "attach", joint: "rope", target: 1, other: 2 }]);
    expectWithin(0.02, period(game, 2, 10), 2 * Math.PI * Math.sqrt(Math.hypot(3, 0.3) / G));
  });

  it("a rod on a hinge has a compound pendulum's", async () => {
    const hinge = { kind: "attach", joint: "hinge", target: 1, x: 9.95, y: 10, z: 4, axisY: 1 } as const;
    const game = await play([["rod", 10, 10, 2]], [hinge]);
    const arm = Math.hypot(1, 0.05);
    expectWithin(0.02, period(game, 1, 9.95), 2 * Math.PI * Math.sqrt((4.01 / 12 + arm ** 2) / (G * arm)));
  });

  it("a ball bounces to the square of its bounce, and comes to rest", async () => {
    const game = await play([["bouncy", 10, 10, 8]], [], { types: { bouncy: { sphere: 0.5, mass: 1, bounce: 0.5 } } });
    const heights = Array.from({ length: 75 }, () => game.run().entity(1).z - 0.5);
    expectWithin(0.08, Math.max(...heights.slice(45)), 2);
    expect(settle(game, 200).entity(1).z).toBeCloseTo(0.5, 2);
  });
});

describe("welds", () => {
  const shelter: Prop[] = [
    ["wall", 6, 2, 0],
    ["wall", 7.05, 3.05, 0, 90],
    ["wall", 7.05, 0.95, 0, 90],
    ["roof", 7.05, 2, 2],
  ];
  const welds = [2, 3, 4].map((other) => ({ kind: "attach", joint: "weld", target: 1, other }) as const);
  const spans = (game: Playthrough) => [2, 3, 4].map((id) => distance(game.entity(1), game.entity(id)));

  it("keep a shelter's shape while one wall is lifted, and after it is dropped", async () => {
    const game = settle(
      await play(
        shelter.map(([type, x, y, ...rest]) => [type, x, y + 3, ...rest]),
        welds,
      ),
      60,
    );
    const before = spans(game);
    game.send({ kind: "input", sequence: 1, yaw: 0.64, pitch: 0 }, 1).run(2);
    game.send({ kind: "grab", target: 1 }, 1).run();
    game.send({ kind: "input", sequence: 2, yaw: 0.64, pitch: 0.5 }, 1).run(60);
    expect(game.entity(2).z).toBeGreaterThan(2);
    spans(game).forEach((span, at) => expect(span).toBeCloseTo(before[at], 3));
    settle(game.send({ kind: "release" }, 1).run(), 300);
    spans(game).forEach((span, at) => expect(span).toBeCloseTo(before[at], 3));
  });

  it("hang on a frozen body until it goes", async () => {
    const props: Prop[] = [
      ["post", 8, 4, 3],
      ["box", 8, 5, 3],
    ];
    const game = (await play(props, [{ kind: "attach", joint: "weld", target: 1, other: 2 }])).run(30);
    expect([stateOf(game, 2), game.entity(2).z]).toEqual(["anchored", 3.5]);
    expect(settle(game.send({ kind: "remove", target: 1 }).run(), 90).entity(2).z).toBeCloseTo(0.5, 1);
  });
});

describe("extreme masses and sizes", () => {
  const least = { box: [0.04, 0.04, 0.04], mass: 0.01 };
  it.each([
    ["the heaviest on the lightest", { ...BOX, mass: 0.01 }, { ...BOX, mass: 30000 }, 1, 1],
    ["the smallest on the largest", { box: [16, 16, 16], mass: 30000 }, least, 16, 0.04],
  ])("%s comes to rest", async (_, under, over, below, height) => {
    const props: Prop[] = [
      ["under", 16, 16, 0],
      ["over", 16, 16, below + 0.1],
    ];
    const game = settle(await play(props, [], { types: { under, over } }), 200);
    expect(game.entity(2).z).toBeCloseTo(below + height / 2, 1);
  });
});
