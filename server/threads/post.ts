import type { MessagePort, Worker } from "node:worker_threads";

/** A number for one client's connection to a room in another thread. It is never zero. */
export type Line = number;

interface Parcel<Message> {
  readonly messages: readonly Message[];
  /** A line, an offset and a length for each delivery, in order. Line zero stands for the next of the messages. */
  readonly runs: Float64Array<ArrayBuffer>;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export interface Recipient<Message> {
  message(message: Message): void;
  bytes(line: Line, bytes: Uint8Array): void;
  /** Hears that a parcel has been delivered whole. */
  done?(): void;
}

/** Sends another thread all that one turn of the event loop has for it as one parcel, in order. */
export class Post<Out, In> {
  private messages: Out[] = [];
  private runs: number[] = [];
  /** What is broadcast to a room crosses once. */
  private readonly offsets = new Map<Uint8Array, number>();
  private byteCount = 0;

  constructor(
    private readonly port: MessagePort | Worker,
    recipient: Recipient<In>,
  ) {
    port.on("message", (parcel: Parcel<In>) => deliver(parcel, recipient));
  }

  send(message: Out): void {
    this.messages.push(message);
    this.add(0, 0, 0);
  }

  /** The bytes must not change afterwards. */
  sendBytes(line: Line, bytes: Uint8Array): void {
    if (!this.offsets.has(bytes)) {
      this.offsets.set(bytes, this.byteCount);
      this.byteCount += bytes.length;
    }
    this.add(line, this.offsets.get(bytes)!, bytes.length);
  }

  flush(): void {
    if (this.runs.length === 0) return;
    const parcel = {
      messages: this.messages,
      runs: Float64Array.from(this.runs),
      bytes: new Uint8Array(this.byteCount),
    };
    for (const [bytes, offset] of this.offsets) parcel.bytes.set(bytes, offset);
    [this.messages, this.runs, this.byteCount] = [[], [], 0];
    this.offsets.clear();
    this.port.postMessage(parcel satisfies Parcel<Out>, [parcel.runs.buffer, parcel.bytes.buffer]);
  }

  private add(line: Line, offset: number, length: number): void {
    if (this.runs.length === 0) setImmediate(() => this.flush());
    this.runs.push(line, offset, length);
  }
}

function deliver<Message>({ messages, runs, bytes }: Parcel<Message>, recipient: Recipient<Message>): void {
  for (let at = 0, next = 0; at < runs.length; at += 3) {
    if (runs[at] === 0) recipient.message(messages[next++]);
    else recipient.bytes(runs[at], bytes.subarray(runs[at + 1], runs[at + 1] + runs[at + 2]));
  }
  recipient.done?.();
}
