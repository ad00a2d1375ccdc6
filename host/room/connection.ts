import { Allowance } from "../net/allowance.ts";
import type { Clock } from "../net/clock.ts";
import { decode, encode, FormatError } from "../net/codec.ts";
import { oversized, withDefaults, type Guards } from "../net/guards.ts";
import { clientMessage, roomMessage, type ClientMessage, type FromClient, type RoomMessage } from "../net/protocol.ts";
import type { Transport } from "../net/transport.ts";
import { RoomError } from "./errors.ts";

/** What a connection serves once its client is in a room. `message` throws a `RoomError` to send the client away. */
export interface Guest {
  message(message: ClientMessage): void;
  /** `mayReturn` if the network could be to blame. */
  closed(reason: string, mayReturn: boolean): void;
}

export interface ConnectionOptions {
  readonly clock: Clock;
  readonly guards?: Partial<Guards>;
  /** An owner may pause, save and load, and no guard applies to them. */
  readonly owner?: boolean;
  /** Lets the client in, or throws a `RoomError` with the reason that it cannot come. */
  readonly admit: (connection: Connection, hello: FromClient<"hello">) => Guest;
  /** Hears of a client that went, or was sent away, before it was in a room. */
  readonly turnedAway?: (reason: string) => void;
}

/** Takes on a new client, and keeps it within the protocol and its limits until it goes. */
export function accept(transport: Transport, options: ConnectionOptions): Connection {
  const connection = new Connection(transport, options);
  transport.listen({ message: (bytes) => connection.receive(bytes), closed: (reason) => connection.drop(reason) });
  return connection;
}

export class Connection {
  readonly guards: Guards;
  private open = true;
  private guest?: Guest;
  private readonly messages: Allowance;
  private readonly cancelTimeout: () => void;

  constructor(
    private readonly transport: Transport,
    private readonly options: ConnectionOptions,
  ) {
    this.guards = withDefaults(options.guards);
    const { messagesPerSecond, helloTimeoutMs } = this.guards;
    this.messages = new Allowance(options.clock, messagesPerSecond, messagesPerSecond);
    const giveUp = (): void => this.drop(`no hello came within ${helloTimeoutMs / 1000} seconds`);
    this.cancelTimeout = this.owner ? () => {} : options.clock.after(helloTimeoutMs, giveUp);
  }

  get owner(): boolean {
    return this.options.owner ?? false;
  }

  get unreadBytes(): number {
    return this.transport.bufferedBytes;
  }

  /** Takes bytes for a message that was encoded once for many clients. */
  send(message: RoomMessage | Uint8Array): void {
    if (this.open) this.transport.send(message instanceof Uint8Array ? message : encode(roomMessage, message));
  }

  /** Drops a client that has stopped reading. `excusedBytes` is for large messages that may still be on their way. */
  checkUnread(excusedBytes: number): void {
    if (this.unreadBytes <= this.guards.unreadBytes + excusedBytes) return;
    this.drop(`the connection is too slow: more than ${this.guards.unreadBytes} bytes are unread`);
  }

  /** Sends the client away for good. */
  close(reason: string): void {
    this.finish(reason, false);
  }

  /** Ends the connection, and lets the client come back. */
  drop(reason: string): void {
    this.finish(reason, true);
  }

  receive(bytes: Uint8Array): void {
    if (!this.owner && bytes.length > this.guards.messageBytes) return this.close(oversized(this.guards));
    // A stalled network delivers an honest client's messages in one clump, so this does not cost the seat.
    if (!this.owner && !this.messages.take()) {
      return this.drop(`a client may send at most ${this.guards.messagesPerSecond} messages a second`);
    }
    try {
      const message = decode(clientMessage, bytes);
      if (this.guest) this.guest.message(message);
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
    this.guest = this.options.admit(this, message);
  }

  private finish(reason: string, retry: boolean): void {
    if (!this.open) return;
    this.send({ type: "goodbye", reason, retry });
    this.open = false;
    this.cancelTimeout();
    this.transport.close(reason);
    if (this.guest) this.guest.closed(reason, retry);
    else this.options.turnedAway?.(reason);
  }
}
