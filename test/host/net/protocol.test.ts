import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decode, encode, FormatError, varint, type Codec } from "../../../host/net/codec.ts";
import { clientMessage, roomMessage, type ClientMessage, type RoomMessage } from "../../../host/net/protocol.ts";

const SEEDED = { seed: 2, numRuns: 300 };
const word = fc.nat(0xffffffff);
const words = fc.array(word);
const hash = fc.bigInt(0n, 2n ** 64n - 1n);
const text = fc.string({ unit: "binary" });
const type = <const Type>(name: Type): fc.Arbitrary<Type> => fc.constant(name);

const fromClients: fc.Arbitrary<ClientMessage> = fc.oneof(
  fc.record({
    type: type("hello"),
    credential: fc.string(),
    kernelFingerprint: text,
    room: text,
    name: text,
    spectate: fc.boolean(),
    passive: fc.boolean(),
    token: text,
    attempt: word,
    lease: word,
    packFingerprint: text,
  }),
  fc.record({ type: type("command"), sequence: word, epoch: word, wantedTick: word, kind: word, words }),
  fc.record({ type: type("pace"), paused: fc.boolean(), speedPercent: word }),
  fc.record({ type: type("load"), save: fc.uint8Array() }),
);
const fromRooms: fc.Arbitrary<RoomMessage> = fc.oneof(
  fc.record({ type: type("goodbye"), reason: text, retry: fc.boolean() }),
  fc.record({ type: type("tick"), tick: word, hash, bundle: fc.array(fc.record({ kind: word, player: word, words })) }),
  fc.record({
    type: type("state"),
    epoch: word,
    appliedSequence: word,
    since: fc.constant([]),
    state: fc.record({ hash, checkpointBytes: word, deflated: fc.uint8Array() }),
  }),
);

describe.each<[string, Codec<unknown>, fc.Arbitrary<unknown>]>([
  ["a client's message", clientMessage, fromClients],
  ["a room's message", roomMessage, fromRooms],
])("%s", (_, codec, messages) => {
  test("reads back as it was written", () => {
    const check = (message: unknown): void => void expect(decode(codec, encode(codec, message))).toEqual(message);
    fc.assert(fc.property(messages, check), SEEDED);
  });

  test("is refused when it is cut short or has more after it", () => {
    const check = (message: unknown, cut: number): void => {
      const bytes = encode(codec, message);
      expect(() => decode(codec, bytes.subarray(0, cut % bytes.length))).toThrow(FormatError);
      expect(() => decode(codec, Uint8Array.of(...bytes, 0))).toThrow("1 bytes too many");
    };
    fc.assert(fc.property(messages, fc.nat(), check), SEEDED);
  });

  test("made of random bytes either reads or is a format error", () => {
    const check = (first: number, rest: Uint8Array): void => {
      try {
        expect(decode(codec, Uint8Array.of(first, ...rest))).toHaveProperty("type");
      } catch (error) {
        expect(error).toBeInstanceOf(FormatError);
      }
    };
    fc.assert(fc.property(fc.nat(8), fc.uint8Array(), check), { ...SEEDED, numRuns: 3000 });
  });
});

test("a count that the bytes cannot fill is refused before anything is allocated", () => {
  const command = Uint8Array.of(1, 0, 0, 0, 0, ...encode(varint, 0xffffffff));
  expect(() => decode(clientMessage, command)).toThrow("cut short");
});

test("a number of more than 32 bits is refused", () => {
  expect(() => decode(varint, Uint8Array.of(0xff, 0xff, 0xff, 0xff, 0x10))).toThrow("more than 32 bits");
});

test("a hello of another version is refused by its version, whatever follows", () => {
  const hello = Uint8Array.of(0, ...new TextEncoder().encode("LOCK"), 9, 0xff);
  expect(() => decode(clientMessage, hello)).toThrow("it has version 9, and this release needs 1");
});

test("a tick has a fixed form on the wire", () => {
  const bundle = [{ kind: 0, player: 3, words: [64, 128] }];
  const bytes = encode(roomMessage, { type: "tick", tick: 300, hash: 0x0807060504030201n, bundle });
  expect([...bytes]).toEqual([3, 0xac, 2, 1, 2, 3, 4, 5, 6, 7, 8, 1, 0, 3, 2, 64, 0x80, 1]);
});
