import { randomBytes } from "node:crypto";
import { gameFor, type AnyGame } from "../../host/game/join.ts";
import type { Kernel } from "../../host/kernel/kernel.ts";
import type { Clock } from "../../host/net/clock.ts";
import { encode } from "../../host/net/codec.ts";
import { delayedTransport, type NetworkConditions } from "../../host/net/delayed.ts";
import { roomMessage } from "../../host/net/protocol.ts";
import { Session, type SessionMessage } from "../../host/net/session.ts";
import type { Transport } from "../../host/net/transport.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { packCommand, type Intent, type PlayerId } from "../../host/simulation/commands.ts";

export interface BotOptions {
  readonly kernel: Kernel;
  readonly clock: Clock;
  readonly connect: (url?: string) => Transport;
  readonly room?: string;
  /** Added to the round trip. */
  readonly latencyMs?: number;
}

/**
 * One connection of a load test. One that does not simulate gets the same ticks, and costs its machine far less. In a
 * replicated room, to simulate is to keep a view.
 */
export class Bot {
  readonly session: Session;
  /** Present once a bot that simulates has been welcomed. */
  game?: AnyGame;
  /** Whether it has had its seat and, if it simulates, its first state. */
  joined = false;
  /** When the latest tick came. */
  tickedAt = 0;
  private latestTick = 0;
  private joinBytes = 0;
  private joining = true;
  private conditions?: NetworkConditions;

  constructor(
    name: string,
    readonly simulates: boolean,
    private readonly options: BotOptions,
    /** If another bot has had it already. */
    private readonly pack?: CompiledPack,
  ) {
    const { kernel, clock, room } = options;
    const who = { name, passive: !simulates, credential: randomBytes(32).toString("base64url") };
    this.session = new Session(
      { connect: (url) => this.connect(url), clock, kernelFingerprint: kernel.fingerprint, room, pack, ...who },
      { message: (message) => this.receive(message), ended: (reason) => this.game?.ended(reason) },
    );
  }

  get player(): PlayerId {
    return this.session.welcome?.player ?? 0;
  }

  /** The latest tick that it has checked or, if it does not simulate, received. Zero before the first. */
  get tick(): number {
    return this.game ? this.game.status.confirmedTick : this.latestTick;
  }

  /** The payload that it has received, less what it took to join and to rejoin. */
  get playBytes(): number {
    return this.session.bytesReceived - this.joinBytes;
  }

  /** Runs and checks the ticks that are due. */
  update(): void {
    if (!this.joined) return;
    this.game?.update();
    this.game?.drainEvents();
  }

  submit(pack: CompiledPack, intent: Intent): void {
    if (this.game) this.game.submit(intent);
    else this.session.submit(packCommand(pack, this.player, intent), () => this.latestTick + 1);
  }

  /** Cuts the connection at its next message. The session then comes back by itself. */
  drop(): void {
    if (this.conditions && this.session.state === "connected") this.conditions.dropEveryMs = Number.MIN_VALUE;
  }

  private connect(url?: string): Transport {
    const { connect, clock, latencyMs = 0 } = this.options;
    this.joining = true;
    this.conditions = { latencyMs, jitterMs: 0, dropEveryMs: 0 };
    return delayedTransport(connect(url), clock, this.conditions);
  }

  private receive(message: SessionMessage): void {
    if (this.joining) this.joinBytes += encode(roomMessage, message).length;
    const isIn = this.simulates ? message.type === "state" || message.type === "baseline" : message.type === "welcome";
    if (isIn) [this.joined, this.joining] = [true, false];
    if (message.type === "tick") this.latestTick = message.tick;
    if (message.type === "tick" || message.type === "update") this.tickedAt = this.options.clock.now();
    if (this.game) this.game.receive(message);
    else if (this.simulates && message.type === "welcome") {
      this.game = gameFor(this.session, message, { ...this.options, pack: this.pack, predict: false });
    }
  }
}
