import { constants, deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Game } from "../../../host/game/game.ts";
import { joinGame } from "../../../host/game/join.ts";
import { decode, encode, FormatError, type Codec } from "../../../host/net/codec.ts";
import { clientMessage, MODES, roomMessage, type Mode, type RoomMessage } from "../../../host/net/protocol.ts";
import { transportPair, type Transport } from "../../../host/net/transport.ts";
import { Room } from "../../../host/room/room.ts";
import { ManualClock } from "../../support/clock.ts";
import { checkedKernel as kernel } from "../../support/kernel.ts";
import { meleePack } from "../../support/melee.ts";
import { baseline, FROM_CLIENT, FROM_ROOM, hello, HUGE_NUMBER, mangled, state, welcome } from "./mangling.ts";

const seeded = (numRuns: number): fc.Parameters<unknown> => ({ seed: 3, numRuns, endOnFailure: true });
const MIB = 1 << 20;

/** All that a page reads in a frame. */
function draw(game: Game): unknown[] {
  return [game.update(), game.drainEvents(), game.roster(), game.drainChat(), game.status];
}

/** Games on a manual clock. Whatever a listener or a frame throws comes out of `run`. */
class Bench {
  readonly clock = new ManualClock();
  readonly games: Game[] = [];
  refusal?: string;

  link(): [Transport, Transport] {
    return transportPair((deliver) => this.clock.after(0, deliver));
  }

  join(connect: () => Transport): void {
    joinGame({ kernel, connect, clock: this.clock, name: "Honest" }).then(
      (game) => this.games.push(game),
      (error: Error) => (this.refusal = error.message),
    );
  }

  async run(ms: number): Promise<void> {
    for (let done = 0; done < ms; done += 50) {
      this.clock.advance(50);
      await Promise.resolve();
      this.games.forEach(draw);
    }
  }
}

/** A room with two honest players, who are a majority against one more. */
async function roomWithPlayers(mode: Mode): Promise<{ bench: Bench; room: Room; connect: () => Transport }> {
  const bench = new Bench();
  let tokens = 0;
  const room = new Room({ kernel, pack: meleePack, mode, clock: bench.clock, newToken: () => `token-${++tokens}` });
  const connect = (): Transport => {
    const [near, far] = bench.link();
    room.accept(far);
    return near;
  };
  room.start();
  bench.join(connect);
  bench.join(connect);
  await bench.run(400);
  return { bench, room, connect };
}

/** A client, and the far end of its first connection. Later connections are never answered. */
function clientOfImpostor(): { bench: Bench; send: (message: RoomMessage | Uint8Array) => void } {
  const bench = new Bench();
  const [near, far] = bench.link();
  const ends = [near];
  bench.join(() => ends.pop() ?? bench.link()[0]);
  return { bench, send: (message) => far.send(message instanceof Uint8Array ? message : encode(roomMessage, message)) };
}

function opening(mode: Mode): RoomMessage[] {
  return [
    { ...welcome, mode },
    { type: "roundTrip", ms: 100 },
    mode === "replicated" ? baseline : { type: "state", epoch: 0, appliedSequence: 0, since: [], state },
  ];
}

describe.each<[string, Codec<unknown>, readonly unknown[]]>([
  ["a client's messages", clientMessage, FROM_CLIENT],
  ["a room's messages", roomMessage, FROM_ROOM],
])("the decoder of %s", (_, codec, samples) => {
  const encoded = samples.map((sample) => encode(codec, sample));
  const tryDecoding = (bytes: Uint8Array): unknown => {
    try {
      return decode(codec, bytes);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
    }
  };

  test("has a sample here for every type, which reads back as it was written", () => {
    expect(encoded.map(([type]) => type)).toEqual([...samples.keys()]);
    expect(() => decode(codec, Uint8Array.of(samples.length))).toThrow("there is no message type");
    expect(encoded.map((bytes) => decode(codec, bytes))).toEqual(samples);
  });

  test("refuses every message that is cut short, wherever it is cut", () => {
    const cuts = encoded.flatMap((bytes) => [...bytes.keys()].map((length) => bytes.subarray(0, length)));
    expect(cuts.filter((bytes) => tryDecoding(bytes) !== undefined)).toEqual([]);
  });

  test("gives a format error, or a message that is no larger than its bytes allow", () => {
    const check = (bytes: Uint8Array): void => {
      const message = tryDecoding(bytes);
      // A byte of bad UTF-8 becomes a character of three.
      if (message) expect(encode(codec, message).length).toBeLessThanOrEqual(bytes.length * 3);
    };
    fc.assert(fc.property(mangled(codec, samples), check), seeded(3000));
  });

  test("takes a count of four billion, in any place, without making room for it", () => {
    const counts = encoded.flatMap((bytes) =>
      [...bytes.keys()].slice(1, 200).map((at) => Uint8Array.of(...bytes.subarray(0, at), ...HUGE_NUMBER)),
    );
    const sizes = counts.map(tryDecoding).map((message) => (message ? encode(codec, message).length : 0));
    expect(Math.max(...sizes)).toBeLessThan(1000);
  });
});

