import { expect, test } from "vitest";
import { Throttle } from "../../../server/identity/throttle.ts";
import { ManualClock } from "../../support/clock.ts";

test("each key has its turns, and gets them back after a minute", () => {
  const clock = new ManualClock();
  const throttle = new Throttle(2, clock.now);
  expect(["a", "a", "a", "b"].map((key) => throttle.take(key))).toEqual([true, true, false, true]);
  clock.advance(59_999);
  expect(throttle.isSpent("a")).toBe(true);
  clock.advance(1);
  expect(throttle.take("a")).toBe(true);
});
