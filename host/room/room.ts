import { FormatError } from "../net/codec.ts";
import { asPlainText } from "../net/desync.ts";
import type { Guards } from "../net/guards.ts";
import { isSpeed, MAX_SPEED, MIN_SPEED, REAL_TIME, tickLengthMs } from "../net/protocol.ts";
import type { ClientMessage, FromClient, Mode, RoomPace } from "../net/protocol.ts";
import type { Transport } from "../net/transport.ts";
import { ticksPerSecond, type CompiledPack } from "../pack/compiled.ts";
import { encodePack } from "../pack/encoding.ts";
import { PersistentMatch } from "../persistence/match.ts";
import type { Capture, Identity, Visitor } from "../persistence/records.ts";
import { RelayAuthority } from "../relay/authority.ts";
import type { Adoptions } from "../save/carry.ts";
import { censusOf, type Census } from "../simulation/census.ts";
import { intentFault, type PlayerId } from "../simulation/commands.ts";
import type { Authority } from "./authority.ts";
import { Chat } from "./chat.ts";
import { accept, type Connection, type Guest } from "./connection.ts";
import { RoomError } from "./errors.ts";
import { glance } from "./glance.ts";
import { BEAT_MS, Heartbeat } from "./heartbeat.ts";
import { LockstepAuthority } from "./lockstep.ts";
import { Match } from "./match.ts";
import { broadcast, Member, type Occupant } from "./member.ts";
import { Occupants, SEAT_TAKEN, type SeatingOptions } from "./occupants.ts";
import { ReplicatedAuthority } from "./replicated.ts";
import { Roster } from "./roster.ts";
import { MAX_WAITING_WORDS, mostAheadTicks } from "./seats.ts";
import { SimulatingAuthority, type SimulatingOptions } from "./simulating.ts";
import { startTicker } from "./ticker.ts";

export type { RoomReport } from "./authority.ts";

export interface RoomOptions extends SimulatingOptions, SeatingOptions {
  /** `lockstep` by default. */
  readonly mode?: Mode;
  /** For the connections that `accept` takes. */
  readonly guards?: Partial<Guards>;
  /** How far past the latest tick that it has heard of a client that does not predict schedules its commands. */
  readonly delayTicks?: number;
  /** Hears how long each tick took. */
  readonly ticked?: (ms: number) => void;
}

export interface Person {
  readonly player: PlayerId;
  readonly name: string;
  readonly identity?: Identity;
  readonly connected: boolean;
  readonly pingMs?: number;
}

const AUTHORITIES = { lockstep: LockstepAuthority, relay: RelayAuthority, replicated: ReplicatedAuthority };
const OWNERS_ONLY: readonly ClientMessage["type"][] = ["pace", "save", "load"];

/** Runs a game on a clock for its clients, in any mode. It closes every tick on time and waits for nobody. */
export class Room {
  readonly mode: Mode;
  pack: CompiledPack;
  /** The pack as clients download it. */
  packBytes: Uint8Array;
  readonly authority: Authority;
  /** Why it has stopped, once it has. */
  ended?: string;
  private readonly members = new Set<Member>();
  private readonly heartbeats = new Map<Member, Heartbeat>();
  private readonly occupants: Occupants;
  private readonly roster = new Roster();
  private readonly chat: Chat;
  private pace = REAL_TIME;
  private stopTicker?: () => void;
  private cancelBeat?: () => void;

  /** Throws a `RoomError` if the pack cannot be played in this way. */
  constructor(private readonly options: RoomOptions) {
    this.mode = options.mode ?? "lockstep";
    this.pack = options.pack;
    this.packBytes = encodePack(options.pack);
    this.authority = new AUTHORITIES[this.mode](this.members, options);
    this.occupants = new Occupants(this.authority.lineup, options, (who, reason) => this.released(who, reason));
    this.chat = new Chat(this.members, options.clock);
  }

  /** The true state and the bots. A relay room has neither. */
  get match(): Match {
    const { lineup } = this.authority;
    if (lineup instanceof Match) return lineup;
    throw new RoomError("a relay room does not simulate");
  }

  private get persistent(): PersistentMatch {
    if (this.match instanceof PersistentMatch) return this.match;
    throw new RoomError("the room is not persistent");
  }

  get tick(): number {
    return this.authority.tick;
  }

  get confirmed(): Authority["confirmed"] {
    return this.authority.confirmed;
  }

  get playerCount(): number {
    return this.authority.lineup.playerCount;
  }

  start(): void {
    this.setPace(this.pace);
    this.beatLater();
  }

  /** Goes on with another version of the pack, for everybody. If it cannot, it throws and nothing changes. */
  reload(pack: CompiledPack, adoptions?: Adoptions): { readonly lost: readonly string[] } {
    if (this.ended) throw new RoomError(this.ended);
    if (!(this.authority instanceof SimulatingAuthority)) throw new RoomError("a relay room cannot change its pack");
    if (pack.fingerprint === this.pack.fingerprint) return { lost: [] };
    const [packBytes, rate] = [encodePack(pack), ticksPerSecond(this.pack)];
    this.authority.reload(pack, packBytes, adoptions);
    [this.pack, this.packBytes] = [pack, packBytes];
    if (this.stopTicker && ticksPerSecond(pack) !== rate) this.setPace(this.pace);
    return { lost: this.match.lost };
  }

