import type { Server } from "node:http";
import type { Logger } from "pino";
import { WebSocket, WebSocketServer } from "ws";
import type { Clock } from "../../host/net/clock.ts";
import { MAX_MESSAGE_BYTES, OVERSIZED } from "../../host/net/protocol.ts";
import { socketTransport } from "../../host/net/transport.ts";
import { accept } from "../../host/room/connection.ts";
import { RoomError } from "../../host/room/match.ts";
import type { Room } from "../../host/room/room.ts";
import type { Rooms } from "./rooms.ts";
import { pathOf } from "./routes.ts";

const TOO_BIG = 1009;
const GOING_AWAY = 1001;
/** How long a client that has been sent away has to read why, before its socket is cut. */
const CLOSE_GRACE_MS = 1000;

/** `ws` refuses a bad frame before reading it, with a bare code. This adds the reason, and bounds the goodbye. */
class GameSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    super.close(code, reason ?? (code === undefined ? undefined : code === TOO_BIG ? OVERSIZED : "malformed frame"));
    setTimeout(() => this.terminate(), CLOSE_GRACE_MS).unref();
  }
}

/** Connects the WebSockets at `/ws` to the rooms, until the returned function is called. */
export function acceptSockets(http: Server, rooms: Rooms, clock: Clock, log: Logger): (reason: string) => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES, WebSocket: GameSocket });
  const connect = (socket: WebSocket): void => {
    const connection = accept(socketTransport(socket), {
      clock,
      admit: (connection, hello) => findRoom(rooms, hello.room).admit(connection, hello),
      turnedAway: (reason) => log.info({ reason }, "a client went without joining"),
    });
    socket.prependListener("error", (error: NodeJS.ErrnoException) => {
      connection.close(error.code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH" ? OVERSIZED : error.message);
    });
  };
  http.on("upgrade", (request, socket, head) => {
    if (pathOf(request) === "/ws") sockets.handleUpgrade(request, socket, head, connect);
    // In development, Vite listens here too.
    else if (http.listenerCount("upgrade") === 1) socket.destroy();
  });
  return (reason) => {
    sockets.close();
    for (const socket of sockets.clients) socket.close(GOING_AWAY, reason);
  };
}

function findRoom(rooms: Rooms, id: string): Room {
  const room = id === "" ? [...rooms.values()].at(0) : rooms.get(id);
  if (!room) throw new RoomError(`there is no room "${id.slice(0, 64)}"`);
  return room;
}
