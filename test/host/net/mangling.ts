// One sound message of each type, and the ways to spoil a message.
import fc from "fast-check";
import { encode, type Codec } from "../../../host/net/codec.ts";
import { MODES, type ClientMessage, type Mode, type RoomMessage } from "../../../host/net/protocol.ts";
import { packState } from "../../../host/net/state.ts";
import { encodePack } from "../../../host/pack/encoding.ts";
import { Replicator } from "../../../host/replication/replicator.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { checkedKernel } from "../../support/kernel.ts";
import { meleePack } from "../../support/melee.ts";

const simulation = new Simulation(checkedKernel, meleePack);
export const state = packState(simulation.checkpoint(), simulation.hash());
const replicator = new Replicator(simulation, meleePack);
const viewer = replicator.open(1);
const [view, changes] = [1, 2].map(() => {
  simulation.step();
  replicator.noteTick();
  replicator.prepare();
  return viewer.update();
});
export const baseline = { type: "baseline", epoch: 0, appliedSequence: 0, view } as const;
const difference = { table: "entities", column: "x", row: 1, entity: 2, expected: -1, actual: 1 };
const bundle = [{ kind: 0, player: 1, words: [64, 64] }];

export const hello = {
  type: "hello",
  credential: "",
  kernelFingerprint: checkedKernel.fingerprint,
  room: "",
  name: "Mallory",
  spectate: false,
  passive: false,
  token: "",
  attempt: 0,
  lease: 0,
  packFingerprint: "",
} as const;

export const welcome = {
  type: "welcome",
  player: 1,
  owner: false,
  mode: "lockstep",
  token: "token",
  lease: 1,
  graceMs: 60_000,
  resumed: false,
  receivedSequence: 0,
  delayTicks: 2,
  messageBytes: 16_384,
  messagesPerSecond: 120,
  packFingerprint: meleePack.fingerprint,
  pack: encodePack(meleePack),
} as const;

export const FROM_CLIENT: readonly ClientMessage[] = [
  hello,
  { type: "command", sequence: 0, epoch: 0, wantedTick: 9, kind: 0, words: [64, 64, 3] },
  { type: "resync", desyncTick: 3 },
  { type: "pace", paused: true, speedPercent: 200 },
  { type: "save" },
  { type: "load", save: state.deflated },
  { type: "pong" },
  { type: "leave" },
  { type: "chat", text: "<b>hail</b>" },
  { type: "report", tick: 3, difference, fault: "trap" },
  { type: "hashes", firstTick: 4, hashes: [1n, 2n, 3n] },
  { type: "digest", tick: 4, sha256: "ab".repeat(32), checkpointBytes: state.checkpointBytes },
  { type: "chunk", tick: 4, last: true, bytes: state.deflated },
];

export const FROM_ROOM: readonly RoomMessage[] = [
  { type: "goodbye", reason: "later", retry: true },
  welcome,
  { type: "state", epoch: 0, appliedSequence: 0, state, since: [{ tick: 1, hash: 0n, bundle }] },
  { type: "tick", tick: 1, hash: 0n, bundle },
  { type: "pace", paused: false, speedPercent: 200 },
  { type: "done", result: state.deflated },
  { type: "failed", reason: "no" },
  { type: "ping", receivedSequence: 1 },
  { type: "roundTrip", ms: 80 },
  { type: "roster", spectators: 1, players: [{ player: 1, ping: 30 }] },
  { type: "chat", player: 1, name: "Ada", text: "hail" },
  { type: "evidence", tick: 1, state },
  { type: "verdicts", firstTick: 1, hashes: [1n, 2n] },
  { type: "wantDigest", tick: 1 },
  { type: "wantUpload", tick: 1 },
  { type: "loaded", lost: ["a rat"] },
  { type: "pack", packFingerprint: "ab", pack: Uint8Array.of(1, 2) },
  { type: "elsewhere", url: "http://127.0.0.1:1/" },
  { type: "peers", urls: ["http://127.0.0.1:1/"] },
  baseline,
  { type: "update", appliedSequence: 1, changes },
];

export const HUGE_NUMBER = [0xff, 0xff, 0xff, 0xff, 0x0f];
const number = fc.oneof(fc.nat(12), fc.constantFrom(1025, 2 ** 20, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1));

/** The bytes cut short, or with some changed, removed or put in. */
function spoiled(bytes: Uint8Array): fc.Arbitrary<Uint8Array> {
  const at = fc.nat(bytes.length - 1);
  const added = fc.oneof(fc.array(fc.nat(255), { maxLength: 4 }), fc.constant(HUGE_NUMBER));
  return fc.oneof(
    at.map((length) => bytes.slice(0, length)),
    fc.tuple(at, fc.nat(7)).map(([at, bit]) => bytes.with(at, bytes[at] ^ (1 << bit))),
    fc.tuple(at, fc.nat(2), added).map(([at, cut, added]) => Uint8Array.from([...bytes].toSpliced(at, cut, ...added))),
  );
}

/** A value of the same shape, with some of its fields changed. It still decodes, and so gets further. */
function varied(value: unknown): fc.Arbitrary<unknown> {
  const orSame = (other: fc.Arbitrary<unknown>): fc.Arbitrary<unknown> =>
    fc.oneof({ arbitrary: fc.constant(value), weight: 2 }, other);
  if (typeof value === "number") return orSame(number);
  if (typeof value === "bigint") return orSame(fc.bigInt(0n, 2n ** 64n - 1n));
  if (typeof value === "boolean") return orSame(fc.boolean());
  if (MODES.includes(value as Mode)) return orSame(fc.constantFrom(...MODES));
  if (typeof value === "string") return orSame(fc.string({ unit: "binary" }));
  if (value instanceof Uint8Array) return orSame(spoiled(value));
  if (Array.isArray(value)) return orSame(fc.array(varied(value[0])));
  const fields = Object.entries(value as object);
  return fc.record(
    Object.fromEntries(fields.map(([name, field]) => [name, name === "type" ? fc.constant(field) : varied(field)])),
  );
}

/** Random bytes, spoiled messages, and well-formed messages that make no sense. */
export function mangled<Message>(codec: Codec<Message>, samples: readonly Message[]): fc.Arbitrary<Uint8Array> {
  const noise = fc.tuple(fc.nat(samples.length), fc.uint8Array()).map(([type, rest]) => Uint8Array.of(type, ...rest));
  const senseless = fc.oneof(...samples.map(varied)).map((message) => encode(codec, message as Message));
  const broken = fc.oneof(...samples.map((sample) => spoiled(encode(codec, sample))));
  return fc.oneof(noise, broken, { arbitrary: senseless, weight: 6 });
}
