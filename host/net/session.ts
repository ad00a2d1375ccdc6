import type { CompiledPack } from "../pack/compiled.ts";
import { MAX_NAME_BYTES, type PackedCommand, type PlayerId } from "../simulation/commands.ts";
import type { Clock } from "./clock.ts";
import { decode, encode, FormatError } from "./codec.ts";
import { Itinerary } from "./itinerary.ts";
import { Outbox } from "./outbox.ts";
import { plainText } from "./plain-text.ts";
import { clientMessage, MAX_CHAT_BYTES, roomMessage } from "./protocol.ts";
import type { ClientMessage, FromRoom, RoomMessage } from "./protocol.ts";
import type { Transport } from "./transport.ts";

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 3000;
/** A room pings every second, so this many seconds of silence mean a dead connection. */
const SILENT_SECONDS = 5;
/** The same while a pack or a checkpoint may be on its way, which on a slow line is one long silence. */
const DOWNLOAD_SECONDS = 30;
/** The room may notice a drop later than the client, and so hold the seat for longer. */
const GRACE_MARGIN_MS = 30_000;
/** How long a first connection goes on trying, once a server has said to. */
const JOINING_MS = 20_000;
const MAX_QUEUED_CHAT_LINES = 256;
const MAX_PLAYERS = 1024;

export type ConnectionState = "connecting" | "connected" | "reconnecting" | "ended";
/** `player` is zero for a spectator, and for a notice from the room, whose `name` is empty. */
export type ChatLine = Omit<FromRoom<"chat">, "type">;
/** What a session does not deal with alone. A `welcome` comes for each connection, with the pack if that is new. */
export type SessionMessage = Exclude<
  RoomMessage,
  { type: "goodbye" | "ping" | "roster" | "chat" | "elsewhere" | "peers" }
>;

export interface SessionOptions {
  /** Opens a new connection to the room. It is called again whenever one is lost, with a URL to try another server. */
  readonly connect: (url?: string) => Transport;
  /** Who the person is, for a server that keeps characters. A function is asked at each connection. */
  readonly credential?: string | (() => string);
  readonly clock: Clock;
  readonly kernelFingerprint: string;
  /** The room's id. Without one, a server gives its first room. */
  readonly room?: string;
  readonly name: string;
  /** Returns to that token's seat. If the seat is gone, a room that is open to all gives a new one. */
  readonly token?: string;
  readonly spectate?: boolean;
  /** For a client that does not simulate. It gets every tick and no state, and from a replicated room neither. */
  readonly passive?: boolean;
  /** A pack that the client has already. The room sends its own only if that is another. */
  readonly pack?: CompiledPack;
}

export interface SessionListener {
  /** If it throws, the session ends with that as the reason. */
  message(message: SessionMessage): void;
  ended(reason: string): void;
}

/**
 * A client's stay in a room, over as many connections as it takes. It needs no kernel and no frames, so a hidden page
 * keeps its seat. Call `start` once. It ends at once if the first server fails before it has answered.
 */
export class Session {
  state: ConnectionState = "connecting";
  /** Why it is over, once it is. */
  ended?: string;
  /** The latest. */
  welcome?: FromRoom<"welcome">;
  epoch = 0;
  reconnects = 0;
  roundTripMs = 0;
  bytesReceived = 0;
  bytesSent = 0;
  spectators = 0;
  /** Milliseconds for each person, or `undefined` while their seat has no connection. */
  readonly pings = new Map<PlayerId, number | undefined>();
  readonly outbox: Outbox;
  private transport?: Transport;
  private chat: ChatLine[] = [];
  private attempt = 0;
  private failures = 0;
  private lostAt = 0;
  private readonly itinerary = new Itinerary();
  /** Until when it tries for a first welcome. */
  private joinBy?: number;
  private redirected = false;
  private silentSeconds = 0;
  private phase: "dialling" | "loading" | "playing" = "dialling";
  private cancelTimer?: () => void;

  constructor(
    private readonly options: SessionOptions,
    private readonly listener: SessionListener,
  ) {
    this.outbox = new Outbox(options.clock);
  }

  /** Whether the room owes this client a state. */
  get awaitingState(): boolean {
    return this.phase !== "playing";
  }

  start(): void {
    this.dial();
  }

  /** The room applies it once, however many connections that takes. `tickFor` is given its sequence number. */
  submit({ kind, words }: Omit<PackedCommand, "player">, tickFor: (sequence: number) => number): void {
    if (this.ended !== undefined) return;
    const { epoch } = this;
    this.outbox.command((sequence) => ({
      type: "command",
      sequence,
      epoch,
      wantedTick: tickFor(sequence),
      kind,
      words,
    }));
  }

  /** Asks for a state, unless one is on its way. */
  resync(desyncTick = 0): void {
    if (this.awaitingState) return;
    this.phase = "loading";
    this.outbox.send({ type: "resync", desyncTick });
  }

  say(text: string): void {
    this.outbox.send({ type: "chat", text: plainText(text, MAX_CHAT_BYTES) });
  }

  drainChat(): ChatLine[] {
    return this.chat.splice(0);
  }

  /** Gives up the seat. */
  leave(): void {
    this.write({ type: "leave" });
    this.end("the player left");
  }

  /** Stops, and leaves the seat held. */
  end(reason: string): void {
    if (this.ended !== undefined) return;
    this.ended = reason;
    this.state = "ended";
    this.hangUp(reason);
    this.listener.ended(reason);
  }

