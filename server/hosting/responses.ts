import type { IncomingMessage, ServerResponse } from "node:http";

/** A refusal, whose message goes to the client. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function pathOf(request: IncomingMessage): string {
  return (request.url ?? "/").split("?")[0];
}

export function sendJson(response: ServerResponse, status: number, value: unknown): void {
  send(response, status, "application/json; charset=utf-8", Buffer.from(JSON.stringify(value)));
}

/** Nothing is cached, unless the response already says otherwise. */
export function send(response: ServerResponse, status: number, type: string, body: Uint8Array): void {
  if (!response.hasHeader("Cache-Control")) response.setHeader("Cache-Control", "no-store");
  response.writeHead(status, { "Content-Type": type, "Content-Length": body.length });
  response.end(body);
}
