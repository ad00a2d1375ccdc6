// A .glb file is a header of three words, a chunk of JSON, and perhaps a chunk of bytes. A chunk starts with its length and kind.
import { GltfError } from "./document.ts";

const MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;
const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

export function isGlb(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && wordAt(bytes, 0) === MAGIC;
}

export function readGlb(bytes: Uint8Array): { json: string; binary?: Uint8Array } {
  const [version, length] = [wordAt(bytes, 4), wordAt(bytes, 8)];
  if (version !== 2) throw new GltfError(`it is glTF ${version}, and only 2.0 can be read`);
  if (length > bytes.length) throw new GltfError(`it is cut short: it has ${bytes.length} of its ${length} bytes`);
  const json = chunkAt(bytes, HEADER_BYTES, JSON_CHUNK);
  if (!json) throw new GltfError("it does not start with its JSON");
  const next = HEADER_BYTES + CHUNK_HEADER_BYTES + json.length;
  return {
    json: new TextDecoder().decode(json),
    binary: next < length ? chunkAt(bytes, next, BINARY_CHUNK) : undefined,
  };
}

export function writeGlb(json: string, binary: Uint8Array): Uint8Array<ArrayBuffer> {
  const text = new TextEncoder().encode(json);
  const textAt = HEADER_BYTES + CHUNK_HEADER_BYTES;
  const binaryAt = textAt + aligned(text.length) + CHUNK_HEADER_BYTES;
  const bytes = new Uint8Array(binaryAt + aligned(binary.length));
  const view = new DataView(bytes.buffer);
  const put = (at: number, ...words: number[]): void =>
    words.forEach((word, n) => view.setUint32(at + n * 4, word, true));
  put(0, MAGIC, 2, bytes.length, aligned(text.length), JSON_CHUNK);
  bytes.fill(" ".charCodeAt(0), textAt, binaryAt).set(text, textAt);
  put(binaryAt - CHUNK_HEADER_BYTES, aligned(binary.length), BINARY_CHUNK);
  bytes.set(binary, binaryAt);
  return bytes;
}

/** Rounds up to a whole number of words. */
export function aligned(bytes: number): number {
  return Math.ceil(bytes / 4) * 4;
}

function chunkAt(bytes: Uint8Array, at: number, kind: number): Uint8Array | undefined {
  const end = at + CHUNK_HEADER_BYTES + wordAt(bytes, at);
  if (end > bytes.length) throw new GltfError("it is cut short");
  return wordAt(bytes, at + 4) === kind ? bytes.subarray(at + CHUNK_HEADER_BYTES, end) : undefined;
}

function wordAt(bytes: Uint8Array, at: number): number {
  if (at + 4 > bytes.length) throw new GltfError("it is cut short");
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(at, true);
}
