import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { Inflate } from "fflate";
import { CheckpointError } from "../kernel/checkpoint.ts";
import type { FromClient } from "../net/protocol.ts";

/** An upload has this long to start, and must then keep up this rate. */
const UPLOAD_START_MS = 1500;
const MIN_BYTES_PER_MS = 16;
/** Deflate expands at most a thousandfold, so a bomb is caught within 1 MiB of the size. */
const INFLATE_STEP_BYTES = 1024;

export type Digest = Pick<FromClient<"digest">, "sha256" | "checkpointBytes">;

/** One peer's checkpoint on its way in. It is measured and hashed as it comes, and never held decompressed. */
export class Upload {
  private readonly chunks: Uint8Array[] = [];
  private readonly hash = sha256.create();
  private readonly stream = new Inflate((bytes) => this.absorb(bytes));
  private receivedBytes = 0;
  private inflatedBytes = 0;

  constructor(
    readonly digest: Digest,
    private readonly askedAt: number,
  ) {}

  isLate(now: number): boolean {
    return now - this.askedAt > UPLOAD_START_MS + this.receivedBytes / MIN_BYTES_PER_MS;
  }

  /** Gives the whole, deflated, after the last chunk. Throws if it is not what the digest describes. */
  add({ bytes, last }: FromClient<"chunk">): Uint8Array | undefined {
    this.receivedBytes += bytes.length;
    if (this.receivedBytes > this.digest.checkpointBytes * 1.01 + 64) throw new CheckpointError("it is too large");
    this.chunks.push(bytes.slice());
    for (let at = 0; at < bytes.length; at += INFLATE_STEP_BYTES) {
      this.stream.push(bytes.subarray(at, at + INFLATE_STEP_BYTES), last && at + INFLATE_STEP_BYTES >= bytes.length);
    }
    if (!last) return undefined;
    if (bytesToHex(this.hash.digest()) !== this.digest.sha256) throw new CheckpointError("its SHA-256 is wrong");
    const whole = new Uint8Array(this.receivedBytes);
    let at = 0;
    for (const chunk of this.chunks) {
      whole.set(chunk, at);
      at += chunk.length;
    }
    return whole;
  }

  private absorb(bytes: Uint8Array): void {
    this.inflatedBytes += bytes.length;
    if (this.inflatedBytes > this.digest.checkpointBytes) throw new CheckpointError("it is too large");
    this.hash.update(bytes);
  }
}