describe.each(MODES)("in %s mode", (mode) => {
  test("nothing that one client sends disturbs the room or the others", async () => {
    const greeting = fc.oneof(
      { arbitrary: fc.constant(encode(clientMessage, hello)), weight: 6 },
      mangled(clientMessage, [hello]),
    );
    const messages = fc.array(mangled(clientMessage, FROM_CLIENT), { minLength: 1, maxLength: 4 });
    const check = async (visits: [Uint8Array, Uint8Array[]][]): Promise<void> => {
      const { bench, room, connect } = await roomWithPlayers(mode);
      for (const [first, rest] of visits) {
        const transport = connect();
        for (const bytes of [first, ...rest, encode(clientMessage, { type: "leave" })]) {
          transport.send(bytes);
          await bench.run(50);
        }
      }
      const { tick } = room;
      await bench.run(1500);
      expect(room.ended).toBeUndefined();
      expect(bench.games).toHaveLength(2);
      for (const { status } of bench.games) {
        expect(status).toMatchObject({ ended: undefined, desyncs: 0, reconnects: 0 });
        expect(status.confirmedTick).toBeGreaterThan(tick);
      }
    };
    await fc.assert(fc.asyncProperty(fc.array(fc.tuple(greeting, messages), { minLength: 8 }), check), seeded(60));
  });

  test("a client survives whatever a room sends: it plays on, or ends with a reason", async () => {
    const messages = fc.array(mangled(roomMessage, FROM_ROOM), { minLength: 1, maxLength: 8 });
    const ends = { early: 0, ended: 0, playing: 0 };
    const check = async (soundMessages: number, rest: Uint8Array[]): Promise<void> => {
      const { bench, send } = clientOfImpostor();
      for (const message of [...opening(mode).slice(0, soundMessages), ...rest]) {
        send(message);
        await bench.run(100);
        for (const game of bench.games) if (!game.spectator) game.submit({ kind: "move", x: 5, y: 5 });
      }
      await bench.run(1000);
      const reason = bench.refusal ?? bench.games.at(0)?.status.ended;
      expect(reason ?? "").not.toMatch(/Cannot read|is not a function|is not iterable|Invalid (typed )?array length/);
      ends[bench.games.length === 0 ? "early" : reason === undefined ? "playing" : "ended"]++;
    };
    await fc.assert(fc.asyncProperty(fc.constantFrom(0, 1, 3, 3, 3, 3), messages, check), seeded(300));
    expect(Math.min(...Object.values(ends))).toBeGreaterThan(10);
  });
});

describe("half a gigabyte of deflated zeros", () => {
  const piece = deflateRawSync(new Uint8Array(8 * MIB), { finishFlush: constants.Z_FULL_FLUSH });
  const bomb = new Uint8Array(Buffer.concat([...Array<Buffer>(64).fill(piece), deflateRawSync(new Uint8Array())]));
  const stateWith = (checkpointBytes: number): RoomMessage => {
    return {
      type: "state",
      epoch: 0,
      appliedSequence: 0,
      since: [],
      state: { hash: 1n, checkpointBytes, deflated: bomb },
    };
  };

  test.each<[string, RoomMessage[], string]>([
    ["a pack", [{ ...welcome, pack: new Uint8Array(Buffer.concat([welcome.pack.subarray(0, 5), bomb])) }], "64 MiB"],
    ["a state that owns up to its size", [welcome, stateWith(512 * MIB)], "larger than this pack's"],
    ["a state that claims to be small", [welcome, stateWith(state.checkpointBytes)], "checkpoint"],
  ])("is refused as %s, and is never held in memory", async (_, messages, reason) => {
    const peakBytes = (): number => process.resourceUsage().maxRSS * 1024;
    const [{ bench, send }, before] = [clientOfImpostor(), peakBytes()];
    messages.forEach(send);
    await bench.run(100);
    expect(bench.refusal).toContain(reason);
    expect(peakBytes() - before).toBeLessThan(256 * MIB);
  });
});
