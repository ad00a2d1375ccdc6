import type { Clock } from "../net/clock.ts";
import { FormatError } from "../net/codec.ts";
import { REAL_TIME, type ClientMessage } from "../net/protocol.ts";
import { packState, type PackedState } from "../net/state.ts";
import { ticksPerSecond } from "../pack/compiled.ts";
import type { Authority } from "../room/authority.ts";
import { RoomError } from "../room/errors.ts";
import { Lineup } from "../room/lineup.ts";
import type { MatchOptions } from "../room/match.ts";
import { broadcast, following, type Member } from "../room/member.ts";
import { newGame } from "../save/save.ts";
import { Fetch, type FetchOptions, type Outcome } from "./fetch.ts";
import { Jury, PATIENCE_MS } from "./jury.ts";
import { Ledger } from "./ledger.ts";

/** Less than a replica's backlog, so that the peers still have the game when they wake. */
export const MAX_UNDECIDED_TICKS = 250;
/** The ledger takes a new checkpoint at a third of these, and the room waits rather than pass them. */
export const MAX_LEDGER_TICKS = 900;
const MAX_LEDGER_WORDS = 3 << 19;
/** A checkpoint that is no older than this does for a joiner. */
const FRESH_TICKS = 10;
const REFRESH_RETRY_MS = 1000;

/** The authority of a room that only orders commands. Its players' majority says what the state is. */
export class RelayAuthority implements Authority {
  readonly lineup: Lineup;
  readonly epoch = 0;
  waiting = true;
  private readonly start: PackedState;
  private readonly fetchOptions: FetchOptions;
  private ledger: Ledger;
  private jury: Jury;
  private fetch?: Fetch;
  /** Whether the fetch is for the tick of a desync, which the peers may have forgotten. */
  private fetchIsExact = false;
  private refreshAt = 0;

  constructor(
    private readonly members: ReadonlySet<Member>,
    { kernel, pack, seed, clock, record, from }: MatchOptions & { readonly clock: Clock },
  ) {
    if (pack.needsScripts) {
      throw new RoomError(`"${pack.id}" has Lua scripts, which need a server that simulates; use lockstep mode`);
    }
    if (record || from) throw new RoomError("a relay room does not simulate, so it can neither record nor load");
    const checker = newGame(kernel, pack, seed);
    this.lineup = new Lineup(pack);
    this.start = packState(checker.checkpoint(), checker.hash());
    this.fetchOptions = { clock, checker, unreliable: new WeakSet() };
    this.ledger = new Ledger(this.start);
    this.jury = this.newJury();
  }

  get tick(): number {
    return this.ledger.tick;
  }

  get confirmed(): Authority["confirmed"] {
    return { tick: this.ledger.decided, hash: this.ledger.hashAt(this.ledger.decided) };
  }

  step(): void {
    const [firstTick, hashes] = [this.ledger.decided + 1, this.jury.decide()];
    if (hashes.length > 0) broadcast(this.simulating(), { type: "verdicts", firstTick, hashes });
    this.setWaiting(!this.canAdvance());
    if (!this.waiting) {
      const tick = this.ledger.append(this.lineup.seats.closeTick(this.tick + 1));
      broadcast(following(this.members), { type: "tick", ...tick });
    }
    this.serve();
  }

  serve(): void {
    const outcome = this.fetch?.advance(this.jury.active());
    if (this.fetch && outcome) this.conclude(this.fetch.tick, outcome);
    if (!this.fetch) this.plan();
  }

  asked(): void {
    this.serve();
  }

  receive(member: Member, message: ClientMessage): void {
    if (message.type === "hashes") return this.jury.hear(member, message);
    if (message.type !== "digest" && message.type !== "chunk") throw new FormatError("it is for lockstep rooms");
    if (this.fetch?.hear(member, message)) this.serve();
  }

  /** Nobody has the game any more, so the next to come starts a new one. */
  emptied(): void {
    for (const seat of this.lineup.seats.all()) this.lineup.seats.remove(seat);
    for (const { connection } of this.members) connection.close("the last player has left, and the game with them");
    this.ledger = new Ledger(this.start);
    this.jury = this.newJury();
    this.fetch = undefined;
  }

  private canAdvance(): boolean {
    const hasPeer = [...this.members].some(({ passive, occupant }) => !passive && occupant.seat);
    return hasPeer && this.tick - this.ledger.decided < MAX_UNDECIDED_TICKS && this.fullness() < 1;
  }

  private fullness(): number {
    return Math.max(this.ledger.ticks.length / MAX_LEDGER_TICKS, this.ledger.words / MAX_LEDGER_WORDS);
  }

  private setWaiting(waiting: boolean): void {
    if (waiting !== this.waiting) broadcast(this.members, { type: "pace", ...REAL_TIME, paused: waiting });
    this.waiting = waiting;
  }

  private simulating(): Member[] {
    return following(this.members).filter(({ passive }) => !passive);
  }

  /** A joiner waits for the tick that brings them in, unless no tick is coming. */
  private due(): Member[] {
    return [...this.members].filter((one) => one.isDueState() && (this.waiting || !one.occupant.seat?.joining));
  }

  /** Sends the ledger to those whom it will do for, and starts a fetch for the rest. */
  private plan(): void {
    const { baseTick, decided } = this.ledger;
    const isAhead = ({ desyncTick }: Member): boolean => desyncTick > baseTick && desyncTick <= decided;
    if (decided - baseTick <= FRESH_TICKS) this.send(this.due().filter((member) => !isAhead(member)));
    const due = this.due();
    const repair = due.find(isAhead);
    const wantsRefresh = this.fullness() >= 1 / 3 && decided > baseTick && this.now() >= this.refreshAt;
    if (due.length === 0 && !wantsRefresh) return;
    const peers = this.jury.active();
    if (peers.length > 0) this.startFetch(peers, repair?.desyncTick);
    // A player has run the ledger to another result, and nobody is left to stand by the verdicts.
    else if (due.some((member) => isAhead(member) && member.occupant.seat)) this.reopen();
    else this.send(due);
  }

  private startFetch(peers: readonly Member[], exactTick?: number): void {
    const tick = exactTick ?? this.ledger.decided;
    this.fetchIsExact = exactTick !== undefined;
    this.fetch = new Fetch(tick, this.ledger.hashAt(tick), new Set(peers), this.fetchOptions);
  }

  private conclude(tick: number, outcome: Outcome): void {
    this.fetch = undefined;
    this.refreshAt = this.now() + REFRESH_RETRY_MS;
    if (outcome === "unsound") return this.reopen();
    if (outcome !== "unavailable") {
      this.ledger.rebase(tick, outcome);
      return this.send(this.due().filter(({ desyncTick }) => desyncTick <= tick));
    }
    const peers = this.jury.active();
    if (this.fetchIsExact && peers.length > 0) this.startFetch(peers);
    else this.send(this.due());
  }

  /** Has everybody run the ledger again, and vote afresh. */
  private reopen(): void {
    const members = [...this.simulating(), ...this.due()];
    this.ledger.reopen();
    this.jury = this.newJury();
    this.send(members);
  }

  private send(members: readonly Member[]): void {
    for (const member of members) {
      member.sendState({ epoch: this.epoch, state: this.ledger.base, since: this.ledger.ticks });
      this.jury.swearIn(member);
    }
  }

  private newJury(): Jury {
    const patienceTicks = (PATIENCE_MS / 1000) * ticksPerSecond(this.lineup.pack);
    return new Jury(this.ledger, this.members, this.fetchOptions.clock, patienceTicks);
  }

  private now(): number {
    return this.fetchOptions.clock.now();
  }
}
