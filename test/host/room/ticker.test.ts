import { expect, test } from "vitest";
import { MAX_CATCH_UP_MS, startTicker } from "../../../host/room/ticker.ts";
import { ManualClock } from "../../support/clock.ts";

test("late timers and slow ticks add up to no drift", () => {
  const clock = new ManualClock();
  const lateClock = { now: clock.now, after: (ms: number, callback: () => void) => clock.after(ms + 3, callback) };
  let ticks = 0;
  startTicker(lateClock, 1000 / 60, () => {
    ticks++;
    clock.stall(5);
  });
  clock.advance(60_000 + 10);
  expect(ticks).toBe(3600);
});

test("after a long stall it makes up a bounded number of ticks", () => {
  const clock = new ManualClock();
  let ticks = 0;
  startTicker(clock, 100, () => ticks++);
  clock.stall(3_600_000);
  clock.advance(0);
  expect(ticks).toBe(MAX_CATCH_UP_MS / 100 + 2);
});

test("it can be stopped from inside a tick", () => {
  const clock = new ManualClock();
  let ticks = 0;
  const stop = startTicker(clock, 100, () => ++ticks === 3 && stop());
  clock.advance(1000);
  expect(ticks).toBe(3);
});
