// What the routes under /api give.
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Kernel } from "../../host/kernel/kernel.ts";
import { gameListing, isLoopbackName } from "../../host/net/listings.ts";
import type { RoomDetails, RoomListing, ServerListing } from "../../host/net/listings.ts";
import { RoomError } from "../../host/room/errors.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { networkUrls } from "./addresses.ts";
import { addressOf, isLoopback, type AdmissionOptions } from "./admission.ts";
import type { Directory } from "./directory.ts";
import { OpenRoom } from "./open-room.ts";
import { authoritysBytes, joinersBytes } from "./pack-bytes.ts";
import type { PlayerRooms } from "./player-rooms.ts";
import { HttpError, send, sendJson } from "./responses.ts";
import { readRoomRequest } from "./room-request.ts";
import type { Lobby } from "./rooms.ts";

const BINARY = "application/octet-stream";
const TEMPORARY_REDIRECT = 307;

export interface ApiOptions extends AdmissionOptions {
  readonly kernel: Kernel;
  readonly host: string;
  /** The URLs of other servers, whose rooms the menu shows too. */
  readonly servers?: readonly string[];
}

export interface ApiSources {
  readonly lobby: Lobby;
  readonly created: PlayerRooms;
  readonly directory: Directory;
  readonly cluster?: Cluster;
}

/** Each method answers one route, or throws an `HttpError`. */
export class Api {
  constructor(
    private readonly sources: ApiSources,
    private readonly options: ApiOptions,
  ) {}

  server(request: IncomingMessage, response: ServerResponse): void {
    const [{ socket, headers }, { servers = [], host }] = [request, this.options];
    const isLocal =
      isLoopback(addressOf(request, this.options)) && isLoopbackName(headers.host?.replace(/:\d+$/, "") ?? "");
    const sharedUrl = isLocal ? networkUrls(host, socket.localPort ?? 0).at(0) : undefined;
    const canCreateRooms = this.sources.created.allowed;
    sendJson(response, 200, { servers, canCreateRooms, sharedUrl } satisfies ServerListing);
  }

  games(response: ServerResponse): void {
    const { lobby } = this.sources;
    const games = [...lobby.games.values()].map((pack) => ({ ...gameListing(pack), modes: lobby.modesOf(pack.id) }));
    sendJson(forAnySite(response), 200, games);
  }

  rooms(response: ServerResponse): void {
    const listed = this.sources.directory.all().filter(({ unlisted }) => !unlisted);
    sendJson(
      forAnySite(response),
      200,
      listed.map(({ details }) => listingOf(details)),
    );
  }

  async room(request: IncomingMessage, response: ServerResponse, id: string): Promise<void> {
    sendJson(response, 200, await this.details(id, addressOf(request, this.options)));
  }

  async createRoom(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const address = addressOf(request, this.options);
    const id = await this.sources.created.create(await readRoomRequest(request, this.options), address);
    sendJson(response, 201, await this.details(id, address));
  }

  /** What a client needs to join a room. A pack that only another process has is fetched from there. */
  joinersPack(response: ServerResponse, fingerprint: string): void {
    const { lobby, directory } = this.sources;
    const room = [...lobby.rooms.values()].find(({ pack }) => pack.fingerprint === fingerprint);
    const game = [...lobby.games.values()].find((pack) => pack.fingerprint === fingerprint);
    const bytes = room?.running.packBytes ?? (game && joinersBytes(game));
    forAnySite(response);
    if (bytes)
      return send(response.setHeader("Cache-Control", "public, max-age=31536000, immutable"), 200, BINARY, bytes);
    const url = directory.all().find(({ details }) => details.fingerprint === fingerprint)?.url;
    if (url === undefined) throw new HttpError(404, "no room has a pack with that fingerprint");
    send(
      response.setHeader("Location", `${url}api/packs/${fingerprint}`),
      TEMPORARY_REDIRECT,
      BINARY,
      new Uint8Array(),
    );
  }

  /** What a client needs to be the authority. */
  singlePlayersPack(response: ServerResponse, game: string): void {
    const pack = this.sources.lobby.games.get(game);
    if (!pack) throw new HttpError(404, "there is no such game");
    send(response, 200, BINARY, authoritysBytes(pack));
  }

  kernel(response: ServerResponse): void {
    send(forAnySite(response), 200, "application/wasm", this.options.kernel.binary);
  }

  /**
   * A restart would stop the rooms that run and lose what is not yet stored, so it is an error only when none is left.
   */
  health(response: ServerResponse): void {
    const { lobby, cluster } = this.sources;
    const failures = [...lobby.games.keys()].map((id) => ({ id, reason: lobby.failure(id) }));
    const [stopped, storage] = [failures.filter(({ reason }) => reason !== undefined), cluster?.health()];
    const isWell = stopped.length === 0 && storage?.ok !== false;
    const status = isWell ? "ok" : stopped.length < lobby.games.size ? "degraded" : "failed";
    sendJson(response, status === "failed" ? 503 : 200, { status, stopped, storage });
  }

  private async details(id: string, asker: string): Promise<RoomDetails> {
    const place = await this.sources.directory.locate(id, asker).catch((error: unknown) => {
      throw error instanceof RoomError ? new HttpError(404, error.message) : error;
    });
    if (!place || (place instanceof OpenRoom && place.ended)) throw new HttpError(404, "there is no such room");
    return place instanceof OpenRoom ? place.details() : place.details;
  }
}

export function listingOf({ id, name, game, title, mods, mode, tick, players, maxPlayers }: RoomDetails): RoomListing {
  return { id, name, game, title, mods, mode, tick, players, maxPlayers };
}

function forAnySite(response: ServerResponse): ServerResponse {
  return response.setHeader("Access-Control-Allow-Origin", "*");
}
