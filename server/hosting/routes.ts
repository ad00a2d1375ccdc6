import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { ClientFiles } from "./client.ts";
import { pathOf, send, sendJson } from "./responses.ts";
import type { Lobby, Rooms } from "./rooms.ts";

export interface RouteOptions {
  /** Is asked first, whatever the method, and says whether it has taken the request. */
  readonly intercept?: (request: IncomingMessage, response: ServerResponse) => boolean;
}

type Route = (response: ServerResponse) => void;

/** Answers the API's routes, and leaves every other path to the client's files. */
export function routes(lobby: Lobby, client: ClientFiles, options: RouteOptions): RequestListener {
  const api = apiRoutes(lobby);
  return (request, response) => {
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (options.intercept?.(request, response)) return;
    if (request.method !== "GET" && request.method !== "HEAD") {
      return sendJson(response.setHeader("Allow", "GET, HEAD"), 405, { error: "only GET and HEAD are allowed" });
    }
    const path = pathOf(request);
    const notFound = (): void => sendJson(response, 404, { error: "there is nothing at this path" });
    const route = api.get(path) ?? (path.startsWith("/api/") ? notFound : undefined);
    if (route) route(response);
    else client.handle(request, response, notFound);
  };
}

function apiRoutes({ rooms, games }: Lobby): Map<string, Route> {
  const api = new Map<string, Route>([
    ["/healthz", (response) => sendHealth(response, rooms)],
    ["/api/rooms", (response) => sendJson(response, 200, listRooms(rooms))],
    ["/api/games", (response) => sendJson(response, 200, listGames(games))],
    ["/ws", (response) => sendJson(response.setHeader("Upgrade", "websocket"), 426, { error: "this is a WebSocket" })],
  ]);
  for (const [id, room] of games) {
    const path = `/api/games/${encodeURIComponent(id)}/pack`;
    api.set(path, (response) => send(response, 200, "application/octet-stream", room.packBytes));
  }
  return api;
}

function listGames(games: Rooms): object[] {
  return [...games.values()].map(({ pack: { id, title, description, capacities, bots } }) => {
    return { id, title, description, maxPlayers: capacities.players, hasBots: bots.length > 0 };
  });
}

function listRooms(rooms: Rooms): object[] {
  return [...rooms]
    .filter(([, room]) => room.ended === undefined)
    .map(([id, { pack, mode, tick, playerCount }]) => ({ id, game: pack.id, mode, tick, players: playerCount }));
}

/** One room's failure must not get the others restarted, so the status is an error only when none is left. */
function sendHealth(response: ServerResponse, rooms: Rooms): void {
  const stopped = [...rooms].flatMap(([id, { ended }]) => (ended === undefined ? [] : [{ id, reason: ended }]));
  const status = stopped.length === 0 ? "ok" : stopped.length < rooms.size ? "degraded" : "failed";
  sendJson(response, status === "failed" ? 503 : 200, { status, stopped });
}
