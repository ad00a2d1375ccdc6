import type { Kernel } from "../../host/kernel/kernel.ts";
import { decode, encode } from "../../host/net/codec.ts";
import { clientMessage, roomMessage, type ClientMessage } from "../../host/net/protocol.ts";
import type { Transport } from "../../host/net/transport.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { Mirror } from "../../host/replication/mirror.ts";
import type { Random } from "../../host/scenes/random.ts";
import { packCommand } from "../../host/simulation/commands.ts";

/** How far its heading can drift in a tick, in radians. */
const DRIFT = 0.3;

/** A bot that is a real client, and runs about with one input a tick. With a mirror, it decodes every update. */
export class Runner {
  player = 0;
  receivedBytes = 0;
  updates = 0;
  private tick?: number;
  private sequence = 0;
  private yaw: number;

  constructor(
    kernel: Kernel,
    private readonly pack: CompiledPack,
    private readonly transport: Transport,
    private readonly random: Random,
    readonly mirror?: Mirror,
  ) {
    this.yaw = random() * 2 * Math.PI;
    transport.listen({
      message: (bytes) => this.receive(bytes),
      closed: (reason) => {
        throw new Error(`a bot was dropped: ${reason}`);
      },
    });
    const seat = {
      room: "",
      name: "Bot",
      spectate: false,
      passive: false,
      token: "",
      attempt: 0,
      lease: 0,
      credential: "",
    };
    this.send({ type: "hello", kernelFingerprint: kernel.fingerprint, packFingerprint: pack.fingerprint, ...seat });
  }

  steer(): void {
    if (this.tick === undefined) return;
    this.yaw = (this.yaw + (this.random() * 2 - 1) * DRIFT) % (2 * Math.PI);
    const input = {
      kind: "input",
      sequence: this.sequence + 1,
      forward: 1,
      yaw: this.yaw,
      seenTick: this.tick,
    } as const;
    const { kind, words } = packCommand(this.pack, this.player, input);
    this.send({ type: "command", sequence: this.sequence++, epoch: 0, wantedTick: 0, kind, words: [...words] });
  }

  private receive(bytes: Uint8Array): void {
    const message = decode(roomMessage, bytes);
    this.receivedBytes += bytes.length;
    if (message.type === "welcome") this.player = message.player;
    if (message.type === "ping") this.send({ type: "pong" });
    if (message.type === "tick") this.tick = message.tick;
    else if (message.type === "baseline") this.tick = this.mirror?.apply(message.view).tick ?? 0;
    else if (message.type === "update") this.tick = this.mirror?.apply(message.changes).tick ?? 0;
    else return;
    this.updates++;
  }

  private send(message: ClientMessage): void {
    this.transport.send(encode(clientMessage, message));
  }
}