  /** Stops for good, and tells every client why. With `retry` they look for the room again, here or elsewhere. */
  close(reason: string, { retry = false } = {}): void {
    this.ended ??= reason;
    this.stopTicker?.();
    this.cancelBeat?.();
    if (this.mode !== "relay") this.match.endRecording(reason);
    for (const { connection } of this.members) connection[retry ? "drop" : "close"](reason);
    this.occupants.stop();
  }

  /** Stops after a fault. A persistent room's players will look for it again, since it opens from what was stored. */
  fail(error: unknown): void {
    if (this.ended !== undefined) return;
    const reason = error instanceof Error ? error.message : String(error);
    this.close(`the room has stopped after a fault: ${reason}`, { retry: this.options.world !== undefined });
    this.reportFailure(error);
  }

  /** How many entities are in locations that run, and in the others. A relay room does not know. */
  census(): Census {
    return this.mode === "relay" ? { awake: 0, asleep: 0 } : censusOf(glance(this.match.simulation));
  }

  /** For a persistent room. Once it has closed, everybody counts as having left. */
  capture(): Capture {
    return this.persistent.capture(this.ended !== undefined);
  }

  /** Whether scripts or plugins have sent commands that no tick has applied yet. A capture does not hold those. */
  get unsettled(): boolean {
    return this.ended === undefined && this.persistent.seats.authority.waitingWords > 0;
  }

  /** If it has started, runs ticks at once, up to `mostTicks`, for as long as it is unsettled. */
  settle(mostTicks: number): void {
    for (let ticks = 0; ticks < mostTicks && this.stopTicker && this.unsettled; ticks++) this.step();
  }

  rename(from: Identity, to: Identity): void {
    this.persistent.rename(from, to);
  }

  /** Whether somebody's seat is here, connected or held, so that they need not bring their character. */
  hasSeat(identity: Identity): boolean {
    return this.occupants.withIdentity(identity) !== undefined;
  }

  people(): Person[] {
    return this.occupants.seated().map(({ player, name, identity, member }) => {
      return { player, name, identity, connected: member !== undefined, pingMs: member?.roundTripMs };
    });
  }

  /** Sends a person away, and gives up their seat. */
  evict(player: PlayerId, reason: string): void {
    const occupant = this.occupants.seated().find((one) => one.player === player);
    if (occupant) this.occupants.evict(occupant, reason);
  }

  /** Takes on a client of this room alone. A server with several rooms calls `admit` once it has read the hello. */
  accept(transport: Transport): Connection {
    const { clock, guards } = this.options;
    return accept(transport, { clock, guards, admit: (connection, hello) => this.admit(connection, hello) });
  }

  /** Lets a client in. It gets the pack now, and the state after the next tick. */
  admit(connection: Connection, hello: FromClient<"hello">, visitor?: Visitor): Guest {
    if (this.ended) throw new RoomError(this.ended);
    if (hello.kernelFingerprint !== this.options.kernel.fingerprint) {
      throw new RoomError("the room runs another version of the engine; reload the page to get it");
    }
    const resumed = this.occupants.isReturning(hello, visitor);
    const occupant = this.occupants.claim(hello, visitor);
    const [older, member] = [occupant.member, new Member(connection, occupant, hello.passive)];
    occupant.member = member;
    older?.connection.close(SEAT_TAKEN);
    this.members.add(member);
    this.welcome(member, hello, resumed);
    const { player, name, lease } = occupant;
    const isBack = player > 0 && (lease > 1 || resumed);
    this.options.report?.(isBack ? { kind: "returned", player } : { kind: "joined", player, name });
    return {
      message: (message) => this.receive(member, message),
      closed: (reason, mayReturn) => this.dismiss(member, reason, mayReturn),
    };
  }

  private welcome(member: Member, hello: FromClient<"hello">, resumed: boolean): void {
    const { connection, occupant } = member;
    // The first ping goes ahead of the pack, which would otherwise count as latency.
    if (!connection.owner) this.heartbeats.set(member, new Heartbeat(member, this.options.clock));
    this.heartbeats.get(member)?.beat();
    connection.send({
      type: "welcome",
      player: occupant.player,
      owner: connection.owner,
      mode: this.mode,
      token: occupant.token,
      lease: occupant.lease,
      resumed,
      graceMs: this.occupants.graceMs,
      receivedSequence: occupant.seat?.nextSequence ?? 0,
      delayTicks: this.options.delayTicks ?? 2,
      messageBytes: connection.guards.messageBytes,
      messagesPerSecond: connection.guards.messagesPerSecond,
      packFingerprint: this.pack.fingerprint,
      pack: hello.packFingerprint === this.pack.fingerprint ? new Uint8Array() : this.packBytes,
    });
    connection.send({ type: "pace", ...this.pace, paused: this.pace.paused || this.authority.waiting });
    connection.send(this.roster.whole(this.occupants.seated(), this.occupants.spectators));
    this.serveIfPaused();
  }

