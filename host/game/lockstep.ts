import type { Kernel } from "../kernel/kernel.ts";
import type { Clock } from "../net/clock.ts";
import { FormatError } from "../net/codec.ts";
import { isSpeed, REAL_TIME, type FromRoom } from "../net/protocol.ts";
import type { ChatLine, Session, SessionMessage } from "../net/session.ts";
import { ticksPerSecond, type CompiledPack } from "../pack/compiled.ts";
import { decodePack } from "../pack/encoding.ts";
import { Peer } from "../relay/peer.ts";
import { Diagnosis } from "../replica/diagnosis.ts";
import { Playback } from "../replica/playback.ts";
import { Replica, type Desync } from "../replica/replica.ts";
import {
  CommandError,
  intentFault,
  packCommand,
  type ActIntent,
  type Intent,
  type PlayerId,
} from "../simulation/commands.ts";
import type { GameEvent } from "../simulation/events.ts";
import { formatHash, Simulation } from "../simulation/simulation.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import type { Frame, Game, GameStatus, Pace, RosterEntry } from "./game.ts";
import { ownersPace, Requests } from "./owner.ts";

interface GameOptions {
  readonly kernel: Kernel;
  readonly clock: Clock;
  readonly predict?: boolean;
  readonly pack?: CompiledPack;
}

/** A place in a room that sends every tick's commands, whether or not it simulates, and the replica that runs them. */
export class LockstepGame implements Game {
  pack: CompiledPack;
  playerId: PlayerId;
  readonly spectator: boolean;
  token: string;
  readonly pace?: Pace;
  replica: Replica;
  lost: readonly string[] = [];
  private playback: Playback;
  /** A pack that the room has gone over to, until its first state comes. */
  private nextPack?: CompiledPack;
  private roomPace = REAL_TIME;
  private readonly requests: Requests;
  private readonly diagnosis: Diagnosis;
  /** Present in a relay room. */
  private readonly peer?: Peer;
  private epoch = 0;
  private knowsRoundTrip: boolean;

  constructor(
    readonly session: Session,
    private welcome: FromRoom<"welcome">,
    private readonly options: GameOptions,
  ) {
    const { player, token, owner, relay } = welcome;
    this.pack = options.pack?.fingerprint === welcome.packFingerprint ? options.pack : packOf(welcome);
    this.playerId = player;
    this.spectator = player === 0;
    this.token = token;
    this.peer = relay ? new Peer(session, options.clock, ticksPerSecond(this.pack)) : undefined;
    this.playback = this.newPlayback();
    this.replica = this.playback.replica;
    this.requests = new Requests(session);
    this.diagnosis = new Diagnosis((report) => session.outbox.send({ type: "report", ...report }));
    this.knowsRoundTrip = owner;
    if (owner) this.pace = ownersPace((message) => session.outbox.send(message));
  }

  get ready(): boolean {
    return this.knowsRoundTrip && !this.replica.needsState;
  }

  get status(): GameStatus {
    const { ended, state, reconnects, roundTripMs, bytesReceived, bytesSent, spectators } = this.session;
    const { confirmed, desyncs } = this.replica;
    return {
      ended,
      connection: state,
      mode: this.peer ? "relay" : "lockstep",
      confirmedTick: confirmed.tick,
      confirmedHash: formatHash(confirmed.hash),
      desyncs,
      desyncReports: this.diagnosis.reports,
      reconnects,
      roundTripMs,
      bytesReceived,
      bytesSent,
      spectators,
      tickMs: this.playback.tickMs,
      prediction: this.playback.prediction,
    };
  }

  snapshot(): Snapshot {
    return this.playback.frame.current;
  }

  submit(intent: Intent): void {
    if (this.spectator) throw new CommandError("a spectator cannot give commands");
    const command = packCommand(this.pack, this.playerId, intent);
    const fault = intentFault(command);
    if (fault) throw new CommandError(fault);
    this.session.submit(command, (sequence) => this.playback.schedule(command, sequence));
  }

  refusal(intent: ActIntent): string | undefined {
    return this.replica.simulation.queries.refusal(this.playerId, intent);
  }

  update(): Frame {
    if (this.session.ended !== undefined) return this.playback.frame;
    try {
      this.playback.update();
    } catch (error) {
      this.replica.fail(error);
    }
    // Asked here and not as ticks arrive, so that a hidden page costs its room no checkpoints.
    if (this.replica.needsState) this.session.resync();
    return this.playback.frame;
  }

  drainEvents(): GameEvent[] {
    return this.playback.drainEvents();
  }

  say(text: string): void {
    this.session.say(text);
  }

  drainChat(): ChatLine[] {
    return this.session.drainChat();
  }