  private dial(): void {
    const { connect, kernelFingerprint, room = "", name, token = "", spectate = false, passive = false } = this.options;
    const { credential = "" } = this.options;
    const transport = (this.transport = connect(this.itinerary.url));
    const { lease = 0, token: held = token } = this.welcome ?? {};
    const packFingerprint = this.welcome?.packFingerprint ?? this.options.pack?.fingerprint ?? "";
    const who = {
      name: name.slice(0, MAX_NAME_BYTES),
      spectate,
      passive,
      token: held,
      attempt: this.welcome ? ++this.attempt : 0,
      lease,
    };
    this.silentSeconds = 0;
    this.watch();
    this.write({
      type: "hello",
      kernelFingerprint,
      room,
      packFingerprint,
      credential: typeof credential === "string" ? credential : credential(),
      ...who,
    });
    transport.listen({
      message: (bytes) => (transport === this.transport ? this.read(bytes) : undefined),
      closed: (reason) => (transport === this.transport ? this.lose(reason) : undefined),
    });
  }

  /** It counts timers and not time, so that a page which was frozen does not blame the network. */
  private watch(): void {
    this.cancelTimer = this.options.clock.after(1000, () => {
      if (this.welcome?.owner) return;
      const patient = !this.welcome || this.phase === "loading";
      if (++this.silentSeconds <= (patient ? DOWNLOAD_SECONDS : SILENT_SECONDS)) this.watch();
      else this.lose("the server has stopped answering", true);
    });
  }

  private lose(reason: string, isSilent = false): void {
    const { clock } = this.options;
    const { welcome, itinerary } = this;
    if (this.state !== "reconnecting") this.lostAt = clock.now();
    const deadline = welcome ? this.lostAt + welcome.graceMs + GRACE_MARGIN_MS : (this.joinBy ?? -Infinity);
    if (welcome?.owner || clock.now() > deadline) return this.end(reason);
    if (welcome) this.state = "reconnecting";
    this.hangUp(reason);
    this.redirected = false;
    if (this.failures > 0 || !welcome || isSilent) itinerary.advance(isSilent);
    // Each player waits a little differently, so that a room's clients do not all return at once.
    const spread = 1 + ((welcome?.player ?? 0) % 16) / 32;
    const delayMs = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS / itinerary.length) * spread;
    this.cancelTimer = clock.after(delayMs, () => this.dial());
  }

  private hangUp(reason: string): void {
    this.cancelTimer?.();
    this.outbox.shut();
    this.transport?.close(reason);
    this.transport = undefined;
    this.phase = "dialling";
  }

  private write(message: ClientMessage): void {
    if (!this.transport) return;
    const bytes = encode(clientMessage, message);
    this.bytesSent += bytes.length;
    this.transport.send(bytes);
  }

  private read(bytes: Uint8Array): void {
    this.bytesReceived += bytes.length;
    this.silentSeconds = 0;
    try {
      this.receive(decode(roomMessage, bytes));
    } catch (error) {
      this.end(`a message from the room cannot be used: ${error instanceof Error ? error.message : String(error)}`);
    }
  }

  private receive(message: RoomMessage): void {
    if (message.type === "elsewhere" || (message.type === "goodbye" && message.retry)) {
      this.joinBy ??= this.options.clock.now() + JOINING_MS;
    }
    if (message.type === "elsewhere") return this.follow(message.url);
    if (message.type === "peers") return this.itinerary.learn(message.urls);
    if (message.type === "goodbye") return message.retry ? this.lose(message.reason) : this.end(message.reason);
    if (message.type === "ping") {
      this.outbox.acknowledge(message.receivedSequence);
      return this.write({ type: "pong" });
    }
    if (message.type === "welcome") this.enter(message);
    else if (this.phase === "dialling") throw new FormatError("the first must be a welcome");
    if (message.type === "roster") return this.updateRoster(message);
    if (message.type === "chat") return this.hear(message);
    if (message.type === "roundTrip") this.roundTripMs = message.ms;
    if (message.type === "pack") this.expectPack(message);
    if (message.type === "state" || message.type === "baseline") this.resume(message.epoch);
    this.listener.message(message);
  }

  /** Two servers that point at each other are asked again only after a pause. */
  private follow(url: string): void {
    const reason = "the room is on another server";
    if (this.phase !== "dialling") throw new FormatError("it sends a client elsewhere after its welcome");
    if (this.redirected) return this.lose(reason);
    this.itinerary.goTo(url);
    this.hangUp(reason);
    this.redirected = true;
    this.dial();
  }

  private enter(welcome: FromRoom<"welcome">): void {
    if (this.phase !== "dialling") throw new FormatError("it is a second welcome");
    if (this.welcome && !welcome.resumed) this.outbox.restart();
    this.welcome = welcome;
    this.itinerary.arrive();
    this.phase = "loading";
    this.pings.clear();
    const rate = welcome.owner ? 0 : welcome.messagesPerSecond;
    this.outbox.open((message) => this.write(message), rate, welcome.receivedSequence);
    if (this.options.passive) this.resume(this.epoch);
  }

  private expectPack({ packFingerprint }: FromRoom<"pack">): void {
    if (this.welcome) this.welcome = { ...this.welcome, packFingerprint };
    this.phase = "loading";
  }

  private resume(epoch: number): void {
    if (this.state === "reconnecting") this.reconnects++;
    this.state = "connected";
    this.phase = "playing";
    this.failures = 0;
    this.epoch = epoch;
  }

  private updateRoster({ spectators, players }: FromRoom<"roster">): void {
    this.spectators = spectators;
    for (const { player, ping } of players) {
      if (player > MAX_PLAYERS) throw new FormatError(`there is no player ${player}`);
      this.pings.set(player, ping === 0 ? undefined : ping - 1);
    }
  }

  private hear({ player, name, text }: ChatLine): void {
    const line = { player, name: plainText(name, MAX_NAME_BYTES), text: plainText(text, MAX_CHAT_BYTES) };
    if (this.chat.push(line) > MAX_QUEUED_CHAT_LINES) this.chat.shift();
  }
}
