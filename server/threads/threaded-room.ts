import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { Identity } from "../../host/persistence/records.ts";
import type { Guest } from "../../host/room/connection.ts";
import { RoomError } from "../../host/room/errors.ts";
import type { PlayerId } from "../../host/simulation/commands.ts";
import type { Person, PlayStatistics } from "../hosting/hosted-room.ts";
import { Gauge, type Answers } from "./messages.ts";
import type { Arrival, Caller, RoomListener, RunningRoom } from "./runner.ts";
import type { Thread } from "./thread.ts";

/** The main thread's handle on a room that a worker runs. */
export class ThreadedRoom implements RunningRoom {
  readonly gauges = new Int32Array(new SharedArrayBuffer(Gauge.count * Int32Array.BYTES_PER_ELEMENT));
  /** What its thread last said of it. */
  known!: Answers["open"];
  ended?: string;

  constructor(
    private readonly thread: Thread,
    private readonly key: number,
    readonly pack: CompiledPack,
    readonly listener: RoomListener,
  ) {}

  get packBytes(): Uint8Array {
    return this.known.packBytes;
  }

  get tick(): number {
    return Atomics.load(this.gauges, Gauge.tick);
  }

  get playerCount(): number {
    return Atomics.load(this.gauges, Gauge.players);
  }

  statistics(): PlayStatistics {
    return this.known.statistics;
  }

  start(): Promise<void> {
    return this.thread.ask({ type: "start", key: this.key });
  }

  admit(caller: Pick<Caller, "connection" | "transport">, arrival: Arrival): Guest {
    if (this.ended !== undefined) throw new RoomError(this.ended);
    return this.thread.lines.connect(this.key, caller, arrival);
  }

  people(): Promise<Person[]> {
    return this.thread.ask({ type: "people", key: this.key }).catch((error: unknown) => this.unlessLost(error, []));
  }

  evict(who: PlayerId | Identity, reason: string): void {
    this.thread.post.send({ type: "evict", key: this.key, who, reason });
  }

  rename(from: Identity, to: Identity): Promise<void> {
    return this.thread.ask({ type: "rename", key: this.key, from, to });
  }

  async close(reason: string, retry: boolean): Promise<void> {
    this.ended ??= reason;
    const closing = this.thread.ask({ type: "close", key: this.key, reason, retry });
    await closing.catch((error: unknown) => this.unlessLost(error, undefined));
    this.thread.rooms.delete(this.key);
  }

  private unlessLost<Value>(error: unknown, instead: Value): Value {
    if (this.thread.ended === undefined) throw error;
    return instead;
  }
}
