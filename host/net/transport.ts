/** One end of a connection that delivers whole messages, in order. */
export interface Transport {
  /** Does nothing once the connection has closed. The bytes must not change afterwards. */
  send(message: Uint8Array): void;
  /** What was sent before still arrives. Only the other end's listener hears of it. */
  close(reason: string): void;
  /** Sets the one listener. Whatever arrived before there was one is delivered now. */
  listen(listener: TransportListener): void;
  /** What has been sent and has not yet left this end. */
  readonly bufferedBytes: number;
}

export interface TransportListener {
  message(message: Uint8Array): void;
  closed(reason: string): void;
}

/** A browser's `WebSocket`, or one from `ws`. It need not be open yet. */
export interface SocketLike {
  binaryType: string;
  readonly readyState: number;
  readonly bufferedAmount: number;
  send(data: Uint8Array<ArrayBuffer>): void;
  close(code: number, reason: string): void;
  addEventListener(type: "open" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close", listener: (event: { reason: string }) => void): void;
}

/** A `MessagePort`, a `Worker`, or a worker's own scope. */
export interface PortLike {
  postMessage(message: unknown): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  start?(): void;
}

/** Holds what arrives until there is a listener, and drops what arrives after the end. */
class Inbox {
  open = true;
  private listener?: TransportListener;
  private readonly early: (Uint8Array | string)[] = [];

  listen(listener: TransportListener): void {
    this.listener = listener;
    while (this.early.length > 0) this.deliver(this.early.shift()!);
  }

  /** Takes a message, or the reason that the connection closed. */
  deliver(item: Uint8Array | string): void {
    if (!this.open) return;
    if (!this.listener) this.early.push(item);
    else if (typeof item !== "string") this.listener.message(item);
    else if (this.shut()) this.listener.closed(item);
  }

  /** Whether it was open until now. */
  shut(): boolean {
    const wasOpen = this.open;
    this.open = false;
    return wasOpen;
  }
}

function postingTransport(inbox: Inbox, post: (item: Uint8Array | string) => void): Transport {
  return {
    bufferedBytes: 0,
    listen: (listener) => inbox.listen(listener),
    send(message) {
      if (inbox.open) post(message);
    },
    close(reason) {
      if (inbox.shut()) post(reason);
    },
  };
}

/** Two ends in one thread. `schedule` decides when each delivery happens, and must keep them in order. */
export function transportPair(schedule: (deliver: () => void) => void = queueMicrotask): [Transport, Transport] {
  const [first, second] = [new Inbox(), new Inbox()];
  return [
    postingTransport(first, (item) => schedule(() => second.deliver(item))),
    postingTransport(second, (item) => schedule(() => first.deliver(item))),
  ];
}

/** Posts bytes for a message and a string for the end. Anything else on the port is left to other listeners. */
export function portTransport(port: PortLike): Transport {
  const inbox = new Inbox();
  port.addEventListener("message", ({ data }) => {
    if (data instanceof Uint8Array || typeof data === "string") inbox.deliver(data);
  });
  port.start?.();
  return postingTransport(inbox, (item) => port.postMessage(item));
}

export const NOT_BINARY = "malformed message: it is text, and the protocol is binary";

const CONNECTING = 0;
const OPEN = 1;
/** The first close code that WebSocket leaves to applications. */
const CLOSE_CODE = 4000;
const MAX_CLOSE_REASON_BYTES = 123;

export function socketTransport(socket: SocketLike): Transport {
  const inbox = new Inbox();
  const unsent: Uint8Array[] = [];
  let opened = socket.readyState !== CONNECTING;
  const send = (message: Uint8Array): void => {
    if (socket.readyState === CONNECTING) unsent.push(message);
    if (socket.readyState === OPEN) socket.send(message as Uint8Array<ArrayBuffer>);
  };
  const refuse = (reason: string): void => {
    socket.close(CLOSE_CODE, reason);
    inbox.deliver(reason);
  };
  const lost = (): string => (opened ? "the connection was lost" : "the server could not be reached");
  socket.binaryType = "arraybuffer";
  socket.addEventListener("open", () => {
    opened = true;
    unsent.splice(0).forEach(send);
  });
  socket.addEventListener("message", ({ data }) => {
    if (typeof data === "string") refuse(NOT_BINARY);
    else inbox.deliver(new Uint8Array(data as ArrayBuffer));
  });
  socket.addEventListener("error", () => inbox.deliver(lost()));
  socket.addEventListener("close", ({ reason }) => inbox.deliver(reason || lost()));
  return {
    send,
    listen: (listener) => inbox.listen(listener),
    close(reason) {
      const { read } = new TextEncoder().encodeInto(reason, new Uint8Array(MAX_CLOSE_REASON_BYTES));
      if (inbox.shut()) socket.close(CLOSE_CODE, reason.slice(0, read));
    },
    get bufferedBytes() {
      return socket.bufferedAmount;
    },
  };
}
