import type { Game } from "../../host/game/game.ts";
import { joinGame, type JoinOptions } from "../../host/game/join.ts";
import type { LockstepGame } from "../../host/game/lockstep.ts";
import { hostLocalRoom } from "../../host/game/local.ts";
import { decode, encode } from "../../host/net/codec.ts";
import {
  clientMessage,
  roomMessage,
  type ClientMessage,
  type FromClient,
  type RoomMessage,
} from "../../host/net/protocol.ts";
import { transportPair, type Transport } from "../../host/net/transport.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { sealPack } from "../../host/pack/encoding.ts";
import { Room, type RoomOptions, type RoomReport } from "../../host/room/room.ts";
import type { EntityView, Snapshot } from "../../host/simulation/snapshot.ts";
import { loadPack } from "../../server/packs/load.ts";
import { ManualClock } from "./clock.ts";
import { checkedKernel } from "./kernel.ts";

export const kernel = checkedKernel;
export const horde = await loadPack("horde");
export const TICK_MS = 100;
const FRAME_MS = 20;

export function withSeats(players: number): CompiledPack {
  return sealPack({ ...horde, capacities: { ...horde.capacities, players } });
}

export function bodyOf(snapshot: Snapshot, player: number): EntityView {
  const body = snapshot.entity(snapshot.player(player)?.body ?? 0);
  if (!body) throw new Error(`player ${player} has no body`);
  return body;
}

export function hello(fields: Partial<FromClient<"hello">> = {}): ClientMessage {
  const seat = { name: "Raw", spectate: false, passive: false, token: "", attempt: 0, lease: 0 };
  return {
    type: "hello",
    kernelFingerprint: kernel.fingerprint,
    room: "",
    packFingerprint: "",
    credential: "",
    ...seat,
    ...fields,
  };
}

/** Flips bits in one row of a 32-bit column of a client's confirmed state. */
export function corrupt(game: Game, table: string, column: string, row = 0, bits = 1): void {
  const { simulation } = (game as LockstepGame).replica;
  new Int32Array(simulation.memory.buffer, simulation.addressOf(table, column))[row] ^= bits;
}

/** A client that sends exactly what a test says, and keeps what it hears. */
export class RawClient {
  readonly heard: RoomMessage[] = [];
  heardBytes = 0;
  closedBecause?: string;

  constructor(readonly transport: Transport) {
    transport.listen({
      closed: (reason) => (this.closedBecause = reason),
      message: (bytes) => {
        this.heardBytes += bytes.length;
        this.heard.push(decode(roomMessage, bytes));
      },
    });
  }

  send(message: ClientMessage): void {
    this.transport.send(encode(clientMessage, message));
  }

  all<Type extends RoomMessage["type"]>(type: Type): Extract<RoomMessage, { type: Type }>[] {
    return this.heard.filter((message): message is Extract<RoomMessage, { type: Type }> => message.type === type);
  }
}

/** Games that run frame by frame on a manual clock, over a network whose delay a test chooses. */
export class Stage {
  readonly clock = new ManualClock();
  readonly games: Game[] = [];
  delayMs: () => number = () => 0;

  link(): [Transport, Transport] {
    const deliveries: (() => void)[] = [];
    // Whichever timer fires delivers the oldest message, which keeps them in order.
    return transportPair((deliver) => {
      deliveries.push(deliver);
      this.clock.after(this.delayMs(), () => deliveries.shift()?.());
    });
  }

  run(ms: number, frameMs = FRAME_MS): void {
    for (let done = 0; done < ms; done += frameMs) {
      this.clock.advance(frameMs);
      for (const game of this.games) game.update();
    }
  }

  /** Runs frames until a promise has settled. */
  async settle<Value>(promise: Promise<Value>): Promise<Value> {
    let settled = false;
    void Promise.allSettled([promise]).then(() => (settled = true));
    for (let frame = 0; !settled; frame++) {
      if (frame > 1000) throw new Error("the promise never settled");
      this.run(FRAME_MS);
      await new Promise(setImmediate);
    }
    return promise;
  }

  async joinOver(transport: Transport, name: string, options: Partial<JoinOptions> = {}): Promise<Game> {
    return this.joinWith({ connect: () => transport, name, ...options });
  }

  async joinWith(options: Omit<JoinOptions, "kernel" | "clock">): Promise<Game> {
    const game = await this.settle(joinGame({ kernel, clock: this.clock, ...options }));
    this.games.push(game);
    return game;
  }

  async playAlone({ bots = 0, pack = horde } = {}): Promise<{ game: Game; room: Room }> {
    const [near, transport] = this.link();
    const room = hostLocalRoom({ kernel, pack, transport, clock: this.clock, seed: 7, bots });
    return { room, game: await this.joinOver(near, "Solo") };
  }
}

/** A stage with a running room that anybody may join. */
export class SharedRoom extends Stage {
  readonly reports: RoomReport[] = [];
  readonly room: Room;

  constructor(pack = horde, options: Partial<RoomOptions> = {}) {
    super();
    let tokens = 0;
    const newToken = (): string => `token ${++tokens}`;
    const report = (report: RoomReport): void => void this.reports.push(report);
    this.room = new Room({ kernel, pack, clock: this.clock, seed: 7, newToken, report, ...options });
    this.room.start();
  }

  get tick(): number {
    return this.room.tick;
  }

  /** Gives the client's end. `wrap` can alter the room's. */
  connect(wrap = (transport: Transport) => transport): Transport {
    const [near, far] = this.link();
    this.room.accept(wrap(far));
    return near;
  }

  join(name: string, options: Partial<JoinOptions> = {}): Promise<Game> {
    return this.joinWith({ connect: () => this.connect(), name, ...options });
  }

  /** A raw client that has a seat and the state. */
  seatRaw(wrap?: (transport: Transport) => Transport): RawClient {
    const client = new RawClient(this.connect(wrap));
    client.send(hello());
    this.run(TICK_MS);
    return client;
  }
}
