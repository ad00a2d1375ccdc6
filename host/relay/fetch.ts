import { CheckpointError } from "../kernel/checkpoint.ts";
import type { Clock } from "../net/clock.ts";
import type { FromClient } from "../net/protocol.ts";
import { restoreState, type PackedState } from "../net/state.ts";
import { broadcast, type Member } from "../room/member.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { Ballot } from "./ballot.ts";
import { PATIENCE_MS } from "./jury.ts";
import { Upload, type Digest } from "./upload.ts";

/** `unsound` means that the peers agree on a checkpoint which no kernel would take. */
export type Outcome = PackedState | "unavailable" | "unsound";

export interface FetchOptions {
  readonly clock: Clock;
  /** Checks the checkpoint. It is never stepped. */
  readonly checker: Simulation;
  /** Those who have let an upload down, and so are asked last. */
  readonly unreliable: WeakSet<Member>;
}

interface Donor {
  readonly member: Member;
  readonly upload: Upload;
}

/** Gets one tick's checkpoint from the peers: their SHA-256 first, then the bytes from one of the majority. */
export class Fetch {
  private readonly ballot: Ballot<string>;
  private readonly closesAt: number;
  private readonly digests = new Map<Member, Digest>();
  private readonly tried = new Set<Member>();
  private donor?: Donor;
  private state?: PackedState;
  private sawUnsound = false;

  /** `hash` is the tick's verdict. */
  constructor(
    readonly tick: number,
    private readonly hash: bigint,
    private readonly asked: Set<Member>,
    private readonly options: FetchOptions,
  ) {
    this.closesAt = options.clock.now() + PATIENCE_MS;
    this.ballot = new Ballot(this.closesAt);
    broadcast(asked, { type: "wantDigest", tick });
  }

  /** Whether it was asked for. What was not is ignored, since it may be the late answer to an earlier question. */
  hear(member: Member, message: FromClient<"digest" | "chunk">): boolean {
    if (message.tick !== this.tick || this.state) return false;
    if (message.type === "digest" && this.asked.delete(member)) this.takeDigest(member, message);
    else if (message.type === "chunk" && this.donor?.member === member) this.takeChunk(this.donor, message);
    else return false;
    return true;
  }

  /** Moves on with the peers that are still there, and gives the outcome once there is one. */
  advance(peers: readonly Member[]): Outcome | undefined {
    if (this.state) return this.state;
    const now = this.options.clock.now();
    if (this.donor && (this.donor.upload.isLate(now) || !peers.includes(this.donor.member))) this.dropDonor();
    if (this.donor) return undefined;
    const silent = peers.filter((member) => this.asked.has(member));
    const member = this.nextDonor(peers, this.ballot.winner(silent, now));
    if (member) return this.ask(member, now);
    if (silent.length > 0 && now < this.closesAt) return undefined;
    return this.sawUnsound ? "unsound" : "unavailable";
  }

  private nextDonor(peers: readonly Member[], winner: string | undefined): Member | undefined {
    if (winner === undefined) return undefined;
    const able = peers.filter((member) => this.ballot.votes.get(member) === winner && !this.tried.has(member));
    return able.find((member) => !this.options.unreliable.has(member)) ?? able.at(0);
  }

  private ask(member: Member, now: number): undefined {
    this.tried.add(member);
    this.donor = { member, upload: new Upload(this.digests.get(member)!, now) };
    member.connection.send({ type: "wantUpload", tick: this.tick });
  }

  private takeDigest(member: Member, { sha256, checkpointBytes }: Digest): void {
    if (sha256.length !== 64 || checkpointBytes > this.options.checker.maxCheckpointBytes) return;
    this.digests.set(member, { sha256, checkpointBytes });
    this.ballot.votes.set(member, `${sha256} ${checkpointBytes}`);
  }

  private takeChunk({ member, upload }: Donor, chunk: FromClient<"chunk">): void {
    let deflated: Uint8Array | undefined;
    try {
      deflated = upload.add(chunk);
    } catch {
      // However the bytes are wrong, the remedy is the same: another peer is asked.
      return this.dropDonor();
    }
    if (deflated) this.check(member, { hash: this.hash, checkpointBytes: upload.digest.checkpointBytes, deflated });
  }

  private check(member: Member, state: PackedState): void {
    try {
      restoreState(this.options.checker, state);
      if (this.options.checker.tick !== this.tick) throw new CheckpointError("it is of another tick");
      this.state = state;
    } catch (error) {
      if (!(error instanceof CheckpointError)) throw error;
      this.sawUnsound = true;
      const { votes } = this.ballot;
      const unsound = votes.get(member);
      for (const [voter, choice] of votes) if (choice === unsound) votes.delete(voter);
      this.dropDonor();
    }
  }

  private dropDonor(): void {
    if (this.donor) this.options.unreliable.add(this.donor.member);
    this.donor = undefined;
  }
}
