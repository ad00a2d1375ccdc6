import { readFile } from "node:fs/promises";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { builtPath } from "../installation.ts";
import { GzippedAssets } from "./gzipped.ts";
import { withMeta, type PageMeta } from "./page.ts";
import { pathOf, send } from "./responses.ts";

/** Serves the client's files, and calls `next` for a path that is not one of them. */
export interface ClientFiles {
  readonly handle: (request: IncomingMessage, response: ServerResponse, next: () => void) => void;
  readonly close?: () => Promise<void>;
}

export type ClientSource = (http: Server, meta: PageMeta) => ClientFiles | Promise<ClientFiles>;

export function builtClient(_?: Server, meta: PageMeta = {}): ClientFiles {
  const folder = builtPath("dist/client");
  const files = filesIn(folder);
  const handle: ClientFiles["handle"] = (request, response, next) => {
    if (!["/", "/index.html"].includes(pathOf(request))) return files(request, response, next);
    readFile(join(folder, "index.html"), "utf8").then(
      (html) => send(response, 200, "text/html; charset=utf-8", Buffer.from(withMeta(html, meta))),
      next,
    );
  };
  return { handle };
}

export function filesIn(folder: string): ClientFiles["handle"] {
  // In its `dev` mode sirv looks at the disk for each request, so a new build cannot leave it with missing files.
  const files = sirv(folder, { dev: true, etag: true, brotli: true, gzip: true, setHeaders: keepAssets });
  const gzipped = new GzippedAssets(folder);
  return (request, response, next) => {
    const path = pathOf(request);
    const asset = request.headers["accept-encoding"]?.includes("gzip") && gzipped.at(path);
    if (!asset) return files(request, response, next);
    asset.bytes.then((bytes) => {
      keepAssets(response.setHeader("Content-Encoding", "gzip").setHeader("Vary", "Accept-Encoding"), path);
      send(response, 200, asset.type, bytes);
    }, next);
  };
}

/** An asset's name has the hash of its content. */
function keepAssets(response: ServerResponse, path: string): void {
  if (path.startsWith("/assets/")) response.setHeader("Cache-Control", "public, max-age=31536000, immutable");
}
