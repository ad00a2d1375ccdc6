import { describe, expect, onTestFinished, test, vi } from "vitest";
import { portTransport, transportPair, type Transport } from "../../../host/net/transport.ts";

function overPorts(): Transport[] {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  return [portTransport(port1), portTransport(port2)];
}

function record(transport: Transport): (number | string)[] {
  const heard: (number | string)[] = [];
  transport.listen({ message: (bytes) => heard.push(...bytes), closed: (reason) => heard.push(reason) });
  return heard;
}

describe.each([
  ["in memory", (): Transport[] => transportPair()],
  ["over message ports", overPorts],
])("a transport %s", (_, connect) => {
  test("delivers in order, then says why it closed, and then nothing", async () => {
    const [near, far] = connect();
    const [nearHeard, farHeard] = [record(near), record(far)];
    near.send(Uint8Array.of(1));
    near.send(Uint8Array.of(2));
    near.close("finished");
    near.send(Uint8Array.of(3));
    far.send(Uint8Array.of(4));
    await vi.waitFor(() => expect(farHeard).toEqual([1, 2, "finished"]), 30_000);
    expect(nearHeard).toEqual([]);
  });
});

test("what arrives before there is a listener is kept for it", () => {
  const [near, far] = transportPair((deliver) => deliver());
  near.send(Uint8Array.of(1));
  near.close("finished");
  expect(record(far)).toEqual([1, "finished"]);
});
