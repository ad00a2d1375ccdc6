import { Vector3 } from "three";
import { expect, test } from "vitest";
import { turnOf, type Placing } from "../../../client/building/box.ts";
import { Tether } from "../../../client/building/tether.ts";

const FRAME = 1 / 60;
const LATE_SECONDS = 0.4;

/** The hand goes 4 cells and turns by 2 radians in a second, and then rests. */
function hand(seconds: number): Placing {
  const share = Math.min(Math.max(seconds, 0), 1);
  return { centre: new Vector3(4 * share, 1, 0), turn: turnOf(2 * share) };
}

/** Where the prop is drawn after a time, when the room shows it late and stops it at a wall. */
function drawn(seconds: number, wall = Infinity, tether = new Tether()): Placing {
  let prop = hand(0);
  for (let now = 0; now < seconds; now += FRAME) {
    prop = hand(now - LATE_SECONDS);
    prop.centre.x = Math.min(prop.centre.x, wall);
    tether.pull(prop, hand(now), LATE_SECONDS + 0.1, FRAME);
  }
  return prop;
}

test("a held prop keeps up with the hand, though the room shows it 1.6 cells behind", () => {
  const { centre, turn } = drawn(0.9);
  expect(centre.distanceTo(hand(0.9).centre)).toBeLessThan(0.2);
  expect(turn.angleTo(hand(0.9).turn)).toBeLessThan(0.12);
});

test("under a still hand it is drawn where it is, even if something has stopped it", () => {
  expect(drawn(2).centre.x).toBeCloseTo(4, 3);
  expect(drawn(2, 2.5).centre.x).toBeCloseTo(2.5, 3);
});

test("one that is let go eases back to where it is", () => {
  const tether = new Tether();
  const before = drawn(0.9, Infinity, tether).centre.x;
  const after = (seconds: number): number => {
    const prop = hand(0.5);
    tether.pull(prop, undefined, 0.5, seconds);
    return prop.centre.x;
  };
  expect([Math.abs(after(FRAME) - before) < 0.3, tether.slack]).toEqual([true, false]);
  expect([after(1), tether.slack]).toEqual([expect.closeTo(2, 2), true]);
});
