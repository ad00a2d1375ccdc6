// What the routes under /api give.
import type { IncomingMessage, ServerResponse } from "node:http";
import { gameListing, isLoopbackName } from "../../host/net/listings.ts";
import type { RoomDetails, RoomListing, ServerListing } from "../../host/net/listings.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { encodeWithScripts } from "../../host/pack/encoding.ts";
import type { Room } from "../../host/room/room.ts";
import { networkUrls } from "./addresses.ts";
import { isLoopback, type AdmissionOptions } from "./admission.ts";
import type { PlayerRooms } from "./player-rooms.ts";
import { HttpError, send, sendJson } from "./responses.ts";
import { readRoomRequest } from "./room-request.ts";
import type { Lobby, RoomsOptions } from "./rooms.ts";

const BINARY = "application/octet-stream";
const scriptedPacks = new WeakMap<CompiledPack, Uint8Array>();

export interface ApiOptions extends AdmissionOptions, Pick<RoomsOptions, "kernel"> {
  readonly host: string;
  /** The URLs of other servers, whose rooms the menu shows too. */
  readonly servers?: readonly string[];
}

/** Each method answers one route, or throws an `HttpError`. */
export class Api {
  constructor(
    private readonly lobby: Lobby,
    private readonly created: PlayerRooms,
    private readonly options: ApiOptions,
  ) {}

  server({ socket, headers }: IncomingMessage, response: ServerResponse): void {
    const { servers = [], host } = this.options;
    const isLocal = isLoopback(socket.remoteAddress ?? "") && isLoopbackName(headers.host?.replace(/:\d+$/, "") ?? "");
    const sharedUrl = isLocal ? networkUrls(host, socket.localPort ?? 0).at(0) : undefined;
    sendJson(response, 200, { servers, canCreateRooms: this.created.allowed, sharedUrl } satisfies ServerListing);
  }

  games(response: ServerResponse): void {
    const games = [...this.lobby.games.values()].map(({ pack }) => gameListing(pack));
    sendJson(forAnySite(response), 200, games);
  }

  rooms(response: ServerResponse): void {
    const open = [...this.lobby.rooms].filter(([id, room]) => !room.ended && !this.created.get(id)?.unlisted);
    const rooms = open.map(([id, room]) => this.listing(id, room));
    sendJson(forAnySite(response), 200, rooms);
  }

  room(response: ServerResponse, id: string): void {
    sendJson(response, 200, this.details(id));
  }

  async createRoom(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const address = request.socket.remoteAddress ?? "";
    const id = this.created.create(await readRoomRequest(request, this.options), address);
    sendJson(response, 201, this.details(id));
  }

  /** What a client needs to join a room. */
  joinersPack(response: ServerResponse, fingerprint: string): void {
    const room = [...this.lobby.rooms.values()].find(({ pack }) => pack.fingerprint === fingerprint);
    if (!room) throw new HttpError(404, "no room has a pack with that fingerprint");
    send(response.setHeader("Cache-Control", "public, max-age=31536000, immutable"), 200, BINARY, room.packBytes);
  }

  /** What a client needs to be the authority. */
  singlePlayersPack(response: ServerResponse, game: string): void {
    const room = this.lobby.games.get(game);
    if (!room) throw new HttpError(404, "there is no such game");
    const { pack, packBytes } = room;
    if (pack.scripts && !scriptedPacks.has(pack)) scriptedPacks.set(pack, encodeWithScripts(pack));
    send(response, 200, BINARY, scriptedPacks.get(pack) ?? packBytes);
  }

  kernel(response: ServerResponse): void {
    send(forAnySite(response), 200, "application/wasm", this.options.kernel.binary);
  }

  /** One room's failure must not get the others restarted, so the status is an error only when none is left. */
  health(response: ServerResponse): void {
    const { games } = this.lobby;
    const stopped = [...games].flatMap(([id, { ended }]) => (ended === undefined ? [] : [{ id, reason: ended }]));
    const status = stopped.length === 0 ? "ok" : stopped.length < games.size ? "degraded" : "failed";
    sendJson(response, status === "failed" ? 503 : 200, { status, stopped });
  }

  private details(id: string): RoomDetails {
    const room = this.lobby.rooms.get(id);
    if (!room || room.ended) throw new HttpError(404, "there is no such room");
    return { ...this.listing(id, room), fingerprint: room.pack.fingerprint, packBytes: room.packBytes.length };
  }

  private listing(id: string, { pack, mode, tick, playerCount }: Room): RoomListing {
    const { title, mods, maxPlayers } = gameListing(pack);
    const name = this.created.get(id)?.name ?? "";
    return { id, name, game: pack.id, title, mods, mode, tick, players: playerCount, maxPlayers };
  }
}

function forAnySite(response: ServerResponse): ServerResponse {
  return response.setHeader("Access-Control-Allow-Origin", "*");
}
