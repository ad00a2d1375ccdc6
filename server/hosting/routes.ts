import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { ClientFiles } from "./client.ts";
import type { Rooms } from "./rooms.ts";

export function pathOf(request: IncomingMessage): string {
  return (request.url ?? "/").split("?")[0];
}

/** Answers the API's routes, and leaves every other path to the client's files. */
export function routes(rooms: Rooms, client: ClientFiles): RequestListener {
  const api = apiRoutes(rooms);
  return (request, response) => {
    response.setHeader("X-Content-Type-Options", "nosniff");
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

function apiRoutes(rooms: Rooms): Map<string, (response: ServerResponse) => void> {
  const games = [...rooms.values()].map(({ pack }) => {
    const { id, title, description, capacities, bots } = pack;
    return { id, title, description, maxPlayers: capacities.players, hasBots: bots.length > 0 };
  });
  const api = new Map<string, (response: ServerResponse) => void>([
    ["/healthz", (response) => sendHealth(response, rooms)],
    ["/api/rooms", (response) => sendJson(response, 200, listRooms(rooms))],
    ["/api/games", (response) => sendJson(response, 200, games)],
    ["/ws", (response) => sendJson(response.setHeader("Upgrade", "websocket"), 426, { error: "this is a WebSocket" })],
  ]);
  for (const { pack, packBytes } of rooms.values()) {
    const path = `/api/games/${encodeURIComponent(pack.id)}/pack`;
    api.set(path, (response) => send(response, 200, "application/octet-stream", packBytes));
  }
  return api;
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

function sendJson(response: ServerResponse, status: number, value: unknown): void {
  send(response, status, "application/json; charset=utf-8", Buffer.from(JSON.stringify(value)));
}

function send(response: ServerResponse, status: number, type: string, body: Uint8Array): void {
  response.writeHead(status, { "Content-Type": type, "Content-Length": body.length, "Cache-Control": "no-store" });
  response.end(body);
}
