import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import type { Logger } from "pino";
import { WebSocket, WebSocketServer } from "ws";
import { Allowance } from "../../host/net/allowance.ts";
import type { Clock } from "../../host/net/clock.ts";
import { oversized, withDefaults, type Guards } from "../../host/net/guards.ts";
import { NOT_BINARY, socketTransport, type Transport } from "../../host/net/transport.ts";
import type { FromClient } from "../../host/net/protocol.ts";
import { accept, type Guest } from "../../host/room/connection.ts";
import type { Caller } from "../threads/runner.ts";
import { AddressCounts, addressOf, originFault, type AdmissionOptions } from "./admission.ts";
import type { Traffic } from "./extension.ts";
import { pathOf } from "./responses.ts";

const TOO_BIG = 1009;
const GOING_AWAY = 1001;
const TRY_LATER = 1013;
/** How long a client that has been sent away has to read why, before its socket is cut. */
const CLOSE_GRACE_MS = 1000;
const LOGGED_REFUSALS_PER_SECOND = 10;
const MAX_LOGGED_CHARACTERS = 200;

export interface SocketOptions extends AdmissionOptions {
  readonly log: Logger;
  readonly guards?: Partial<Guards>;
}

/** Connects the WebSockets at `/ws` to the rooms, until the returned function is called. */
export function acceptSockets(
  http: Server,
  admit: (caller: Caller, hello: FromClient<"hello">, turnedAway: (reason: string) => void) => Guest,
  traffic: Record<keyof Traffic, number>,
  clock: Clock,
  options: SocketOptions,
): (reason: string) => void {
  const guards = withDefaults(options.guards);
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: guards.messageBytes,
    WebSocket: gameSocket(guards),
  });
  const counts = new AddressCounts(options);
  const turnedAway = refusalLog(options.log, clock);
  const connect = (socket: WebSocket, request: IncomingMessage): void => {
    const address = addressOf(request, options);
    const fault = counts.add(address);
    if (fault) {
      turnedAway(fault);
      return socket.on("error", () => socket.terminate()).close(TRY_LATER, fault);
    }
    socket.on("close", () => counts.remove(address));
    const transport = countedTransport(socket, traffic);
    const connection = accept(transport, {
      clock,
      guards,
      turnedAway,
      admit: (connection, hello) => admit({ connection, transport, address }, hello, turnedAway),
    });
    socket.prependListener("message", (_, isBinary: boolean) => {
      if (!isBinary) connection.close(NOT_BINARY);
    });
    socket.prependListener("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH") connection.close(oversized(guards));
      else if (error.code?.startsWith("WS_ERR_")) connection.close(error.message);
    });
  };
  http.on("upgrade", (request, socket, head) => {
    // In development, Vite listens here too.
    if (pathOf(request) !== "/ws") return void (http.listenerCount("upgrade") === 1 && socket.destroy());
    const fault = originFault(request, options);
    if (!fault) return sockets.handleUpgrade(request, socket, head, connect);
    turnedAway(`${fault}: ${request.headers.origin}`);
    forbid(socket, fault);
  });
  return (reason) => {
    sockets.close();
    for (const socket of sockets.clients) socket.close(GOING_AWAY, reason);
  };
}

function countedTransport(socket: WebSocket, traffic: Record<keyof Traffic, number>): Transport {
  const transport = socketTransport(socket);
  const send = transport.send.bind(transport);
  traffic.connections++;
  socket.on("close", () => traffic.connections--);
  socket.on("message", (data: ArrayBuffer) => (traffic.bytesReceived += data.byteLength));
  transport.send = (message) => {
    traffic.bytesSent += message.length;
    send(message);
  };
  return transport;
}

/** `ws` refuses a bad frame before reading it, with a bare code. This adds the reason, and bounds the goodbye. */
function gameSocket(guards: Guards): typeof WebSocket {
  return class extends WebSocket {
    override close(code?: number, reason?: string | Buffer): void {
      const standard = code === TOO_BIG ? oversized(guards) : "malformed frame";
      super.close(code, reason ?? (code === undefined ? undefined : standard));
      setTimeout(() => this.terminate(), CLOSE_GRACE_MS).unref();
    }
  };
}

/** Anybody can cause a refusal, so they are logged only up to a rate. */
function refusalLog(log: Logger, clock: Clock): (reason: string) => void {
  const lines = new Allowance(clock, LOGGED_REFUSALS_PER_SECOND, LOGGED_REFUSALS_PER_SECOND);
  return (reason) => {
    if (lines.take()) log.info({ reason: reason.slice(0, MAX_LOGGED_CHARACTERS) }, "a client went without joining");
  };
}

function forbid(socket: Duplex, reason: string): void {
  const headers = `Connection: close\r\nContent-Type: text/plain\r\nContent-Length: ${reason.length}`;
  socket.on("error", () => socket.destroy());
  socket.end(`HTTP/1.1 403 Forbidden\r\n${headers}\r\n\r\n${reason}`, () => socket.destroy());
}
