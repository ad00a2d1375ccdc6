import { expect, test } from "vitest";
import { EYES, Lot, near, RATE } from "./lot.ts";

test("welded props are lifted as one, until they are detached", () => {
  const lot = new Lot().select("torch");
  const [target, other] = [lot.place(8, 16), lot.place(8, 17.5)];
  lot.must({ kind: "attach", joint: "weld", target, other });
  expect(lot.last("attached")).toMatchObject({ entity: target, other, player: 1, name: "weld" });
  expect(lot.signals("attached")).toEqual([1, 1]);
  lot
    .select("gun")
    .must({ kind: "grab", target })
    .must({ kind: "hold", distance: 4 })
    .wait(RATE)
    .must({ kind: "freeze" });
  expect(lot.wait(RATE).entity(other)).toMatchObject({ state: "anchored", ...near({ x: 8, y: 17.5, z: EYES }) });
  lot.select("cord").must({ kind: "detach", target }).wait(RATE);
  expect([lot.entity(target).z, lot.entity(other).z]).toEqual([EYES, 0.5].map((z) => expect.closeTo(z, 1)));
  expect(lot.ask({ kind: "detach", target })).toBe("that is not joined to anything");
});

test("a hinge to the world keeps its pivot and its axis", () => {
  const lot = new Lot().select("pin");
  const target = lot.place(8, 16, 3);
  lot.must({ kind: "attach", joint: "hinge", target, x: 7.5, y: 16, z: 3.5, axisY: -1 });
  lot.select("gun").must({ kind: "unfreeze", target }).wait(8);
  const { x, y, z } = lot.entity(target);
  expect(z).toBeLessThan(3.35);
  expect([Math.hypot(x - 7.5, z - 3.5), y]).toEqual([0.5, 16].map((value) => expect.closeTo(value, 1)));
});

test("a rope hangs a prop from another, and can be tied only to a surface of the world", () => {
  const lot = new Lot().select("cord");
  const [target, other] = [lot.place(8, 16, 2), lot.place(8, 16, 4)];
  lot.must({ kind: "attach", joint: "rope", target, other });
  lot.select("gun").must({ kind: "grab", target }).must({ kind: "release" }).wait(RATE).select("cord");
  const { x, y, z } = lot.entity(target);
  expect(Math.hypot(x - 8, y - 16, z - 4.5)).toBeCloseTo(2, 1);
  const tie = (otherZ: number): string | undefined =>
    lot.ask({ kind: "attach", joint: "rope", target, otherX: 6, otherY: 14, otherZ });
  expect([tie(3), tie(0)]).toEqual(["there is nothing there to tie it to", undefined]);
  expect(lot.partners(target)).toEqual([other, 0]);
});

test("each joint that is not allowed has its reason", () => {
  const lot = new Lot();
  const [one, two] = [lot.place(8, 16), lot.place(8, 18)];
  const weld = (target: number, other?: number): string | undefined =>
    lot.ask({ kind: "attach", joint: "weld", target, other });
  expect(weld(one, two)).toBe("the tool for that is not in hand");
  lot.select("torch");
  expect(weld(one, one)).toBe("a prop cannot be joined to itself");
  expect(weld(one, 999)).toBe("there is no such entity");
  expect(weld(one, lot.body(2))).toBe("that is not a prop");
  const far = lot.spawn("box", 15, 16);
  expect([weld(one, far), weld(far, one)]).toEqual(["that is out of reach", "that is out of reach"]);
  expect(weld(one, lot.spawn("box", 4, 2))).toBe("building is not allowed there");
  expect([weld(one, two), weld(two, one)]).toEqual([undefined, "those are joined in that way already"]);
  expect([weld(two), lot.select("gun").ask({ kind: "grab", target: one })]).toEqual([
    undefined,
    "that is welded to the world",
  ]);
  lot.select("cord");
  const ropes = Array.from({ length: 5 }, () => lot.ask({ kind: "attach", joint: "rope", target: one, other: two }));
  expect(ropes.slice(3)).toEqual([undefined, "the game has no room for more joints"]);
});
