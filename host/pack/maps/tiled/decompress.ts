import { Gunzip, Unzlib } from "fflate";
import { Decompress } from "fzstd";
import { crc32 } from "../../../net/crc32.ts";
import { BlockMeter } from "./zstd-sequences.ts";

/** Deflate expands about a thousand times at most, so a step gives a few MiB. */
const STEP_BYTES = 4096;
const ZSTD_MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const [ZSTD_RUN, ZSTD_COMPRESSED] = [1, 2];
const ZSTD_LEAST_WINDOW_BITS = 10;
/** The decoder moves its whole window after each block. This bounds the bytes that it moves. */
const ZSTD_MOST_MOVED = 2 ** 34;

/** There is more data than the cells can take. */
export class Overflow extends Error {}

/** Gives at most `most` bytes. It throws an `Overflow` as soon as there are more, and an `Error` for damaged data. */
export function decompress(method: string, bytes: Uint8Array, most: number): Uint8Array {
  const output = new Uint8Array(most);
  let length = 0;
  const take = (chunk: Uint8Array): void => {
    if (length + chunk.length > most) throw new Overflow();
    output.set(chunk, length);
    length += chunk.length;
  };
  if (method === "zstd") new Decompress(take).push(boundedFrame(bytes, most), true);
  else inflate(bytes, take, () => output.subarray(0, length));
  return output.subarray(0, length);
}

/** As in Tiled, the header tells gzip from zlib. The library does not look at their checksums. */
function inflate(bytes: Uint8Array, take: (chunk: Uint8Array) => void, result: () => Uint8Array): void {
  const isGzip = bytes[0] === 0x1f;
  const stream = isGzip ? new Gunzip(take) : new Unzlib(take);
  if (bytes.length < 8) throw new Error("it ends early");
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    stream.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  }
  const trailer = new DataView(bytes.slice(-8).buffer);
  const isSound = isGzip ? trailer.getUint32(0, true) === crc32(result()) : trailer.getUint32(4) === adler32(result());
  if (!isSound) throw new Error("its checksum is wrong");
}

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let at = 0; at < bytes.length; at++) high = (high + (low = (low + bytes[at]) % 65521)) % 65521;
  return high * 65536 + low;
}

/** The frame under a header whose window just holds the cells, since the decoder allocates whatever is declared. */
function boundedFrame(bytes: Uint8Array, most: number): Uint8Array {
  if (ZSTD_MAGIC.some((byte, at) => bytes[at] !== byte)) throw new Error("it has no zstd header");
  const isOneSegment = (bytes[4] >> 5) & 1;
  const sizeAt = 6 - isOneSegment + [0, 1, 2, 4][bytes[4] & 3];
  const sizeBytes = [isOneSegment, 2, 4, 8][bytes[4] >> 6];
  const declared = littleEndian(bytes, sizeAt, sizeBytes) + (sizeBytes === 2 ? 256 : 0);
  if (declared > most) throw new Overflow();
  const windowBits = Math.max(ZSTD_LEAST_WINDOW_BITS, 32 - Math.clz32(most));
  const mostBlocks = Math.min(64 + most / 1024, ZSTD_MOST_MOVED / 2 ** windowBits);
  const blocks = blocksOf(bytes.subarray(sizeAt + sizeBytes), mostBlocks, most);
  const frame = new Uint8Array(6 + blocks.length);
  frame.set([...ZSTD_MAGIC, 0, (windowBits - ZSTD_LEAST_WINDOW_BITS) << 3]);
  frame.set(blocks, 6);
  return frame;
}

function blocksOf(bytes: Uint8Array, mostBlocks: number, bytesLeft: number): Uint8Array {
  const meter = new BlockMeter();
  for (let at = 0, count = 0; count < mostBlocks; count++) {
    const header = littleEndian(bytes, at, 3);
    const [type, size] = [(header >> 1) & 3, header >> 3];
    at += 3 + (type === ZSTD_RUN ? 1 : size);
    if (at > bytes.length) throw new Error("it ends early");
    bytesLeft -= type === ZSTD_COMPRESSED ? meter.measure(bytes.subarray(at - size, at)) : size;
    if (bytesLeft < 0) break;
    if (header & 1) return bytes.subarray(0, at);
  }
  throw new Overflow();
}

function littleEndian(bytes: Uint8Array, at: number, length: number): number {
  return bytes.subarray(at, at + length).reduceRight((value, byte) => value * 256 + byte, 0);
}
