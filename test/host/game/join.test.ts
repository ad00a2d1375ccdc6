import { expect, test } from "vitest";
import { encode } from "../../../host/net/codec.ts";
import { roomMessage } from "../../../host/net/protocol.ts";
import { encodePack } from "../../../host/pack/encoding.ts";
import { horde, Stage } from "../../support/room.ts";

function welcome(packFingerprint = horde.fingerprint, pack = encodePack(horde)): Uint8Array {
  const seat = { player: 1, owner: true, token: "", lease: 1, graceMs: 0, receivedSequence: 0 };
  const room = {
    mode: "lockstep" as const,
    delayTicks: 2,
    messageBytes: 1024,
    messagesPerSecond: 120,
    packFingerprint,
    pack,
  };
  return encode(roomMessage, { type: "welcome", ...seat, ...room });
}

const damagedState = encode(roomMessage, {
  type: "state",
  epoch: 0,
  appliedSequence: 0,
  since: [],
  state: { hash: 0n, checkpointBytes: 64, deflated: Uint8Array.of(7, 7, 7) },
});

test.each<[string, Uint8Array[]]>([
  ["the pack does not match its fingerprint", [welcome("0")]],
  ["it is not a Lockstride pack", [welcome(horde.fingerprint, Uint8Array.of(1))]],
  ["the checkpoint is damaged", [welcome(), damagedState]],
  ["the first must be a welcome", [damagedState]],
  ["there is no message type 99", [Uint8Array.of(99)]],
  ["unplugged", [welcome()]],
])("joining fails with the cause: %s", async (cause, messages) => {
  const stage = new Stage();
  const [near, far] = stage.link();
  for (const message of messages) far.send(message);
  far.close("unplugged");
  await expect(stage.joinOver(near, "Ada")).rejects.toThrow(cause);
});
