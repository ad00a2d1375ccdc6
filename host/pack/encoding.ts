// A pack's canonical form is the length of a JSON header, the header with its keys sorted, and then the byte arrays
// that it points to. The fingerprint is the hash of that form, and the encoding is that form deflated.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { deflateSync, Inflate } from "fflate";
import type { CompiledPack, Script } from "./compiled.ts";
import { MAX_PACK_BYTES } from "./limits.ts";

const MAGIC = new TextEncoder().encode("LSPK");
const VERSION = 1;
const PREFIX_BYTES = MAGIC.length + 1;
const LENGTH_BYTES = 4;
/** Deflate expands at most a thousandfold, so a bomb is caught within 4 MiB of the limit. */
const INFLATE_STEP_BYTES = 4096;

export class PackEncodingError extends Error {
  constructor(fault: string) {
    super(`the compiled pack cannot be used: ${fault}`);
  }
}

/** For joiners and replays, which get no scripts. */
export function encodePack(pack: CompiledPack): Uint8Array {
  return encodeWithScripts({ ...pack, scripts: undefined });
}

/** For an authority. It decodes to the same fingerprint. */
export function encodeWithScripts(pack: CompiledPack): Uint8Array {
  const form = canonicalForm({ ...pack, scripts: pack.scripts && withoutLabels(pack.scripts) });
  return concatenate([MAGIC, Uint8Array.of(VERSION), deflateSync(form)]);
}

/** The fingerprint is worked out afresh. The tables' contents are checked when a simulation starts. */
export function decodePack(bytes: Uint8Array): CompiledPack {
  if (!MAGIC.every((byte, at) => bytes[at] === byte)) throw new PackEncodingError("it is not a Lockstride pack");
  if (bytes[MAGIC.length] !== VERSION) {
    throw new PackEncodingError(`its format is version ${bytes[MAGIC.length]}, and this build reads ${VERSION}`);
  }
  try {
    const pack = fromCanonicalForm(inflate(bytes.subarray(PREFIX_BYTES)));
    if (!pack.scripts) return pack;
    if (digestOf(pack.scripts) !== pack.scriptsDigest) throw new PackEncodingError("its scripts are not its own");
    return sealPack(pack);
  } catch (error) {
    if (error instanceof PackEncodingError) throw error;
    throw new PackEncodingError(`it is damaged (${(error as Error).message})`);
  }
}

/** Gives a pack its fingerprint. The result is exactly what an authority gets by decoding it, but for labels. */
export function sealPack({ scripts, ...content }: Omit<CompiledPack, "fingerprint">): CompiledPack {
  if (!scripts) return fromCanonicalForm(canonicalForm(content));
  return { ...fromCanonicalForm(canonicalForm({ ...content, scriptsDigest: digestOf(scripts) })), scripts };
}

function withoutLabels(scripts: readonly Script[]): Script[] {
  return scripts.map(({ path, text, mod }) => ({ path, text, mod }));
}

function digestOf(scripts: readonly Script[]): string {
  return bytesToHex(sha256(new TextEncoder().encode(JSON.stringify(withoutLabels(scripts)))));
}

function canonicalForm(pack: Omit<CompiledPack, "fingerprint">): Uint8Array {
  const offsets = new Map<Uint8Array, number>();
  let arrayBytes = 0;
  const json = JSON.stringify({ ...pack, fingerprint: undefined }, (_, value: unknown) => {
    if (value instanceof Uint8Array) {
      if (!offsets.has(value)) {
        offsets.set(value, arrayBytes);
        arrayBytes += value.length;
      }
      return { $bytes: [offsets.get(value), value.length] };
    }
    return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });
  const header = new TextEncoder().encode(json);
  checkSize(LENGTH_BYTES + header.length + arrayBytes);
  const length = new Uint8Array(LENGTH_BYTES);
  new DataView(length.buffer).setUint32(0, header.length, true);
  return concatenate([length, header, ...offsets.keys()]);
}

function fromCanonicalForm(form: Uint8Array): CompiledPack {
  const headerEnd = LENGTH_BYTES + new DataView(form.buffer, form.byteOffset).getUint32(0, true);
  const arrays = new Map<string, Uint8Array>();
  const json = new TextDecoder().decode(form.subarray(LENGTH_BYTES, headerEnd));
  const content: unknown = JSON.parse(json, (_, value: unknown) => {
    if (!isRecord(value) || !Array.isArray(value.$bytes)) return value;
    const [offset, length] = value.$bytes as number[];
    const array = arrays.get(`${offset} ${length}`) ?? form.subarray(headerEnd + offset, headerEnd + offset + length);
    if (array.length !== length) throw new PackEncodingError("it is cut short");
    // Grounds that share an array must still share it, or encoding again would give another fingerprint.
    arrays.set(`${offset} ${length}`, array);
    return array;
  });
  checkShape(content);
  return { ...content, fingerprint: bytesToHex(sha256(form)) };
}

function checkShape(content: unknown): asserts content is Omit<CompiledPack, "fingerprint"> {
  const pack = isRecord(content) ? content : {};
  const wrong = [
    ...["id", "title", "description"].filter((key) => typeof pack[key] !== "string"),
    ...["capacities", "tables", "types", "look"].filter((key) => !isRecord(pack[key])),
    ...["opcodes", "tiles", "bots"].filter((key) => !Array.isArray(pack[key])),
  ];
  if (wrong.length > 0) throw new PackEncodingError(`it has no valid ${wrong.join(", ")}`);
  for (const [name, table] of Object.entries(pack.tables as object) as [string, unknown][]) {
    if (!isRecord(table) || !isRecord(table.columns) || !Array.isArray(table.ids ?? [])) {
      throw new PackEncodingError(`its table "${name}" is malformed`);
    }
  }
}

function inflate(bytes: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let total = 0;
  const stream = new Inflate((chunk) => {
    checkSize((total += chunk.length));
    chunks.push(chunk);
  });
  for (let at = 0; at < bytes.length; at += INFLATE_STEP_BYTES) {
    stream.push(bytes.subarray(at, at + INFLATE_STEP_BYTES), at + INFLATE_STEP_BYTES >= bytes.length);
  }
  return concatenate(chunks);
}

function checkSize(bytes: number): void {
  if (bytes > MAX_PACK_BYTES) throw new PackEncodingError(`it is over the limit of ${MAX_PACK_BYTES >> 20} MiB`);
}

export function concatenate(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
