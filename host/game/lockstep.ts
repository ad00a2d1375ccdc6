import type { Kernel } from "../kernel/kernel.ts";
import { encode, FormatError } from "../net/codec.ts";
import { clientMessage, isSpeed, MAX_SPEED, MIN_SPEED } from "../net/protocol.ts";
import type { ClientMessage, FromRoom, RoomMessage } from "../net/protocol.ts";
import type { Transport } from "../net/transport.ts";
import type { CompiledPack } from "../pack/compiled.ts";
import { decodePack } from "../pack/encoding.ts";
import { Playback } from "../replica/playback.ts";
import { Replica } from "../replica/replica.ts";
import { CommandError, intentFault, packCommand, type Intent, type PlayerId } from "../simulation/commands.ts";
import type { GameEvent } from "../simulation/events.ts";
import { formatHash, Simulation } from "../simulation/simulation.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import type { Frame, Game, GameStatus, Pace } from "./game.ts";

interface Request {
  resolve(result: Uint8Array): void;
  reject(error: Error): void;
}

/** A seat in a room that sends every tick's commands, and the replica that runs them. */
export class LockstepGame implements Game {
  readonly pack: CompiledPack;
  readonly playerId: PlayerId;
  readonly pace?: Pace;
  private readonly delayTicks: number;
  private readonly playback: Playback;
  private readonly requests: Request[] = [];
  private sequence = 0;
  private epoch = 0;
  /** The room sends the first state unasked. */
  private askedForState = true;
  private ended?: string;

  constructor(
    private readonly transport: Transport,
    kernel: Kernel,
    welcome: FromRoom<"welcome">,
    now: () => number,
  ) {
    this.pack = decodePack(welcome.pack);
    if (this.pack.fingerprint !== welcome.packFingerprint) throw new Error("the pack does not match its fingerprint");
    this.playerId = welcome.player;
    this.delayTicks = welcome.delayTicks;
    this.playback = new Playback(new Replica(new Simulation(kernel, this.pack)), now);
    if (welcome.owner) this.pace = ownersPace((message) => this.send(message));
  }

  get status(): GameStatus {
    const { replica, tickMs } = this.playback;
    const { confirmed, desyncs } = replica;
    const confirmedHash = formatHash(confirmed.hash);
    return { ended: this.ended, confirmedTick: confirmed.tick, confirmedHash, desyncs, tickMs };
  }

  snapshot(): Snapshot {
    return this.playback.frame.current;
  }

  submit(intent: Intent): void {
    const command = packCommand(this.pack, this.playerId, intent);
    const fault = intentFault(command);
    if (fault) throw new CommandError(fault);
    const wantedTick = this.playback.replica.latestTick + this.delayTicks;
    this.send({ type: "command", sequence: this.sequence++, epoch: this.epoch, wantedTick, ...command });
  }

  update(): Frame {
    if (this.ended !== undefined) return this.playback.frame;
    try {
      this.playback.update();
    } catch (error) {
      this.end(`the game has stopped after a fault: ${String(error)}`);
    }
    // Asked here and not as ticks arrive, so that a hidden page costs its room no checkpoints.
    if (this.playback.replica.needsState && !this.askedForState) {
      this.askedForState = true;
      this.send({ type: "resync" });
    }
    return this.playback.frame;
  }

  drainEvents(): GameEvent[] {
    return this.playback.drainEvents();
  }

  save(): Promise<Uint8Array> {
    return this.request({ type: "save" });
  }

  async load(save: Uint8Array): Promise<void> {
    await this.request({ type: "load", save });
  }

  leave(): void {
    this.end("the player left");
  }

  end(reason: string): void {
    this.ended ??= reason;
    this.transport.close(reason);
    for (const request of this.requests.splice(0)) request.reject(new Error(reason));
  }

  /** Throws if the room has sent something that cannot be used. */
  receive(message: Exclude<RoomMessage, { type: "goodbye" }>): void {
    switch (message.type) {
      case "tick":
        return this.playback.receive(message);
      case "state":
        this.epoch = message.epoch;
        this.askedForState = false;
        return this.playback.restore(message.state);
      case "pace":
        if (!isSpeed(message.speedPercent / 100)) throw new FormatError("its speed is out of range");
        return this.playback.setPace(message);
      case "done":
        return this.requests.shift()?.resolve(message.result.slice());
      case "failed":
        return this.requests.shift()?.reject(new Error(message.reason));
      case "welcome":
        throw new FormatError("it is a second welcome");
    }
  }

  private request(message: ClientMessage): Promise<Uint8Array> {
    return new Promise((resolve, reject) => {
      if (this.ended !== undefined) throw new Error(this.ended);
      if (!this.pace) throw new Error(`only the room's owner may ${message.type}`);
      this.requests.push({ resolve, reject });
      this.send(message);
    });
  }

  private send(message: ClientMessage): void {
    this.transport.send(encode(clientMessage, message));
  }
}

function ownersPace(send: (message: ClientMessage) => void): Pace {
  const pace: Pace = {
    paused: false,
    speed: 1,
    set: ({ paused = pace.paused, speed = pace.speed }) => {
      if (!isSpeed(speed)) throw new RangeError(`the speed must be from ${MIN_SPEED} to ${MAX_SPEED}`);
      if (paused === pace.paused && speed === pace.speed) return;
      Object.assign(pace, { paused, speed });
      send({ type: "pace", paused, speedPercent: Math.round(speed * 100) });
    },
  };
  return pace;
}
