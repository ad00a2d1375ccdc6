import type { IncomingMessage, Server, ServerResponse } from "node:http";
import sirv from "sirv";
import { builtPath } from "../installation.ts";

/** Serves the client's files, and calls `next` for a path that is not one of them. */
export interface ClientFiles {
  readonly handle: (request: IncomingMessage, response: ServerResponse, next: () => void) => void;
  readonly close?: () => Promise<void>;
}

export type ClientSource = (http: Server) => ClientFiles | Promise<ClientFiles>;

export function builtClient(): ClientFiles {
  // In its `dev` mode sirv looks at the disk for each request, so a new build cannot leave it with missing files.
  return { handle: sirv(builtPath("dist/client"), { dev: true, etag: true }) };
}
