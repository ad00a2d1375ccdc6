import type { Kernel } from "../kernel/kernel.ts";
import type { Clock } from "../net/clock.ts";
import { FormatError } from "../net/codec.ts";
import { isSpeed, REAL_TIME, type FromRoom } from "../net/protocol.ts";
import type { ChatLine, Session, SessionMessage } from "../net/session.ts";
import type { CompiledPack } from "../pack/compiled.ts";
import { decodePack } from "../pack/encoding.ts";
import { CommandError, intentFault, packCommand } from "../simulation/commands.ts";
import type { Intent, PackedCommand, PlayerId } from "../simulation/commands.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import type { Game, GameStatus, Pace, RosterEntry } from "./game.ts";
import { ownersPace, Requests } from "./owner.ts";

export interface GameOptions {
  readonly kernel: Kernel;
  readonly clock: Clock;
  readonly predict?: boolean;
  readonly pack?: CompiledPack;
}

type FromMode = "confirmedTick" | "confirmedHash" | "desyncs" | "desyncReports" | "prediction" | "tickMs";

/** The part of a `Game` that is the same in every mode: the seat, the pack, the people and the owner's requests. */
export abstract class JoinedGame {
  pack: CompiledPack;
  playerId: PlayerId;
  readonly spectator: boolean;
  token: string;
  readonly pace?: Pace;
  lost: readonly string[] = [];
  protected roomPace = REAL_TIME;
  protected knowsRoundTrip: boolean;
  /** A pack that the room has gone over to, until its first state comes. */
  private nextPack?: CompiledPack;
  private readonly requests: Requests;

  constructor(
    readonly session: Session,
    protected welcome: FromRoom<"welcome">,
    protected readonly options: GameOptions,
  ) {
    const { player, token, owner } = welcome;
    this.pack = options.pack?.fingerprint === welcome.packFingerprint ? options.pack : packOf(welcome);
    this.playerId = player;
    this.spectator = player === 0;
    this.token = token;
    this.requests = new Requests(session);
    this.knowsRoundTrip = owner;
    if (owner) this.pace = ownersPace((message) => session.outbox.send(message));
  }

  abstract snapshot(): Snapshot;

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
    this.requests.rejectAll(reason);
  }

  /** Throws if the room has sent something that cannot be used. A mode calls this first, and then does its part. */
  receive(message: SessionMessage): void {
    switch (message.type) {
      case "pace":
        if (!isSpeed(message.speedPercent / 100)) throw new FormatError("its speed is out of range");
        this.roomPace = message;
        return;
      case "roundTrip":
        this.knowsRoundTrip = true;
        return;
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
        return;
      default:
        return;
    }
  }

  protected get sessionStatus(): Omit<GameStatus, FromMode> {
    const { ended, state: connection, reconnects, roundTripMs, bytesReceived, bytesSent, spectators } = this.session;
    const { mode } = this.welcome;
    return { ended, connection, mode, reconnects, roundTripMs, bytesReceived, bytesSent, spectators };
  }

  /** Throws a `CommandError` for what the room would not take. */
  protected commandFor(intent: Intent): PackedCommand {
    if (this.spectator) throw new CommandError("a spectator cannot give commands");
    const command = packCommand(this.pack, this.playerId, intent);
    const fault = intentFault(command);
    if (fault) throw new CommandError(fault);
    return command;
  }

  /** Call it when a state comes. It gives whether that is of another pack or seat, so that nothing earlier holds. */
  protected startsAfresh(): boolean {
    if (!this.nextPack) return false;
    [this.pack, this.nextPack] = [this.nextPack, undefined];
    return true;
  }

  /** The room has been opened again, so nothing that was predicted or is waiting holds. */
  private reseat(welcome: FromRoom<"welcome">): void {
    if (welcome.mode !== this.welcome.mode)
      throw new FormatError(`the room is now in ${welcome.mode} mode; join again`);
    [this.welcome, this.playerId, this.token] = [welcome, welcome.player, welcome.token];
    this.nextPack ??= this.pack;
  }

  private expect(pack: CompiledPack): void {
    const isFixed = this.welcome.mode === "relay";
    if (pack.id !== this.pack.id || isFixed) throw new FormatError("the room now runs another game");
    this.nextPack = pack;
  }
}

function packOf(sent: FromRoom<"welcome" | "pack">): CompiledPack {
  const pack = decodePack(sent.pack);
  if (pack.fingerprint !== sent.packFingerprint) throw new Error("the pack does not match its fingerprint");
  return pack;
}
