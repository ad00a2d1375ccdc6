// Counts what a new Chromium is sent when it opens a game: every byte on the wire, with headers and the socket's.
import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer, type AddressInfo, type Server, type Socket } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import type {} from "../../client/play/screen.tsx";

export const FIRST_LOAD_BUDGET = 500 * 1024;
/** Browsers offer brotli only over HTTPS and to their own machine. */
export const OFFERS = { brotli: "gzip, deflate, br", gzip: "gzip, deflate" };

const PATIENCE_MS = 90_000;
const TYPES: Readonly<Record<string, string>> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export interface Visit {
  /** With the query that starts the game. */
  readonly url: string;
  readonly offer: keyof typeof OFFERS;
  /** How much of the game is played, once it is drawn. */
  readonly ticks: number;
}

export interface Load {
  readonly bytes: number;
  /** By the path that was asked for. A path that is asked for twice counts twice. */
  readonly paths: ReadonlyMap<string, number>;
}

/** With an empty cache, it waits for the player's body to be drawn, clicks, which starts the sound, and plays on. */
export async function measureLoad(browser: Browser, { url, offer, ticks }: Visit): Promise<Load> {
  const target = new URL(url);
  const paths = new Map<string, number>();
  const tap = createServer((socket) => relay(socket, Number(target.port), OFFERS[offer], paths));
  const tapped = Object.assign(new URL(url), { port: await listen(tap) });
  const context = await browser.newContext({ viewport: { width: 320, height: 240 } });
  try {
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    await page.goto(tapped.href);
    await page.waitForFunction(() => globalThis.lockstride?.viewer.body && lockstride!.frames > 1);
    await page.mouse.click(160, 100);
    const until = await page.evaluate((ticks) => lockstride!.game.snapshot().tick + ticks, ticks);
    await page.waitForFunction((until) => lockstride!.game.snapshot().tick >= until, until);
    return { bytes: [...paths.values()].reduce((sum, bytes) => sum + bytes, 0), paths: new Map(paths) };
  } finally {
    await context.close();
    tap.close();
  }
}

/** A plain static host: it gzips at the usual level as it sends, and answers a request for what has not changed. */
export async function hostFolder(folder: string): Promise<{ readonly url: string; readonly close: () => void }> {
  const server = createHttpServer(({ url = "/", headers }, response) => {
    const file = join(folder, new URL(url, "http://host").pathname.replace(/\/$/, "/index.html"));
    Promise.all([readFile(file), stat(file)]).then(
      ([bytes, { mtime }]) => {
        if (headers["if-modified-since"] === mtime.toUTCString()) return response.writeHead(304).end();
        response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
        response.setHeader("Last-Modified", mtime.toUTCString()).setHeader("Content-Encoding", "gzip");
        return response.end(gzipSync(bytes));
      },
      () => response.writeHead(404).end(),
    );
  });
  return { url: `http://127.0.0.1:${await listen(server)}/`, close: () => void server.close() };
}

/** A browser sends a request on a connection only when the last has been answered, so each byte has one path. */
function relay(browser: Socket, port: number, offer: string, paths: Map<string, number>): void {
  const server = connect(port, "127.0.0.1");
  let path = "";
  browser.on("data", (chunk) => {
    const text = chunk.toString("latin1");
    const asked = /^[A-Z]+ (\/[^ ?]*)\S* HTTP\/1\.1\r\n/.exec(text)?.[1];
    path = asked ?? path;
    server.write(asked ? text.replace(/^Accept-Encoding: .*/im, `Accept-Encoding: ${offer}`) : text, "latin1");
  });
  server.on("data", ({ length }) => paths.set(path, (paths.get(path) ?? 0) + length)).pipe(browser);
  server.on("error", () => browser.destroy());
  browser.on("error", () => server.destroy()).on("close", () => server.destroy());
}

async function listen(server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return String((server.address() as AddressInfo).port);
}
