import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Clock } from "../net/clock.ts";
import type { ClientMessage } from "../net/protocol.ts";
import type { Session } from "../net/session.ts";
import { packState } from "../net/state.ts";
import type { Simulation } from "../simulation/simulation.ts";

/** How much of its recent past a peer keeps, to upload or to compare with the majority's. */
const KEPT_MS = 4000;
const MAX_KEPT_BYTES = 64 << 20;
/** Hashes are sent together at most this often, so that a fast tick does not use up the rate of messages. */
const REPORT_MS = 50;
/** What a message needs besides its hashes or its bytes. */
const HEADER_BYTES = 16;

/** A client's duties in a relay room: it reports its hashes, and gives the room checkpoints. */
export class Peer {
  /** By tick, oldest first. */
  private readonly kept = new Map<number, Uint8Array>();
  private keptBytes = 0;
  private lastTick = 0;
  private unsent: bigint[] = [];
  private unsentFrom = 0;
  private cancelReport?: () => void;
  private wantedTick?: number;
  private pinned?: { readonly tick: number; readonly checkpoint: Uint8Array };

  constructor(
    private readonly session: Session,
    private readonly clock: Clock,
    private readonly ticksPerSecond: number,
  ) {}

  stateAt(tick: number): Uint8Array | undefined {
    return this.kept.get(tick);
  }

  /** Call it before a new state, and at the end. */
  forget(): void {
    this.cancelReport?.();
    this.cancelReport = this.wantedTick = undefined;
    this.kept.clear();
    this.unsent = [];
    this.keptBytes = this.lastTick = 0;
  }

  ran(tick: number, hash: bigint, simulation: Simulation): void {
    this.keep(tick, simulation.checkpoint());
    if (this.session.awaitingState || this.session.welcome?.player === 0) return;
    if (this.unsent.push(hash) === 1) this.unsentFrom = tick;
    this.cancelReport ??= this.clock.after(REPORT_MS, () => this.report());
    if (tick === this.wantedTick) this.sendDigest(tick);
  }

  /** Answers at once, or when it has run that tick. */
  sendDigest(tick: number): void {
    this.wantedTick = tick > this.lastTick ? tick : undefined;
    if (tick > this.lastTick) return;
    const checkpoint = this.kept.get(tick);
    this.pinned = checkpoint && { tick, checkpoint };
    const digest = checkpoint ? bytesToHex(sha256(checkpoint)) : "";
    this.session.outbox.send({ type: "digest", tick, sha256: digest, checkpointBytes: checkpoint?.length ?? 0 });
  }

  upload(tick: number): void {
    if (this.pinned?.tick !== tick) return;
    const { deflated } = packState(this.pinned.checkpoint, 0n);
    this.session.outbox.stream(chunks(tick, deflated, this.payloadBytes()));
  }

  private keep(tick: number, checkpoint: Uint8Array): void {
    this.kept.set(tick, checkpoint);
    this.keptBytes += checkpoint.length;
    this.lastTick = tick;
    const oldest = tick - (KEPT_MS / 1000) * this.ticksPerSecond;
    for (const [old, { length }] of this.kept) {
      if (old === tick || (old > oldest && this.keptBytes <= MAX_KEPT_BYTES)) return;
      this.kept.delete(old);
      this.keptBytes -= length;
    }
  }

  private report(): void {
    this.cancelReport = undefined;
    while (this.unsent.length > 0) {
      const firstTick = this.unsentFrom;
      const hashes = this.unsent.splice(0, Math.floor(this.payloadBytes() / 8));
      this.unsentFrom += hashes.length;
      if (!this.session.awaitingState) this.session.outbox.send({ type: "hashes", firstTick, hashes });
    }
  }

  private payloadBytes(): number {
    return Math.max((this.session.welcome?.messageBytes ?? 0) - HEADER_BYTES, 8);
  }
}

function* chunks(tick: number, whole: Uint8Array, chunkBytes: number): Generator<ClientMessage, undefined> {
  for (let at = 0; at < whole.length; at += chunkBytes) {
    yield { type: "chunk", tick, last: at + chunkBytes >= whole.length, bytes: whole.subarray(at, at + chunkBytes) };
  }
}
