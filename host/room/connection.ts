import type { Clock } from "../net/clock.ts";
import { decode, encode, FormatError } from "../net/codec.ts";
import { clientMessage, MAX_MESSAGE_BYTES, MAX_MESSAGES_PER_SECOND, OVERSIZED, roomMessage } from "../net/protocol.ts";
import type { ClientMessage, FromClient, RoomMessage } from "../net/protocol.ts";
import type { Transport } from "../net/transport.ts";
import { RoomError } from "./match.ts";

export const HELLO_TIMEOUT_MS = 10_000;
/** What a client may leave unread, besides the pack and one state. */
export const MAX_UNREAD_BYTES = 4 << 20;

/** What a connection serves once its client has a seat. `message` throws a `RoomError` to send the client away. */
export interface Session {
  message(message: ClientMessage): void;
  closed(reason: string): void;
}

export interface ConnectionOptions {
  readonly clock: Clock;
  /** An owner may pause, save and load, and is trusted with messages of any size and rate. */
  readonly owner?: boolean;
  /** Gives the client a seat, or throws a `RoomError` with the reason that it cannot have one. */
  readonly admit: (connection: Connection, hello: FromClient<"hello">) => Session;
  /** Hears of a client that went, or was sent away, before it had a seat. */
  readonly turnedAway?: (reason: string) => void;
}

/** Takes on a new client, and keeps it within the protocol and its limits until it goes. */
export function accept(transport: Transport, options: ConnectionOptions): Connection {
  const connection = new Connection(transport, options);
  transport.listen({ message: (bytes) => connection.receive(bytes), closed: (reason) => connection.close(reason) });
  return connection;
}

export class Connection {
  private open = true;
  private session?: Session;
  private credit = MAX_MESSAGES_PER_SECOND;
  private creditedAt: number;
  private readonly cancelTimeout: () => void;

  constructor(
    private readonly transport: Transport,
    private readonly options: ConnectionOptions,
  ) {
    this.creditedAt = options.clock.now();
    const giveUp = (): void => this.close(`no hello came within ${HELLO_TIMEOUT_MS / 1000} seconds`);
    this.cancelTimeout = this.owner ? () => {} : options.clock.after(HELLO_TIMEOUT_MS, giveUp);
  }

  get owner(): boolean {
    return this.options.owner ?? false;
  }

  /** Takes bytes for a message that was encoded once for many clients. */
  send(message: RoomMessage | Uint8Array): void {
    if (this.open) this.transport.send(message instanceof Uint8Array ? message : encode(roomMessage, message));
  }

  /** Drops a client that has stopped reading. `excusedBytes` is for large messages that may still be on their way. */
  checkUnread(excusedBytes: number): void {
    if (this.transport.bufferedBytes <= MAX_UNREAD_BYTES + excusedBytes) return;
    this.close(`the connection is too slow: more than ${MAX_UNREAD_BYTES} bytes are unread`);
  }

  close(reason: string): void {
    if (!this.open) return;
    this.send({ type: "goodbye", reason });
    this.open = false;
    this.cancelTimeout();
    this.transport.close(reason);
    if (this.session) this.session.closed(reason);
    else this.options.turnedAway?.(reason);
  }

  receive(bytes: Uint8Array): void {
    try {
      if (!this.owner) this.checkLimits(bytes);
      const message = decode(clientMessage, bytes);
      if (this.session) this.session.message(message);
      else this.greet(message);
    } catch (error) {
      if (error instanceof FormatError) this.close(`malformed message: ${error.message}`);
      else if (error instanceof RoomError) this.close(error.message);
      else throw error;
    }
  }

  private greet(message: ClientMessage): void {
    if (message.type !== "hello") throw new FormatError("the first must be a hello");
    this.cancelTimeout();
    this.session = this.options.admit(this, message);
  }

  private checkLimits(bytes: Uint8Array): void {
    if (bytes.length > MAX_MESSAGE_BYTES) throw new RoomError(OVERSIZED);
    const now = this.options.clock.now();
    const earned = ((now - this.creditedAt) / 1000) * MAX_MESSAGES_PER_SECOND;
    this.credit = Math.min(this.credit + earned, MAX_MESSAGES_PER_SECOND) - 1;
    this.creditedAt = now;
    if (this.credit < 0) throw new RoomError(`a client may send at most ${MAX_MESSAGES_PER_SECOND} messages a second`);
  }
}
