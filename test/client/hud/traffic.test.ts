import { expect, test } from "vitest";
import { Traffic } from "../../../client/hud/traffic.ts";

test("rates leave out what came with the join, and forget a burst", () => {
  const traffic = new Traffic();
  traffic.sample({ bytesReceived: 90_000, bytesSent: 100 }, 0);
  traffic.sample({ bytesReceived: 95_000, bytesSent: 120 }, 1000);
  expect([traffic.receivedPerSecond, traffic.sentPerSecond]).toEqual([5000, 20]);
  for (const second of [1, 2])
    traffic.sample({ bytesReceived: 95_000 + 150 * second, bytesSent: 120 }, 1000 + 1000 * second);
  expect([traffic.receivedPerSecond, traffic.sentPerSecond]).toEqual([150, 0]);
});
