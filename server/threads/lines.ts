import { encode } from "../../host/net/codec.ts";
import { clientMessage } from "../../host/net/protocol.ts";
import type { Guest } from "../../host/room/connection.ts";
import type { FromThread, ToThread } from "./messages.ts";
import type { Line, Post } from "./post.ts";
import type { Arrival, Caller } from "./runner.ts";

interface Client extends Pick<Caller, "connection" | "transport"> {
  reportedBytes: number;
}

/** The main thread's ends of the connections to one thread's rooms. Only what has passed the guards crosses. */
export class Lines {
  private readonly clients = new Map<Line, Client>();
  private readonly written = new Set<Line>();
  private lastLine = 0;

  constructor(private readonly post: Post<ToThread, FromThread>) {}

  connect(key: number, { connection, transport }: Pick<Caller, "connection" | "transport">, arrival: Arrival): Guest {
    const line = ++this.lastLine;
    this.clients.set(line, { connection, transport, reportedBytes: 0 });
    this.post.send({ type: "admit", key, line, arrival, guards: connection.guards });
    return {
      message: (message) => this.post.sendBytes(line, encode(clientMessage, message)),
      closed: (reason, mayReturn) => {
        if (this.clients.delete(line)) this.post.send({ type: "hangUp", line, reason, mayReturn });
      },
    };
  }

  write(line: Line, bytes: Uint8Array): void {
    this.clients.get(line)?.connection.send(bytes);
    this.written.add(line);
  }

  /** The rooms drop those who stop reading, so they have to know what the sockets hold. */
  reportUnread(): void {
    for (const line of this.written) {
      const client = this.clients.get(line);
      if (!client || client.transport.bufferedBytes === client.reportedBytes) continue;
      client.reportedBytes = client.transport.bufferedBytes;
      this.post.send({ type: "unread", line, bytes: client.reportedBytes });
    }
    this.written.clear();
  }

  /** The room has said goodbye already, so the socket closes before a second can be sent. */
  hangUp(line: Line, reason: string): void {
    const client = this.clients.get(line);
    this.clients.delete(line);
    client?.transport.close(reason);
    client?.connection.close(reason);
  }

  dropAll(reason: string): void {
    for (const { connection } of this.clients.values()) connection.drop(reason);
  }
}
