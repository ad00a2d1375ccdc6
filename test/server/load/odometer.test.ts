import { expect, test } from "vitest";
import { Odometer } from "../../../server/load/odometer.ts";

test("ticks that passed while a bot was away count, and a takeover's leap does not", () => {
  const odometer = new Odometer(100, 0, 10);
  odometer.read(101, 100);
  odometer.read(181, 8100);
  odometer.read(480, 15_000);
  odometer.read(481, 15_100);
  expect(odometer.ticks).toBe(82);
});
