import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Logger } from "pino";
import type { Api } from "./api.ts";
import type { ClientFiles } from "./client.ts";
import { HttpError, pathOf, sendJson } from "./responses.ts";

const NOTHING = "there is nothing at this path";

export interface RouteOptions {
  readonly log: Logger;
  /** Is asked first, whatever the method, and says whether it has taken the request. */
  readonly intercept?: (request: IncomingMessage, response: ServerResponse) => boolean | Promise<boolean>;
}

/** Answers the API's routes, and leaves every other path to the client's files. */
export function routes(api: Api, client: ClientFiles, { intercept, log }: RouteOptions): RequestListener {
  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    if (await intercept?.(request, response)) return;
    const { method } = request;
    const path = pathOf(request);
    if (method === "POST" && path === "/api/rooms") return api.createRoom(request, response);
    if (method !== "GET" && method !== "HEAD") {
      const allowed = path === "/api/rooms" ? "GET, HEAD, POST" : "GET, HEAD";
      return sendJson(response.setHeader("Allow", allowed), 405, { error: `only these are allowed: ${allowed}` });
    }
    if (path.startsWith("/api/")) return answerApi(api, request, response);
    if (path === "/healthz") return api.health(response);
    if (path === "/ws")
      return sendJson(response.setHeader("Upgrade", "websocket"), 426, { error: "this is a WebSocket" });
    client.handle(request, response, () => sendJson(response, 404, { error: NOTHING }));
  };
  return (request, response) => {
    response.setHeader("X-Content-Type-Options", "nosniff");
    answer(request, response).catch((error: unknown) => refuse(response, error, log));
  };
}

function answerApi(api: Api, request: IncomingMessage, response: ServerResponse): void | Promise<void> {
  const [collection, id, ...rest] = pathOf(request).split("/").slice(2);
  switch ([collection, ...(id === undefined ? [] : ["*"]), ...rest].join("/")) {
    case "server":
      return api.server(request, response);
    case "kernel":
      return api.kernel(response);
    case "games":
      return api.games(response);
    case "games/*/pack":
      return api.singlePlayersPack(response, decoded(id));
    case "rooms":
      return api.rooms(response);
    case "rooms/*":
      return api.room(request, response, decoded(id));
    case "packs/*":
      return api.joinersPack(response, id);
    default:
      throw new HttpError(404, NOTHING);
  }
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
