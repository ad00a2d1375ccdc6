import { Worker } from "node:worker_threads";
import type { Level, Logger } from "pino";
import { UserError } from "../cli/errors.ts";
import { builtPath } from "../installation.ts";
import { Lines } from "./lines.ts";
import { PULSE_MS } from "./messages.ts";
import type { Answers, FromThread, Question, ThreadData, ThreadSetup, ToThread } from "./messages.ts";
import { Post } from "./post.ts";
import type { RoomListener, RoomOrder } from "./runner.ts";
import { ThreadedRoom } from "./threaded-room.ts";

/** For a plugin to finish what its `stop` began. */
const EXIT_GRACE_MS = 1000;
/** More time for its first word, since it has to import the engine and the plugins. */
const STARTING_MS = 30_000;

/** A worker that runs rooms. If it dies or hangs, it is ended and their listeners are told. */
export class Thread {
  readonly rooms = new Map<number, ThreadedRoom>();
  readonly post: Post<ToThread, FromThread>;
  readonly lines: Lines;
  /** Why it is gone, once it is. */
  ended?: string;
  private readonly worker: Worker;
  private readonly exited: Promise<unknown>;
  private readonly busy = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  private readonly asked = new Map<number, { resolve(answer: unknown): void; reject(error: Error): void }>();
  private readonly watch: NodeJS.Timeout;
  private readonly log: Logger;
  private lastSerial = 0;
  private silentMs = -STARTING_MS;

  constructor(setup: ThreadSetup, stallMs: number, log: Logger) {
    // The thread's errors come already written out.
    this.log = log.child({}, { serializers: { err: (error: unknown) => error } });
    const workerData: ThreadData = { ...setup, busy: this.busy };
    this.worker = new Worker(builtPath("dist/bin/room-worker.js"), { workerData });
    this.post = new Post(this.worker, {
      message: (message) => this.hear(message),
      bytes: (line, bytes) => this.lines.write(line, bytes),
      done: () => this.lines.reportUnread(),
    });
    this.lines = new Lines(this.post);
    this.exited = new Promise((resolve) => this.worker.on("exit", resolve));
    this.worker.on("error", (error: Error) => this.lose(`its thread has died: ${error.message}`, error.stack));
    this.worker.on("exit", (status) => this.lose(`its thread has ended with status ${status}`));
    // It counts timers and not time, so that a process which was frozen does not blame its threads.
    this.watch = setInterval(() => {
      if ((this.silentMs += PULSE_MS) > stallMs) this.lose(`its thread has not answered for ${stallMs / 1000} seconds`);
    }, PULSE_MS);
  }

  async open(order: RoomOrder, listener: RoomListener): Promise<ThreadedRoom> {
    const key = ++this.lastSerial;
    const room = new ThreadedRoom(this, key, order.pack, listener);
    this.rooms.set(key, room);
    try {
      room.known = await this.ask({ type: "open", key, order, gauges: room.gauges });
      return room;
    } catch (error) {
      this.rooms.delete(key);
      throw error;
    }
  }

  ask<Asked extends Question>(question: Asked): Promise<Answers[Asked["type"]]> {
    return new Promise((resolve, reject) => {
      if (this.ended !== undefined) return reject(new UserError(`a room has stopped: ${this.ended}`));
      this.asked.set(++this.lastSerial, { resolve, reject });
      this.post.send({ type: "ask", serial: this.lastSerial, question });
    });
  }

  async close(): Promise<void> {
    this.ended ??= "the server is shutting down";
    clearInterval(this.watch);
    this.post.send({ type: "exit" });
    const timer = setTimeout(() => void this.worker.terminate(), EXIT_GRACE_MS);
    await this.exited;
    clearTimeout(timer);
  }

  private hear(message: FromThread): void {
    this.silentMs = 0;
    if (message.type === "log") return this.writeLog(message.line);
    if (this.ended !== undefined) return;
    switch (message.type) {
      case "answer":
      case "error":
        return this.settle(message);
      case "hangUp":
        return this.lines.hangUp(message.line, message.reason);
      case "captured":
        return this.rooms.get(message.key)?.listener.captured(message.capture);
      case "turnedAway":
        return this.rooms.get(message.key)?.listener.turnedAway(message.identity);
      case "refused":
        return this.rooms.get(message.key)?.listener.refused(message.refusal);
      case "failed":
        return this.fail(this.rooms.get(message.key), message.reason);
      case "pulse":
        for (const [key, statistics] of message.statistics) {
          const room = this.rooms.get(key);
          if (room) room.known = { ...room.known, statistics };
        }
    }
  }

  private settle(reply: Extract<FromThread, { serial: number }>): void {
    const asker = this.asked.get(reply.serial);
    this.asked.delete(reply.serial);
    if (reply.type === "answer") asker?.resolve(reply.answer);
    else asker?.reject(reply.isUsers ? new UserError(reply.error.message) : reply.error);
  }

  private fail(room: ThreadedRoom | undefined, reason: string): void {
    if (!room) return;
    room.ended ??= reason;
    room.listener.failed(reason);
  }

  private writeLog(line: string): void {
    const { level, msg, ...fields } = JSON.parse(line) as { level: number; msg: string };
    this.log[this.log.levels.labels[level] as Level](fields, msg);
  }

  private lose(reason: string, stack?: string): void {
    if (this.ended !== undefined) return;
    this.ended = reason;
    clearInterval(this.watch);
    const culprit = Atomics.load(this.busy, 0);
    void this.worker.terminate();
    this.log.error({ reason, stack }, "a thread of rooms was lost");
    this.lines.dropAll("the room is being restarted");
    for (const asker of this.asked.values()) asker.reject(new UserError(`a room has stopped: ${reason}`));
    for (const [key, room] of this.rooms) {
      if (room.ended !== undefined) continue;
      room.ended = reason;
      room.listener.lost(reason, key === culprit);
    }
  }
}
