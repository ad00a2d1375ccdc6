import type { Clock } from "../net/clock.ts";
import { FormatError } from "../net/codec.ts";
import type { FromClient } from "../net/protocol.ts";
import type { Member } from "../room/member.ts";
import { Ballot } from "./ballot.ts";
import type { Ledger } from "./ledger.ts";

/** How long a tick with no majority waits for more votes, and how far a peer may lag and still be waited for. */
export const PATIENCE_MS = 2000;

interface Juror {
  /** The tick whose hash it must send next. */
  next: number;
  /** The room's tick when it was given its state. */
  readonly startedAt: number;
}

/** Collects the players' hashes, and decides each tick's in order. One who is outvoted has no say until repaired. */
export class Jury {
  private readonly jurors = new Map<Member, Juror>();
  private readonly ballots = new Map<number, Ballot<bigint>>();

  constructor(
    private readonly ledger: Ledger,
    private readonly members: ReadonlySet<Member>,
    private readonly clock: Clock,
    private readonly patienceTicks: number,
  ) {}

  /** For a member that has just been sent the ledger. */
  swearIn(member: Member): void {
    if (member.occupant.seat) this.jurors.set(member, { next: this.ledger.baseTick + 1, startedAt: this.ledger.tick });
  }

  /** The peers that agree with the majority and are keeping up with it. */
  active(): Member[] {
    for (const member of this.jurors.keys())
      if (!this.members.has(member) || member.wantsState) this.jurors.delete(member);
    const oldest = this.ledger.decided - this.patienceTicks;
    return [...this.jurors]
      .filter(([, { next, startedAt }]) => Math.max(next, startedAt) >= oldest)
      .map(([one]) => one);
  }

  hear(member: Member, { firstTick, hashes }: FromClient<"hashes">): void {
    if (firstTick + hashes.length - 1 > this.ledger.tick) throw new FormatError("it has the hash of a future tick");
    const juror = this.jurors.get(member);
    // Any others were on their way when the peer was given a new state.
    if (juror?.next !== firstTick) return;
    for (const hash of hashes) {
      const tick = juror.next++;
      if (tick > this.ledger.decided) this.ballotFor(tick).votes.set(member, hash);
      else if (tick >= this.ledger.baseTick && hash !== this.ledger.hashAt(tick)) return this.strikeOff(member);
    }
  }

  /** Decides what it can, and gives those hashes. */
  decide(): bigint[] {
    const verdicts: bigint[] = [];
    for (;;) {
      const ballot = this.ballots.get(this.ledger.decided + 1);
      const winner = ballot?.winner(this.active(), this.clock.now());
      if (!ballot || winner === undefined) return verdicts;
      this.ledger.decideNext(winner);
      this.ballots.delete(this.ledger.decided);
      for (const [member, hash] of ballot.votes) if (hash !== winner) this.strikeOff(member);
      verdicts.push(winner);
    }
  }

  private ballotFor(tick: number): Ballot<bigint> {
    const ballot = this.ballots.get(tick) ?? new Ballot<bigint>(this.clock.now() + PATIENCE_MS);
    this.ballots.set(tick, ballot);
    return ballot;
  }

  private strikeOff(member: Member): void {
    this.jurors.delete(member);
    for (const [tick, { votes }] of this.ballots) {
      // Its time must run from the first vote that counts.
      if (votes.delete(member) && votes.size === 0) this.ballots.delete(tick);
    }
  }
}
