import { expect, test } from "vitest";
import { delayedTransport } from "../../../host/net/delayed.ts";
import { transportPair } from "../../../host/net/transport.ts";
import { ManualClock } from "../../support/clock.ts";

test("an echo is delayed and kept in order, and the settings apply as they change", () => {
  const clock = new ManualClock();
  const conditions = { latencyMs: 200, jitterMs: 0, dropEveryMs: 0 };
  const [near, far] = transportPair((deliver) => deliver());
  const heard: (string | number[])[] = [];
  far.listen({ message: (bytes) => far.send(bytes), closed: () => heard.push("far end closed") });
  const slow = delayedTransport(near, clock, conditions, () => 0.5);
  slow.listen({ message: ([byte]) => heard.push([byte, clock.now()]), closed: (reason) => heard.push(reason) });
  const sendThenWait = (byte: number, ms: number): void => {
    slow.send(Uint8Array.of(byte));
    clock.advance(ms);
  };
  sendThenWait(1, 150);
  conditions.latencyMs = 0;
  sendThenWait(2, 850);
  conditions.jitterMs = 80;
  sendThenWait(3, 1000);
  conditions.dropEveryMs = 1500;
  sendThenWait(4, 1000);
  expect(heard).toEqual([[1, 200], [2, 200], [3, 1040], "far end closed", "the connection was dropped on purpose"]);
});
