// What the routes that take tokens have in common. No cookie is ever used, so another site has nothing to ride on.
import type { IncomingMessage, ServerResponse } from "node:http";
import { z } from "zod";
import { RoomError } from "../../host/room/errors.ts";
import { originFault } from "../hosting/admission.ts";
import { HttpError, pathOf, sendJson } from "../hosting/responses.ts";
import { readBody } from "../hosting/room-request.ts";

const MAX_BODY_BYTES = 16_384;

export interface Call {
  /** From `Authorization: Bearer`, or empty. */
  readonly token: string;
  readonly address: string;
  readonly query: URLSearchParams;
  /** Reads the body. Throws an `HttpError`. */
  readonly body: <Shape extends z.ZodType>(shape: Shape) => Promise<z.infer<Shape>>;
}

/** By method and path, as in "GET /api/account". Each gives its answer, or throws an `HttpError`. */
export type Endpoints = Readonly<Record<string, (call: Call) => object | Promise<object>>>;

/** Says whether the path is one of theirs. `guard` may throw an `HttpError`. */
export async function answerWith(
  endpoints: Endpoints,
  response: ServerResponse,
  address: string,
  guard: (call: Call) => void,
): Promise<boolean> {
  const request = response.req;
  const path = pathOf(request);
  const methods = ["GET", "POST"].filter((method) => Object.hasOwn(endpoints, `${method} ${path}`));
  if (methods.length === 0) return false;
  try {
    if (originFault(request, {}) || request.headers["sec-fetch-site"] === "cross-site") {
      throw new HttpError(403, "a page of another site may not use this route");
    }
    if (!methods.includes(request.method ?? "")) {
      response.setHeader("Allow", methods.join(", "));
      throw new HttpError(405, `only these are allowed: ${methods.join(", ")}`);
    }
    const call = callOf(request, address);
    guard(call);
    sendJson(response, 200, await endpoints[`${request.method} ${path}`](call));
    return true;
  } catch (error) {
    if (error instanceof HttpError && error.status === 401) response.setHeader("WWW-Authenticate", "Bearer");
    if (error instanceof HttpError && error.status === 429) response.setHeader("Retry-After", "60");
    // A room has not let go of the person in time.
    throw error instanceof RoomError ? new HttpError(503, error.message) : error;
  }
}

function callOf(request: IncomingMessage, address: string): Call {
  return {
    token: /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "",
    address,
    query: new URLSearchParams(request.url?.split("?")[1]),
    async body(shape) {
      if (!/^application\/json\s*(;|$)/i.test(request.headers["content-type"] ?? "")) {
        throw new HttpError(415, "the request must be application/json");
      }
      const { data, error } = shape.safeParse(parsed(await readBody(request, MAX_BODY_BYTES)));
      if (!error) return data;
      const [{ path, message }] = error.issues;
      throw new HttpError(400, path.length > 0 ? `${path.join(".")}: ${message}` : message);
    },
  };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message would quote the body, which may hold a token.
    throw new HttpError(400, "the request is not JSON");
  }
}
