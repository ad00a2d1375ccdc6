// A replay is a signature and a version, then records. Each record is its length, its bytes and their CRC-32, and is
// written whole as the match goes, so any prefix of a replay is a replay too.
import {
  blob,
  choice,
  decode,
  encode,
  FormatError,
  list,
  record,
  text,
  uint64,
  varint,
  type ValueOf,
} from "../net/codec.ts";
import { crc32 } from "../net/crc32.ts";
import { packedState } from "../net/state.ts";

const SIGNATURE = new TextEncoder().encode("LOCKREPL");
export const REPLAY_VERSION = 1;
export const MAX_REPLAY_BYTES = 1 << 30;
const CHECKSUM_BYTES = 4;

export class ReplayError extends Error {
  constructor(readonly fault: string) {
    super(`the replay cannot be played: ${fault}`);
  }
}

// This is a stored format, so it shares no declaration with the protocol, and new records go at the end.
const replayRecord = choice({
  /** The first. The binary is deflated. */
  kernel: record({ binaryBytes: varint, deflated: blob }),
  /** The second, and again whenever the state is replaced, as by a load. `pack` is empty if it has not changed. */
  epoch: record({ pack: blob, tick: varint, state: packedState }),
  /** The bundle as the kernel took it, and the hash after it. */
  tick: record({ hash: uint64, bundle: list(record({ kind: varint, player: varint, words: list(varint) })) }),
  /** The state after the tick before it. */
  checkpoint: record({ state: packedState }),
  /** The last, unless the recording was cut short. */
  end: record({ reason: text }),
});

export type ReplayRecord = ValueOf<typeof replayRecord>;

export function fileHeader(): Uint8Array {
  return Uint8Array.of(...SIGNATURE, REPLAY_VERSION);
}

export function encodeRecord(value: ReplayRecord): Uint8Array {
  const framed = encode(blob, encode(replayRecord, value));
  const bytes = new Uint8Array(framed.length + CHECKSUM_BYTES);
  bytes.set(framed);
  new DataView(bytes.buffer).setUint32(framed.length, crc32(framed), true);
  return bytes;
}

/** However little of it there is. */
export function startsAsReplay(bytes: Uint8Array): boolean {
  return SIGNATURE.subarray(0, bytes.length).every((byte, at) => bytes[at] === byte);
}

/** Gives where the first record starts. */
export function checkHeader(bytes: Uint8Array): number {
  if (bytes.length === 0) throw new ReplayError("it is empty");
  if (bytes.length > MAX_REPLAY_BYTES) throw new ReplayError(`it is over the limit of ${MAX_REPLAY_BYTES >> 20} MiB`);
  if (!startsAsReplay(bytes)) {
    const isSave = new TextDecoder().decode(bytes.subarray(0, 200)).includes("lockstride-save");
    throw new ReplayError(isSave ? "it is a save" : "it is not a Lockstride replay");
  }
  const version = bytes.at(SIGNATURE.length);
  if (version === undefined) throw new ReplayError("it is cut short before its first tick");
  if (version === 0) throw new ReplayError("it is damaged: it has no version");
  if (version > REPLAY_VERSION) {
    throw new ReplayError(
      `it is from a newer Lockstride: its version is ${version}, and this one reads up to ${REPLAY_VERSION}`,
    );
  }
  return SIGNATURE.length + 1;
}

/** The record at an offset, and the offset of the next. It is nothing if the file ends before the record does. */
export function readRecord(bytes: Uint8Array, offset: number): { value: ReplayRecord; next: number } | undefined {
  let start = offset;
  while (start < bytes.length && bytes[start] > 0x7f) start++;
  if (start++ === bytes.length) return undefined;
  try {
    const end = start + decode(varint, bytes.subarray(offset, start));
    if (end + CHECKSUM_BYTES > bytes.length) return undefined;
    const checksum = new DataView(bytes.buffer, bytes.byteOffset + end).getUint32(0, true);
    if (checksum !== crc32(bytes.subarray(offset, end))) throw new FormatError("a record does not match its checksum");
    return { value: decode(replayRecord, bytes.subarray(start, end)), next: end + CHECKSUM_BYTES };
  } catch (error) {
    throw error instanceof FormatError ? new ReplayError(`it is damaged at byte ${offset}: ${error.message}`) : error;
  }
}
