import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import { systemClock } from "../../host/net/clock.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { ConnectionOptions } from "../../host/room/connection.ts";
import type { Adoptions } from "../../host/save/carry.ts";
import { UserError } from "../cli/errors.ts";
import { Api, type ApiOptions } from "./api.ts";
import type { ClientSource } from "./client.ts";
import type { PageMeta } from "./page.ts";
import { PlayerRooms, type PlayerRoomOptions } from "./player-rooms.ts";
import { Lobby, type Rooms, type RoomsOptions } from "./rooms.ts";
import { routes, type RouteOptions } from "./routes.ts";
import { acceptSockets, type SocketOptions } from "./sockets.ts";

export interface ServerOptions extends RoomsOptions, PlayerRoomOptions, ApiOptions, RouteOptions, SocketOptions {
  readonly port: number;
  readonly client: ClientSource;
  readonly meta?: PageMeta;
}

export interface GameServer {
  /** It ends in a slash. */
  readonly url: string;
  /** It follows the rooms as they open and close. */
  readonly rooms: Rooms;
  /** Reloads every room of the game with this pack's id. If its first room cannot, this throws and changes nothing. */
  replacePack(pack: CompiledPack, adoptions?: Adoptions): { readonly lost: readonly string[] };
  /** Tells the players why they are leaving, and frees the port. */
  close(): Promise<void>;
}

const SHUTTING_DOWN = "the server is shutting down";

export async function startServer(options: ServerOptions): Promise<GameServer> {
  const clock = systemClock(globalThis);
  const lobby = new Lobby(options, clock);
  const created = new PlayerRooms(lobby, clock, options);
  const http = createServer();
  const client = await options.client(http, options.meta ?? {});
  http.on("request", routes(new Api(lobby, created, options), client, options));
  const admit: ConnectionOptions["admit"] = (connection, hello) =>
    created.attend(hello.room, lobby.find(hello.room).admit(connection, hello));
  const closeSockets = acceptSockets(http, admit, clock, options);
  const close = async (): Promise<void> => {
    const closed = new Promise((resolve) => http.close(resolve));
    created.stop();
    lobby.stop(SHUTTING_DOWN);
    closeSockets(SHUTTING_DOWN);
    http.closeAllConnections();
    await Promise.all([client.close?.(), closed]);
  };
  try {
    const url = await listen(http, options);
    http.on("error", (error) => options.log.error({ err: error }, "a connection could not be accepted"));
    // Only now, so that a server which cannot start leaves no files.
    lobby.start();
    return { url, rooms: lobby.rooms, replacePack: (pack, adoptions) => lobby.replacePack(pack, adoptions), close };
  } catch (error) {
    await close();
    throw error;
  }
}

export async function listen(http: Server, { host, port }: Pick<ServerOptions, "host" | "port">): Promise<string> {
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
