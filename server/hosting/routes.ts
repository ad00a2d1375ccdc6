import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Logger } from "pino";
import type { Api } from "./api.ts";
import type { ClientFiles } from "./client.ts";
import { HttpError, pathOf, sendJson } from "./responses.ts";

const NOTHING = "there is nothing at this path";

interface Exchange {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  /** What the path has in place of the `*`. */
  readonly id: string;
}

/** By method and path. HEAD is answered as GET is. */
export const ROUTES: Readonly<Record<string, (api: Api, exchange: Exchange) => void | Promise<void>>> = {
  "GET /api/server": (api, { request, response }) => api.server(request, response),
  "GET /api/kernel": (api, { response }) => api.kernel(response),
  "GET /api/games": (api, { response }) => api.games(response),
  "GET /api/games/*/pack": (api, { response, id }) => api.singlePlayersPack(response, decoded(id)),
  "GET /api/rooms": (api, { response }) => api.rooms(response),
  "POST /api/rooms": (api, { request, response }) => api.createRoom(request, response),
  "GET /api/rooms/*": (api, { request, response, id }) => api.room(request, response, decoded(id)),
  "GET /api/packs/*": (api, { response, id }) => api.joinersPack(response, id),
  "GET /healthz": (api, { response }) => api.health(response),
  "GET /ws": (_, { response }) =>
    sendJson(response.setHeader("Upgrade", "websocket"), 426, { error: "this is a WebSocket" }),
};

export interface RouteOptions {
  readonly log: Logger;
  /** Is asked first, whatever the method, and says whether it has taken the request. */
  readonly intercept?: (request: IncomingMessage, response: ServerResponse) => boolean | Promise<boolean>;
}

/** Answers the API's routes, and leaves every other path to the client's files. */
export function routes(api: Api, client: ClientFiles, { intercept, log }: RouteOptions): RequestListener {
  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    if (await intercept?.(request, response)) return;
    const method = request.method === "HEAD" ? "GET" : request.method;
    const path = pathOf(request);
    const [, collection, id = "", rest] = /^(\/api\/[^/]*)\/([^/]*)(.*)$/.exec(path) ?? [];
    const pattern = collection === undefined ? path : `${collection}/*${rest}`;
    const route = `${method} ${pattern}`;
    if (route in ROUTES) return ROUTES[route](api, { request, response, id });
    if (method !== "GET") {
      const allowed = `POST ${pattern}` in ROUTES ? "GET, HEAD, POST" : "GET, HEAD";
      return sendJson(response.setHeader("Allow", allowed), 405, { error: `only these are allowed: ${allowed}` });
    }
    if (path.startsWith("/api/")) throw new HttpError(404, NOTHING);
    client.handle(request, response, () => sendJson(response, 404, { error: NOTHING }));
  };
  return (request, response) => {
    response.setHeader("X-Content-Type-Options", "nosniff");
    answer(request, response).catch((error: unknown) => refuse(response, error, log));
  };
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new HttpError(404, NOTHING);
  }
}

function refuse(response: ServerResponse, error: unknown, log: Logger): void {
  if (!(error instanceof HttpError)) log.error({ err: error }, "a request failed");
  if (response.headersSent) return void response.destroy();
  // The rest of a refused body is not worth reading.
  if (!response.req.complete) response.setHeader("Connection", "close");
  const { status, message } = error instanceof HttpError ? error : { status: 500, message: "the server has a fault" };
  sendJson(response, status, { error: message });
}
