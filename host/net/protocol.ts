// What a room and its clients say to each other. A message's place in its list is its number on the wire.
// The start of `hello` and all of `goodbye` never change, so that any two releases can tell each other why not.
import { blob, choice, flag, list, record, text, uint64, varint, versioned, type ValueOf } from "./codec.ts";
import { packedState } from "./state.ts";

export const PROTOCOL_VERSION = 1;
export const MAX_MESSAGE_BYTES = 16 * 1024;
export const MAX_MESSAGES_PER_SECOND = 120;
export const MIN_SPEED = 0.25;
export const MAX_SPEED = 8;

export const bundle = list(record({ kind: varint, player: varint, words: list(varint) }));
const pace = record({ paused: flag, speedPercent: varint });

export const clientMessage = choice({
  hello: versioned("LOCK", PROTOCOL_VERSION, record({ kernelFingerprint: text, room: text, name: text })),
  /** A seat's commands count up from zero. There is no player here: the room takes that from the seat. */
  command: record({ sequence: varint, epoch: varint, wantedTick: varint, kind: varint, words: list(varint) }),
  /** Asks for a `state`, after a desync or after falling too far behind. */
  resync: record({}),
  // The rest are for the room's owner. Each `save` and `load` gets one answer, in order.
  pace,
  save: record({}),
  load: record({ save: blob }),
});

export const roomMessage = choice({
  goodbye: record({ reason: text }),
  welcome: record({ player: varint, owner: flag, delayTicks: varint, packFingerprint: text, pack: blob }),
  /** Replaces the client's state. Loading a save starts a new epoch, and commands from an older one are dropped. */
  state: record({ epoch: varint, state: packedState }),
  /** The same bytes go to every client. `hash` is of the state after the tick. */
  tick: record({ tick: varint, hash: uint64, bundle }),
  pace,
  /** `result` is the save, or empty after a load. */
  done: record({ result: blob }),
  failed: record({ reason: text }),
});

export type ClientMessage = ValueOf<typeof clientMessage>;
export type RoomMessage = ValueOf<typeof roomMessage>;
export type FromClient<Type> = Extract<ClientMessage, { type: Type }>;
export type FromRoom<Type> = Extract<RoomMessage, { type: Type }>;
export type RoomPace = ValueOf<typeof pace>;

export const REAL_TIME: RoomPace = { paused: false, speedPercent: 100 };

export function tickLengthMs(ticksPerSecond: number, { speedPercent }: RoomPace): number {
  return 100_000 / ticksPerSecond / speedPercent;
}

export function isSpeed(speed: number): boolean {
  return speed >= MIN_SPEED && speed <= MAX_SPEED;
}

export const OVERSIZED = `a message can hold at most ${MAX_MESSAGE_BYTES} bytes`;
