import type { Game } from "../../host/game/game.ts";
import { joinGame } from "../../host/game/join.ts";
import { hostLocalRoom } from "../../host/game/local.ts";
import { decode, encode } from "../../host/net/codec.ts";
import { clientMessage, roomMessage, type ClientMessage, type RoomMessage } from "../../host/net/protocol.ts";
import { transportPair, type Transport } from "../../host/net/transport.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { sealPack } from "../../host/pack/encoding.ts";
import { accept } from "../../host/room/connection.ts";
import { Room, type RoomReport } from "../../host/room/room.ts";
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

export function hello(room = "", name = "Raw"): ClientMessage {
  return { type: "hello", kernelFingerprint: kernel.fingerprint, room, name };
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

  async joinOver(transport: Transport, name: string): Promise<Game> {
    const game = await this.settle(joinGame({ kernel, transport, name, now: this.clock.now }));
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

  constructor(pack = horde) {
    super();
    this.room = new Room({ kernel, pack, clock: this.clock, seed: 7, report: (report) => this.reports.push(report) });
    this.room.start();
  }

  get tick(): number {
    return this.room.match.simulation.tick;
  }

  /** Gives the client's end. `wrap` can alter the room's. */
  connect(wrap = (transport: Transport) => transport): Transport {
    const [near, far] = this.link();
    accept(wrap(far), { clock: this.clock, admit: (connection, hello) => this.room.admit(connection, hello) });
    return near;
  }

  join(name: string): Promise<Game> {
    return this.joinOver(this.connect(), name);
  }

  /** A raw client that has a seat and the state. */
  seatRaw(wrap?: (transport: Transport) => Transport): RawClient {
    const client = new RawClient(this.connect(wrap));
    client.send(hello());
    this.run(TICK_MS);
    return client;
  }
}
