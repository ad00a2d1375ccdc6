import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import { systemClock } from "../../host/net/clock.ts";
import { UserError } from "../cli/errors.ts";
import type { ClientSource } from "./client.ts";
import { recordRooms } from "./recordings.ts";
import { openRooms, type Rooms, type RoomsOptions } from "./rooms.ts";
import { routes } from "./routes.ts";
import { acceptSockets, type SocketOptions } from "./sockets.ts";

export interface ServerOptions extends RoomsOptions, SocketOptions {
  readonly port: number;
  readonly host: string;
  readonly client: ClientSource;
}

export interface GameServer {
  /** It ends in a slash. */
  readonly url: string;
  readonly rooms: Rooms;
  /** Tells the players why they are leaving, and frees the port. */
  close(): Promise<void>;
}

const SHUTTING_DOWN = "the server is shutting down";

export async function startServer(options: ServerOptions): Promise<GameServer> {
  const clock = systemClock(globalThis);
  const rooms = openRooms(options, clock);
  const http = createServer();
  const client = await options.client(http);
  http.on("request", routes(rooms, client));
  const closeSockets = acceptSockets(http, rooms, clock, options);
  let closeRecordings: (() => void) | undefined;
  const close = async (): Promise<void> => {
    const closed = new Promise((resolve) => http.close(resolve));
    for (const room of rooms.values()) room.close(SHUTTING_DOWN);
    closeRecordings?.();
    closeSockets(SHUTTING_DOWN);
    http.closeAllConnections();
    await Promise.all([client.close?.(), closed]);
  };
  try {
    const url = await listen(http, options);
    http.on("error", (error) => options.log.error({ err: error }, "a connection could not be accepted"));
    // Only now, so that a server which cannot start leaves no files.
    if (options.recordings !== undefined) closeRecordings = recordRooms(rooms, options.recordings, options.log);
    for (const room of rooms.values()) room.start();
    return { url, rooms, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function listen(http: Server, { host, port }: ServerOptions): Promise<string> {
  // To Node, no host means every address.
  if (host === "") throw new UserError("--host needs an address");
  try {
    await once(http.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") throw new UserError(`port ${port} is already in use; choose another with --port`);
    throw new UserError(`cannot listen on port ${port} of ${host}: ${message}`);
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(http.address() as AddressInfo).port}/`;
}
