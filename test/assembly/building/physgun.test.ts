import { expect, test } from "vitest";
import { holdOf } from "../../../host/building/views.ts";
import { EYES, Lot, lotPack, near, RATE } from "./lot.ts";

/** Player 1 holds a box 4 cells in front of their eyes. */
function holding(type = "box", lot = new Lot()): [Lot, number] {
  const target = lot.spawn(type, 8, 16);
  return [lot.must({ kind: "grab", target }).must({ kind: "hold", distance: 4 }).wait(RATE), target];
}

test("what is held comes to rest on the view, and follows it", () => {
  const [lot, box] = holding();
  expect(lot.entity(box)).toMatchObject(near({ x: 8, y: 16, z: EYES }, 2));
  expect(lot.signals("grabbed")).toEqual([100]);
  lot.put({ yaw: -Math.PI / 2, pitch: Math.PI / 6 }).wait(RATE);
  expect(lot.entity(box)).toMatchObject(near({ x: 4, y: 16 - 4 * Math.cos(Math.PI / 6), z: EYES + 2 }));
  expect(lot.entity(box).turn?.map(Math.abs)).toEqual(
    [0, 0, Math.SQRT1_2, Math.SQRT1_2].map((part) => expect.closeTo(part, 2)),
  );
});

test("a grab needs no aim, and keeps how the prop is turned", () => {
  const lot = new Lot();
  lot.must({ kind: "place", item: "kit", x: 4, y: 12, yaw: 0.5 });
  const target = lot.last("placed").entity;
  lot.must({ kind: "grab", target }).wait(RATE);
  expect(lot.entity(lot.body()).facing).toBeCloseTo(1.5 * Math.PI, 2);
  expect(lot.entity(target)).toMatchObject({ state: "awake", ...near({ x: 4, y: 16 - Math.hypot(4, 1), z: EYES }) });
  expect(lot.entity(target).turn?.[2]).toBeCloseTo(Math.sin(0.25), 2);
});

test("`hold` pushes, pulls and tilts within bounds, and a frozen prop stays exactly as it was left", () => {
  const [lot, box] = holding();
  expect(holdOf(lot.must({ kind: "hold", distance: 100 }).state, 1)?.distance).toBe(8);
  expect(holdOf(lot.must({ kind: "hold", distance: 0 }).state, 1)?.distance).toBeCloseTo(Math.sqrt(0.75) + 0.75, 3);
  lot.must({ kind: "hold", distance: 6, pitch: 0.6 }).wait(RATE).must({ kind: "freeze" });
  const { x, y, z, turn } = lot.entity(box);
  expect([x, turn?.[1]]).toEqual([expect.closeTo(10, 2), expect.closeTo(-Math.sin(0.3), 2)]);
  expect(lot.wait(RATE).entity(box)).toMatchObject({ x, y, z, turn, state: "frozen" });
  expect(holdOf(lot.must({ kind: "grab", target: box }).state, 1)?.pitch).toBeCloseTo(0.6, 1);
  lot
    .must({ kind: "freeze" })
    .must({ kind: "unfreeze", target: box })
    .wait(2 * RATE);
  expect(lot.entity(box).z).toBeCloseTo(0.5, 1);
  expect(lot.ask({ kind: "unfreeze", target: box })).toBe("that is not frozen");
});

test("the pull is bounded by the physgun's force and speed", () => {
  const speedsOf = (type: string): number[] => {
    const [lot, prop] = holding(type);
    lot
      .must({ kind: "hold", distance: 8 })
      .wait(2 * RATE)
      .put({ yaw: Math.PI / 2 });
    return Array.from({ length: 8 }, () => Math.hypot(...lot.tick().velocity(prop)));
  };
  expect(speedsOf("anvil")[5]).toBeCloseTo((6 * 6000) / 400 / RATE, 1);
  expect(Math.max(...speedsOf("box"))).toBeCloseTo(20, 1);
});