  private dismiss(member: Member, reason: string, mayReturn: boolean): void {
    const { occupant } = member;
    this.members.delete(member);
    this.heartbeats.delete(member);
    this.authority.forget?.(member);
    if (occupant.member !== member) return;
    occupant.member = undefined;
    const held = this.occupants.vacate(occupant, reason, mayReturn);
    if (held) this.options.report?.({ kind: "dropped", player: occupant.player, reason });
  }

  private released({ player }: Occupant, reason: string): void {
    this.options.report?.({ kind: "left", player, reason });
    if (player > 0 && this.playerCount === 0 && !this.ended) this.authority.emptied?.();
  }

  private receive(member: Member, message: ClientMessage): void {
    if (OWNERS_ONLY.includes(message.type) && !member.connection.owner) {
      throw new RoomError(`only the room's owner may send "${message.type}"`);
    }
    switch (message.type) {
      case "hello":
        throw new FormatError("it is a second hello");
      case "command":
        return this.schedule(member, message);
      case "resync":
        return this.resync(member, message.desyncTick);
      case "pong":
        return this.heartbeats.get(member)?.pong();
      case "leave":
        return member.connection.close("the player left");
      case "chat":
        return this.chat.say(member, message.text);
      case "report":
        return this.logDesync(member.occupant, message);
      case "pace":
        return this.setPace(message);
      default:
        return this.guarded(() => this.authority.receive(member, message), FormatError);
    }
  }

  private schedule(member: Member, command: FromClient<"command">): void {
    const { seat } = member.occupant;
    if (!seat) throw new RoomError("a spectator may not send commands");
    const fault = intentFault(command);
    if (fault) throw new FormatError(fault);
    if (command.sequence < seat.nextSequence) return;
    if (command.sequence > seat.nextSequence) throw new FormatError(`command ${seat.nextSequence} is missing`);
    seat.nextSequence++;
    if (command.epoch !== this.authority.epoch) return;
    const vetted = this.authority.vet?.(member, command) ?? command;
    seat.queue(vetted, Math.min(command.wantedTick, this.tick + 1 + mostAheadTicks(command)));
    if (seat.waitingWords > MAX_WAITING_WORDS) {
      throw new RoomError(`a player may have at most ${MAX_WAITING_WORDS} words of commands waiting`);
    }
  }

  private resync(member: Member, desyncTick: number): void {
    if (member.wantsState || member.passive) return;
    member.wantsState = true;
    member.desyncTick = desyncTick;
    this.guarded(() => this.authority.asked(member));
    this.serveIfPaused();
  }

  private logDesync({ player, reports }: Occupant, report: FromClient<"report">): void {
    if (reports.take()) this.options.report?.({ kind: "desync", player, report: asPlainText(report) });
  }

  private setPace({ paused, speedPercent }: RoomPace): void {
    if (!isSpeed(speedPercent / 100)) throw new FormatError(`the speed must be from ${MIN_SPEED} to ${MAX_SPEED}`);
    this.pace = { paused, speedPercent };
    this.stopTicker?.();
    const periodMs = tickLengthMs(ticksPerSecond(this.pack), this.pace);
    this.stopTicker = paused ? undefined : startTicker(this.options.clock, periodMs, () => this.step());
    broadcast(this.members, { type: "pace", ...this.pace });
  }

  private step(): void {
    for (const member of this.members) member.checkUnread(this.packBytes.length);
    const { clock, ticked } = this.options;
    const began = ticked ? clock.now() : 0;
    this.guarded(() => this.authority.step());
    ticked?.(clock.now() - began);
  }

  private beatLater(): void {
    this.cancelBeat = this.options.clock.after(BEAT_MS, () => {
      this.beatLater();
      for (const heartbeat of this.heartbeats.values()) heartbeat.beat();
      const changes = this.roster.changes(this.occupants.seated(), this.occupants.spectators);
      if (changes) broadcast(this.members, changes);
      this.serveIfPaused();
    });
  }

  /** No tick is coming, and nobody must wait for one. */
  private serveIfPaused(): void {
    if (this.pace.paused) this.guarded(() => this.authority.serve());
  }

  /** What the work throws stops this room and no other, unless it is of the kind that blames a client. */
  private guarded(work: () => void, clientsFault?: typeof FormatError): void {
    try {
      work();
    } catch (error) {
      if (clientsFault && error instanceof clientsFault) throw error;
      this.fail(error);
    }
  }

  private reportFailure(error: unknown): void {
    let file: Uint8Array | undefined;
    try {
      if (this.mode !== "relay") file = this.match.journal.failure(this.pack, this.ended ?? "");
    } catch (second) {
      error = new AggregateError([error, second], "the room failed, and so did the writing of its replay");
    }
    this.options.report?.({ kind: "failed", error, file });
  }
}
