import { expect, test } from "vitest";
import { friendsOf } from "../../../host/building/views.ts";
import { Lot } from "./lot.ts";

const NOT_YOURS = "the entity belongs to somebody else";
const JOINED = "that is joined to somebody else's property";

test("property is its owner's and their friends', one way, for as long as they say", () => {
  const lot = new Lot();
  const [mine, theirs] = [lot.place(8, 17), lot.place(8, 20, 0, 2)];
  for (const kind of ["grab", "unfreeze", "packUp"] as const)
    expect(lot.ask({ kind, target: mine }, 2)).toBe(NOT_YOURS);
  lot.must({ kind: "befriend", player: 2, on: true }).must({ kind: "grab", target: mine }, 2);
  expect(lot.ask({ kind: "grab", target: theirs })).toBe(NOT_YOURS);
  lot.must({ kind: "befriend", player: 2, on: false });
  expect(lot.last("released")).toMatchObject({ entity: mine, player: 2, name: NOT_YOURS });
  for (const player of [0, 1, 3, 2 ** 32 - 1]) {
    expect(lot.ask({ kind: "befriend", player, on: true })).toBe("there is no such other player");
  }
});

test("what is joined to property is protected, and nobody's own is ever locked by it", () => {
  const lot = new Lot().select("torch");
  const [mine, stray, theirs] = [lot.place(8, 17), lot.spawn("box", 8, 18.5), lot.place(8, 20, 0, 2)];
  lot.must({ kind: "attach", joint: "weld", target: mine, other: stray });
  expect(lot.ask({ kind: "grab", target: stray }, 2)).toBe(JOINED);
  expect(lot.ask({ kind: "attach", joint: "weld", target: stray, other: theirs })).toBe(NOT_YOURS);
  lot
    .must({ kind: "befriend", player: 1, on: true }, 2)
    .must({ kind: "attach", joint: "weld", target: stray, other: theirs });
  expect(lot.ask({ kind: "grab", target: theirs }, 2)).toBe(JOINED);
  expect(lot.select("torch", 2).ask({ kind: "detach", target: stray }, 2)).toBe(JOINED);
  lot.must({ kind: "detach", target: theirs }, 2).select("gun", 2).must({ kind: "grab", target: theirs }, 2);
  expect(lot.partners(stray)).toEqual([mine]);
});

test("an owner who is away keeps their property, and a guest's is anybody's once their id is reused", () => {
  const lot = new Lot();
  const target = lot.place(8, 18);
  expect(lot.tick(1, { kind: "leave" }).ask({ kind: "grab", target }, 2)).toBe(NOT_YOURS);
  expect(lot.enter(1).ask({ kind: "grab", target }, 2)).toBeUndefined();
});

test("whoever gets a stored character's id gets neither their property nor their friends' trust", () => {
  const lot = new Lot().tick(1, { kind: "reclaim", values: [] });
  const [target, trusting] = [lot.place(8, 17), lot.place(8, 20, 0, 2)];
  lot.must({ kind: "befriend", player: 1, on: true }, 2).tick(1, { kind: "leave" }).enter(1).put({ x: 4, y: 16 });
  expect([1, 2].map((player) => lot.ask({ kind: "grab", target }, player))).toEqual([NOT_YOURS, NOT_YOURS]);
  expect(lot.ask({ kind: "grab", target: trusting })).toBe(NOT_YOURS);
  lot
    .enter(3)
    .put({ x: 4, y: 18 }, 3)
    .tick(3, { kind: "reclaim", values: [target] });
  expect(lot.ask({ kind: "grab", target }, 3)).toBeUndefined();
  lot.tick(2, { kind: "leave" }).order({ kind: "restoreFriend", values: [2, 3] });
  expect(friendsOf(lot.state, 2)).toEqual([3]);
});

test("a prop takes no orders from its owner", () => {
  const lot = new Lot();
  const [box, locker] = [lot.place(8, 16), lot.spawn("locker", 9.5, 16)];
  expect(lot.tick(1, { kind: "use", target: locker, entities: [box] }).last("refused").name).toBe(
    "the entity cannot walk",
  );
});
