import { expect, test } from "vitest";
import { pick, press, pressOther, split, stillPicked } from "../../../client/inventory/moves.ts";
import { byStation } from "../../../client/inventory/recipes.ts";
import { Notches } from "../../../client/inventory/wheel.ts";
import { nextBox } from "../../../client/story/focus.ts";
import type { ItemView, SlotView } from "../../../host/inventory/views.ts";

const holding = (slot: number, id: string, count: number): SlotView => ({
  slot,
  stack: { item: { id } as ItemView, count },
});
const [gap, ore, axe, empty, more] = [
  { slot: 0 },
  holding(1, "ore", 7),
  holding(2, "axe", 1),
  { slot: 3 },
  holding(4, "ore", 2),
];
const moved = (to: number, count?: number) => ({ kind: "moveStack", from: 1, to, count });

test("one click takes a stack up, and the next puts it down, swaps it or lets go of it", () => {
  const { picked } = press(undefined, ore, false);
  expect(picked).toEqual({ slot: 1, item: "ore" });
  expect(press(picked, empty, false)).toEqual({ intent: moved(3) });
  expect(press(picked, axe, false)).toEqual({ intent: moved(2) });
  expect([press(picked, ore, false), press(undefined, empty, false)]).toEqual([{}, {}]);
});

test("a finger looks at another item, but still merges stacks of one", () => {
  expect(press(pick(ore), axe, true)).toEqual({ picked: { slot: 2, item: "axe" } });
  expect(press(pick(ore), more, true)).toEqual({ intent: moved(4) });
});

test("the other button takes half, and deals it out one at a time", () => {
  const { picked } = pressOther(undefined, ore);
  expect(press(picked, empty, false)).toEqual({ intent: moved(3, 4) });
  expect(pressOther(picked, more)).toEqual({ picked: { ...picked, count: 3 }, intent: moved(4, 1) });
  expect(pressOther({ ...picked!, count: 1 }, empty)).toEqual({ intent: moved(3, 1) });
});

test("a pick does not outlast its stack, nor pass to what takes its place", () => {
  const picked = pick(ore, true);
  expect(stillPicked(picked, [ore])).toEqual(picked);
  expect(stillPicked(picked, [holding(1, "ore", 3)])).toEqual({ slot: 1, item: "ore" });
  for (const slots of [[], [{ slot: 1 }], [holding(1, "axe", 7)]]) expect(stillPicked(picked, slots)).toBeUndefined();
});

test("a split goes to the next empty slot, round the end, and needs one", () => {
  expect(split(pick(ore)!, [gap, ore, axe, empty])).toEqual(moved(3, 3));
  expect(split({ ...pick(ore)!, count: 2 }, [gap, ore, axe])).toEqual(moved(0, 2));
  expect([split(pick(ore)!, [ore, axe]), split(pick(axe)!, [axe, empty])]).toEqual([undefined, undefined]);
});

test("recipes are grouped by workstation, with the open one first", () => {
  const recipes = ["kiln", undefined, "loom", "kiln"].map((workstation, id) => ({ id, workstation }));
  const order = (open?: string): number[][] => byStation(recipes, open).map((group) => group.map(({ id }) => id));
  expect(order()).toEqual([[1], [0, 3], [2]]);
  expect(order("loom")).toEqual([[2], [1], [0, 3]]);
  expect(order("anvil")).toEqual(order());
});

test("each notch of a wheel is one step, and a touchpad's stream is a few", () => {
  const steps = (deltaY: number, everyMs: number, deltaMode = 0): number => {
    const notches = new Notches();
    const events = Array.from({ length: 21 }, (_, index) => ({ deltaY, deltaMode, timeStamp: index * everyMs }));
    return events.reduce((sum, event) => sum + notches.take(event), 0);
  };
  expect([steps(120, 20), steps(-3, 20, 1), steps(4, 400), steps(5, 10), steps(0, 400)]).toEqual([21, -21, 21, 3, 0]);
});

test("the arrows go by where things are, and stop at an edge", () => {
  const at = (left: number, top: number) => ({ left, top, right: left + 40, bottom: top + 40 });
  const boxes = [at(0, 0), at(44, 0), at(0, 44), at(44, 44), at(300, 200)];
  const from = (index: number): number[] =>
    ["Up", "Down", "Left", "Right"].map((way) => nextBox(boxes[index], boxes, way));
  expect([from(0), from(3), from(4)]).toEqual([
    [-1, 2, -1, 1],
    [1, 4, 2, 4],
    [3, -1, 3, -1],
  ]);
});
