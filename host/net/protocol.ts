// What a room and its clients say to each other. A message's place in its list is its number on the wire.
// The start of `hello` and all of `goodbye` never change, so that any two releases can tell each other why not.
import { blob, choice, flag, list, oneOf, record, text, uint64, varint, versioned, type ValueOf } from "./codec.ts";
import { desyncReport } from "./desync.ts";
import { packedState } from "./state.ts";

const PROTOCOL_VERSION = 1;
export const MIN_SPEED = 0.25;
export const MAX_SPEED = 8;
export const MAX_CHAT_BYTES = 256;
/** A `welcome`'s `graceMs` for a seat that is never given up. */
export const HELD_FOR_EVER = 0xffffffff;
/** A tick's hash in a relay room, until its peers have agreed on one. */
export const UNDECIDED = 0n;

export const MODES = ["lockstep", "relay", "replicated"] as const;
export type Mode = (typeof MODES)[number];

export const bundle = list(record({ kind: varint, player: varint, words: list(varint) }));
const pace = record({ paused: flag, speedPercent: varint });
const tick = record({ tick: varint, hash: uint64, bundle });
const hashes = record({ firstTick: varint, hashes: list(uint64) });

const hello = record({
  kernelFingerprint: text,
  room: text,
  name: text,
  spectate: flag,
  /** It does not simulate, as a load test's bot may not. It gets no state, and has no vote in a relay room. */
  passive: flag,
  /** Asks for the seat that it belongs to. Empty for a new seat. */
  token: text,
  /** Zero, or counts up a session's attempts to return, so that a late hello cannot displace a later one. */
  attempt: varint,
  /** With an attempt, the `lease` of the session's `welcome`. */
  lease: varint,
  /** The fingerprint of a pack that the client has already. */
  packFingerprint: text,
  /** Who the person is, for a server that keeps characters: a guest's token or an account's. It may be empty. */
  credential: text,
});

export const clientMessage = choice({
  hello: versioned("LOCK", PROTOCOL_VERSION, hello),
  /** A seat's commands count up from zero. There is no player here: the room takes that from the seat. */
  command: record({ sequence: varint, epoch: varint, wantedTick: varint, kind: varint, words: list(varint) }),
  /**
   * Asks for a `state` or `baseline`. `desyncTick` is the first tick whose hash differed, or zero if the client only
   * fell behind.
   */
  resync: record({ desyncTick: varint }),
  // These three are for the room's owner. Each `save` and `load` gets one answer, in order.
  pace,
  save: record({}),
  load: record({ save: blob }),
  pong: record({}),
  /** Gives up the seat. A connection that merely closes leaves it held. */
  leave: record({}),
  chat: record({ text }),
  /** What a client found out about its desync, for the room's log. */
  report: desyncReport,
  // The rest are for relay rooms.
  hashes,
  /** The SHA-256 and size of the checkpoint after a tick. Both are empty if the peer no longer has it. */
  digest: record({ tick: varint, sha256: text, checkpointBytes: varint }),
  /** The next part of the deflated checkpoint. */
  chunk: record({ tick: varint, last: flag, bytes: blob }),
});

const welcome = record({
  /** Zero for a spectator. */
  player: varint,
  owner: flag,
  mode: oneOf(MODES),
  token: text,
  /** Rises each time that a new session takes the seat. */
  lease: varint,
  /** Whether the session has its old seat back. If not, its commands count from the start again. */
  resumed: flag,
  graceMs: varint,
  /** How many of the seat's commands the room has, and so the number of the next. */
  receivedSequence: varint,
  delayTicks: varint,
  messageBytes: varint,
  messagesPerSecond: varint,
  packFingerprint: text,
  /** Empty if the client has it already. */
  pack: blob,
});

export const roomMessage = choice({
  /** With `retry` the seat is held, and the client may come back. */
  goodbye: record({ reason: text, retry: flag }),
  welcome,
  /**
   * Replaces the client's state. Loading a save starts a new epoch, and commands from an older one are dropped.
   * A relay room's state is older than its clock, and `since` brings it up to date. `appliedSequence` is how many of
   * the seat's commands have been applied by then, or were dropped.
   */
  state: record({ epoch: varint, appliedSequence: varint, state: packedState, since: list(tick) }),
  /** The same bytes go to every client. `hash` is of the state after the tick, or `UNDECIDED`. */
  tick,
  pace,
  /** `result` is the save. */
  done: record({ result: blob }),
  failed: record({ reason: text }),
  /** Asks for a `pong`, and acknowledges commands. */
  ping: record({ receivedSequence: varint }),
  /** Answers a `pong` with what the room measured. */
  roundTrip: record({ ms: varint }),
  /** Changes to the list of people. `ping` is zero while a seat has no connection, or else milliseconds plus one. */
  roster: record({ spectators: varint, players: list(record({ player: varint, ping: varint })) }),
  /** `player` is zero for a spectator, and for the room itself, which has no name. */
  chat: record({ player: varint, name: text, text }),
  /** The room's state at the tick of a desync. It has no bytes if the room cannot rebuild it. */
  evidence: record({ tick: varint, state: packedState }),
  // The rest are for relay rooms.
  /** The majority's hashes. */
  verdicts: hashes,
  wantDigest: record({ tick: varint }),
  /** Asks for the checkpoint of the last digest, in `chunk`s. */
  wantUpload: record({ tick: varint }),
  /** For an owner: what a save had that no longer exists. It answers a `load`, or precedes a room's first state. */
  loaded: record({ lost: list(text) }),
  /** The room has gone over to another version of its pack, which the next `state` is of. */
  pack: record({ packFingerprint: text, pack: blob }),
  /** In place of a welcome: the room is on the server with this URL. */
  elsewhere: record({ url: text }),
  /** The URLs of the servers to try if this one is lost. */
  peers: record({ urls: list(text) }),
  // These two take the place of `state` and `tick` in a replicated room. Their bytes are for a `Mirror`.
  /** All that the player sees. */
  baseline: record({ epoch: varint, appliedSequence: varint, view: blob }),
  update: record({ appliedSequence: varint, changes: blob }),
});

export type ClientMessage = ValueOf<typeof clientMessage>;
export type RoomMessage = ValueOf<typeof roomMessage>;
export type FromClient<Type> = Extract<ClientMessage, { type: Type }>;
export type FromRoom<Type> = Extract<RoomMessage, { type: Type }>;
export type Tick = ValueOf<typeof tick>;
export type RoomPace = ValueOf<typeof pace>;

export const REAL_TIME: RoomPace = { paused: false, speedPercent: 100 };

export function tickLengthMs(ticksPerSecond: number, { speedPercent }: RoomPace): number {
  return 100_000 / ticksPerSecond / speedPercent;
}

export function isSpeed(speed: number): boolean {
  return speed >= MIN_SPEED && speed <= MAX_SPEED;
}