  roster(): RosterEntry[] {
    const { pings, state, roundTripMs } = this.session;
    const players = this.snapshot().players();
    return players
      .filter(({ present }) => present)
      .map(({ id, name, bot }) => {
        const entry = { player: id, name, bot: bot !== undefined };
        if (entry.bot) return { ...entry, connected: true };
        if (id !== this.playerId)
          return { ...entry, connected: !pings.has(id) || pings.get(id) !== undefined, pingMs: pings.get(id) };
        return state === "connected"
          ? { ...entry, connected: true, pingMs: roundTripMs }
          : { ...entry, connected: false };
      });
  }

  async save(): Promise<Uint8Array> {
    return (await this.requests.send<"done">({ type: "save" })).result.slice();
  }

  async load(save: Uint8Array): Promise<Pick<Game, "lost">> {
    return { lost: (await this.requests.send<"loaded">({ type: "load", save })).lost };
  }

  leave(): void {
    this.session.leave();
  }

  ended(reason: string): void {
    this.peer?.forget();
    this.requests.rejectAll(reason);
  }

  /** Throws if the room has sent something that cannot be used. */
  receive(message: SessionMessage): void {
    switch (message.type) {
      case "tick":
        return this.playback.receive(message);
      case "state":
        return this.restore(message);
      case "pace":
        if (!isSpeed(message.speedPercent / 100)) throw new FormatError("its speed is out of range");
        this.roomPace = message;
        return this.playback.setPace(message);
      case "roundTrip":
        this.knowsRoundTrip = true;
        return this.playback.setRoundTrip(message.ms);
      case "loaded":
        this.lost = message.lost;
        return this.requests.answer(message);
      case "done":
      case "failed":
        return this.requests.answer(message);
      case "welcome":
      case "pack":
        if (message.type === "welcome" && !message.resumed) this.reseat(message);
        if (message.packFingerprint !== (this.nextPack ?? this.pack).fingerprint) this.expect(packOf(message));
        return this.diagnosis.abandon();
      case "evidence":
        return this.diagnosis.compare(message.tick, message.state, this.replica.simulation);
      case "verdicts":
        return this.judge(message);
      case "wantDigest":
        return this.peer?.sendDigest(message.tick);
      case "wantUpload":
        return this.peer?.upload(message.tick);
    }
  }

  private newPlayback(): Playback {
    const { peer, welcome, options } = this;
    const replica: Replica = new Replica(new Simulation(options.kernel, this.pack), {
      desynced: (desync) => this.repair(desync),
      ran: peer && ((tick, hash) => peer.ran(tick, hash, replica.simulation)),
    });
    const predict = (options.predict ?? true) && !welcome.owner;
    return new Playback(replica, () => options.clock.now(), { ...welcome, predict });
  }

  /** The room has been opened again, so nothing that was predicted or is waiting holds. */
  private reseat(welcome: FromRoom<"welcome">): void {
    [this.welcome, this.playerId, this.token] = [welcome, welcome.player, welcome.token];
    this.nextPack ??= this.pack;
  }

  private expect(pack: CompiledPack): void {
    if (pack.id !== this.pack.id || this.peer) throw new FormatError("the room now runs another game");
    this.nextPack = pack;
  }

  private changePack(pack: CompiledPack): void {
    [this.pack, this.nextPack] = [pack, undefined];
    this.playback = this.newPlayback();
    this.replica = this.playback.replica;
    this.playback.setPace(this.roomPace);
    this.playback.setRoundTrip(this.session.roundTripMs);
  }

  private restore({ epoch, state, since, appliedSequence }: FromRoom<"state">): void {
    if (this.nextPack) this.changePack(this.nextPack);
    if (epoch !== this.epoch) this.playback.forgetCommands();
    this.epoch = epoch;
    if (this.peer) {
      // A relay room repairs a desync with the state at that very tick, if its peers still have it.
      if (since.length > 0) this.diagnosis.compare(since[0].tick - 1, state, this.replica.simulation);
      this.diagnosis.abandon();
      this.peer.forget();
    }
    const whole = { ...state, since };
    this.playback.restore(whole, appliedSequence);
  }

  private judge({ firstTick, hashes }: FromRoom<"verdicts">): void {
    hashes.forEach((hash, index) => this.replica.judge(firstTick + index, hash, (tick) => this.peer?.stateAt(tick)));
  }

  private repair(desync: Desync): void {
    const roomWillHear = !this.session.awaitingState;
    this.diagnosis.open(desync);
    this.session.resync(desync.tick);
    if (!roomWillHear) this.diagnosis.abandon();
  }
}

function packOf(sent: FromRoom<"welcome" | "pack">): CompiledPack {
  const pack = decodePack(sent.pack);
  if (pack.fingerprint !== sent.packFingerprint) throw new Error("the pack does not match its fingerprint");
  return pack;
}