test("a held prop cannot be pulled through a wall, and is dropped once it is stuck", () => {
  const [lot, box] = holding("box", new Lot());
  lot.put({ x: 10 }).wait(RATE).put({ x: 17 }).wait(RATE);
  expect(lot.entity(box).x).toBeCloseTo(19.5, 1);
  expect(holdOf(lot.state, 1)?.target).toBe(box);
  lot.put({ x: 22 });
  const xs = Array.from({ length: RATE + 5 }, () => lot.tick().entity(box).x);
  expect(Math.max(...xs)).toBeLessThan(19.55);
  expect(lot.last("released")).toMatchObject({ entity: box, player: 1, name: "it is stuck" });
});

test("a throw goes along the view, and slower for what is heavy", () => {
  const [lot, box] = holding();
  expect(lot.must({ kind: "throw" }).velocity(box)).toEqual(
    [15, 0, -9.81 / RATE].map((part) => expect.closeTo(part, 1)),
  );
  expect(lot.ask({ kind: "throw" })).toBe("nothing is being held");
  const [other, anvil] = holding("anvil");
  expect(other.wait(RATE).must({ kind: "throw" }).velocity(anvil)[0]).toBeCloseTo(6000 / 400 / 8, 1);
});

test("a prop that hits a wall is bumped at its speed", () => {
  const [lot] = holding();
  lot.put({ x: 10 }).wait(RATE).put({ x: 13 }).wait(RATE).must({ kind: "throw" }).wait(8);
  expect(lot.signals("bumped")).toEqual([expect.toBeOneOf([14, 15])]);
});

test.each<[string, (lot: Lot) => unknown]>([
  ["the tool for that is not in hand", (lot) => lot.select("torch")],
  ["the entity is dead", (lot) => lot.order({ kind: "call", function: "kill", player: 1 })],
  ["the entity is dead", (lot) => lot.tick(1, { kind: "leave" })],
  ["grabbing is not allowed there", (lot) => lot.put({ y: 28.5 }).tick()],
  ["that is out of reach", (lot) => lot.put({ x: 30 }).tick()],
  ["", (lot) => lot.must({ kind: "release" })],
])("a hold ends and the prop falls: %s", (name, happen) => {
  const [lot, box] = holding();
  happen(lot);
  expect(lot.last("released")).toMatchObject({ entity: box, player: 1, name });
  expect(lot.wait(RATE).entity(box).z).toBeCloseTo(0.5, 1);
  expect(holdOf(lot.state, 1)).toBeUndefined();
});

test("each grab that is not allowed has its reason", () => {
  const lot = new Lot();
  const grab = (target: number, player = 1): string | undefined => lot.ask({ kind: "grab", target }, player);
  expect(grab(999)).toBe("there is no such entity");
  expect(grab(lot.body(2))).toBe("that is not a prop");
  expect(grab(lot.spawn("box", 12.5, 16))).toBe("that is out of reach");
  expect(grab(lot.spawn("boulder", 4, 12))).toBe("that is too heavy to lift");
  const shared = lot.spawn("box", 7, 18);
  expect([grab(shared, 2), grab(shared)]).toEqual([undefined, "somebody else is holding that"]);
  lot.put({ x: 18 });
  expect(grab(lot.spawn("box", 23, 16))).toBe("something is in the way");
  lot.put({ y: 26 });
  expect(grab(lot.spawn("box", 18, 30))).toBe("grabbing is not allowed there");
  const underfoot = lot.spawn("box", 14, 26);
  lot.put({ x: 14, z: 1.05, grounded: false }).wait(10);
  expect(grab(underfoot)).toBe("the player is standing on it");
  lot.select("kit");
  expect(grab(underfoot)).toBe("the tool for that is not in hand");
});

test("nothing can be frozen where building is forbidden", () => {
  const lot = new Lot().put({ y: 2 });
  lot.must({ kind: "grab", target: lot.spawn("box", 8, 2) });
  expect(lot.ask({ kind: "freeze" })).toBe("building is not allowed there");
});

test("the pack can give tools that need no item, and set the reach", () => {
  const lot = new Lot(lotPack("game: { building: { tools: [physgun], reach: 12 } }")).select("kit");
  expect(lot.ask({ kind: "grab", target: lot.spawn("box", 15, 16) })).toBeUndefined();
});
