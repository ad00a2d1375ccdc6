import type { MessagePort } from "node:worker_threads";
import { pino, type Logger } from "pino";
import type { Kernel } from "../../host/kernel/kernel.ts";
import type { Plugin } from "../../host/library/plugin.ts";
import { systemClock, type Clock } from "../../host/net/clock.ts";
import { encode } from "../../host/net/codec.ts";
import { clientMessage } from "../../host/net/protocol.ts";
import type { Transport } from "../../host/net/transport.ts";
import { Connection } from "../../host/room/connection.ts";
import { isUserError } from "../cli/errors.ts";
import { LocalRoom } from "./local-room.ts";
import { Gauge, PULSE_MS } from "./messages.ts";
import type { Answers, FromThread, Question, ThreadData, ToThread } from "./messages.ts";
import { Post, type Line } from "./post.ts";

interface Client {
  readonly key: number;
  readonly connection: Connection;
  /** Its `bufferedBytes` is the socket's, as the main thread last saw it. */
  readonly transport: Transport & { bufferedBytes: number };
}

/** A worker thread's rooms, which do as the main thread says. */
export class ThreadRooms {
  private readonly rooms = new Map<number, { readonly room: LocalRoom; readonly gauges: Int32Array }>();
  private readonly clients = new Map<Line, Client>();
  private readonly post: Post<FromThread, ToThread>;
  private readonly clock = systemClock(globalThis);
  private readonly log: Logger;

  /** If the plugins could not be loaded, no room opens, and that error says why. */
  constructor(
    private readonly port: MessagePort,
    private readonly data: ThreadData,
    private readonly kernel: Kernel,
    private readonly plugins: readonly Plugin[] | Error,
  ) {
    this.post = new Post(port, {
      message: (message) => this.obey(message),
      bytes: (line, bytes) => this.withClient(line, ({ connection }) => connection.receive(bytes)),
    });
    const format = { base: undefined, timestamp: false, level: data.logLevel };
    this.log = pino(format, { write: (line) => this.post.send({ type: "log", line }) });
    setInterval(() => this.pulse(), PULSE_MS).unref();
  }

  private obey(message: ToThread): void {
    switch (message.type) {
      case "ask":
        return this.reply(message.serial, message.question);
      case "admit":
        return this.admit(message);
      case "hangUp":
        return this.withClient(message.line, ({ connection }) =>
          message.mayReturn ? connection.drop(message.reason) : connection.close(message.reason),
        );
      case "unread":
        return this.withClient(message.line, ({ transport }) => (transport.bufferedBytes = message.bytes));
      case "evict":
        return this.within(message.key, () => this.rooms.get(message.key)?.room.evict(message.who, message.reason));
      case "exit":
        return this.port.unref();
    }
  }

  private reply(serial: number, question: Question): void {
    try {
      this.post.send({ type: "answer", serial, answer: this.within(question.key, () => this.answer(question)) });
    } catch (error) {
      this.post.send({ type: "error", serial, error: error as Error, isUsers: isUserError(error) });
    }
  }

  private answer(question: Question): Answers[keyof Answers] {
    if (question.type === "open") return this.open(question);
    const room = this.rooms.get(question.key)?.room;
    if (question.type === "people") return room?.people() ?? [];
    if (question.type === "start") return room?.start();
    if (question.type === "rename") return room?.rename(question.from, question.to);
    room?.close(question.reason, question.retry);
    this.publish(question.key);
    this.rooms.delete(question.key);
  }

  private open({ key, order, gauges }: Extract<Question, { type: "open" }>): Answers["open"] {
    const { plugins, log, post } = this;
    if (plugins instanceof Error) throw plugins;
    const clock: Clock = {
      now: () => this.clock.now(),
      after: (delayMs, callback) => this.clock.after(delayMs, () => this.within(key, callback)),
    };
    const room = new LocalRoom(
      order,
      { ...this.data.settings, kernel: this.kernel, plugins, log },
      {
        captured: (capture) => post.send({ type: "captured", key, capture }),
        turnedAway: (identity) => post.send({ type: "turnedAway", key, identity }),
        refused: (refusal) => post.send({ type: "refused", key, refusal }),
        failed: (reason) => post.send({ type: "failed", key, reason }),
      },
      clock,
    );
    this.rooms.set(key, { room, gauges });
    return { packBytes: room.packBytes, statistics: room.statistics() };
  }

  private admit({ key, line, arrival, guards }: Extract<ToThread, { type: "admit" }>): void {
    const transport: Client["transport"] = {
      bufferedBytes: 0,
      listen: () => {},
      send: (bytes) => this.post.sendBytes(line, bytes),
      close: (reason) => {
        this.clients.delete(line);
        this.post.send({ type: "hangUp", line, reason });
      },
    };
    const room = this.rooms.get(key)?.room;
    const admit = () => room!.admit({ connection }, arrival);
    const connection: Connection = new Connection(transport, { clock: this.clock, guards, admit });
    if (!room || (room.ended !== undefined && arrival.visitor)) return connection.drop("the room has just closed");
    this.clients.set(line, { key, connection, transport });
    this.within(key, () => connection.receive(encode(clientMessage, { ...arrival.hello, type: "hello" })));
  }

  private withClient(line: Line, work: (client: Client) => unknown): void {
    const client = this.clients.get(line);
    if (client) this.within(client.key, () => work(client));
  }

  /** If the work never returns, the main thread knows whose it was. */
  private within<Result>(key: number, work: () => Result): Result {
    Atomics.store(this.data.busy, 0, key);
    try {
      return work();
    } finally {
      Atomics.store(this.data.busy, 0, 0);
      this.publish(key);
    }
  }

  private publish(key: number): void {
    const { room, gauges } = this.rooms.get(key) ?? {};
    if (!room || !gauges) return;
    Atomics.store(gauges, Gauge.tick, room.tick);
    Atomics.store(gauges, Gauge.players, room.playerCount);
  }

  private pulse(): void {
    this.post.send({ type: "pulse", statistics: [...this.rooms].map(([key, { room }]) => [key, room.statistics()]) });
  }
}
