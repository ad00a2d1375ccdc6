// The built client on a real server, and a Chromium to visit it with.
import { pino } from "pino";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import type {} from "../../client/play/screen.tsx";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { Point } from "../../host/simulation/queries.ts";
import { builtClient } from "../../server/hosting/client.ts";
import { startServer, type GameServer, type ServerOptions } from "../../server/hosting/server.ts";
import { launchBrowser } from "../support/browser.ts";
import { kernel } from "../support/kernel.ts";
import { horde } from "../support/room.ts";

/** Small, because every pixel is drawn in software. */
const VIEWPORT = { width: 480, height: 360 };
const PATIENCE_MS = 90_000;

export async function serve(pack: CompiledPack = horde, options: Partial<ServerOptions> = {}): Promise<GameServer> {
  const log = pino({ level: "silent" });
  const server = await startServer({
    kernel,
    packs: [pack],
    log,
    port: 0,
    host: "127.0.0.1",
    client: builtClient,
    ...options,
  });
  onTestFinished(() => server.close());
  return server;
}

/** Gives a way to open pages that close with their test. An error in a page, or in a shader, fails the test. */
export function useBrowser(flags: readonly string[] = []): (options?: BrowserContextOptions) => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser(flags)));
  afterAll(() => browser.close());
  return async (options) => {
    const context = await browser.newContext({ viewport: VIEWPORT, ...options });
    const page = await context.newPage();
    const errors: string[] = [];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (failure) => errors.push(failure.error().message));
    context.on(
      "console",
      (message) => /THREE\.\w+: .*error|GL_INVALID/i.test(message.text()) && errors.push(message.text()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    return page;
  };
}

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export async function stepFrames(page: Page, count: number): Promise<void> {
  await page.waitForFunction(() => globalThis.lockstride !== undefined);
  const wanted = await page.evaluate((count) => lockstride!.frames + count, count);
  await page.waitForFunction((wanted) => lockstride!.frames >= wanted, wanted);
}

export async function play(page: Page, server: GameServer, query: string): Promise<void> {
  await page.goto(`${server.url}?quality=low&${query}`);
  await stepFrames(page, 2);
}

export function tickOf(page: Page): Promise<number> {
  return page.evaluate(() => lockstride!.game.snapshot().tick);
}

/** Where a point of the map is in a page. */
export function onScreen(page: Page, point: Point, height = 0): Promise<Point> {
  return page.evaluate(({ x, y, height }) => lockstride!.camera.project(x, y, height), { ...point, height });
}

export async function waitForBodyAt(page: Page, player: number, point: Point): Promise<void> {
  await page.waitForFunction(
    ({ player, x, y }) => {
      const snapshot = lockstride!.game.snapshot();
      const body = snapshot.entity(snapshot.player(player)?.body ?? 0);
      return body !== undefined && Math.hypot(body.x - x, body.y - y) < 0.6;
    },
    { player, ...point },
  );
}

/** Waits until the camera has come to rest over a point. */
export async function waitForFocus(page: Page, point: Point): Promise<void> {
  await page.waitForFunction(({ x, y }) => {
    const { focus } = lockstride!.camera;
    return Math.hypot(focus.x - x, focus.z - y) < 0.05;
  }, point);
}

/** How many different colours a freshly drawn frame has. A blank one has one. */
export function colorsDrawn(page: Page): Promise<number> {
  return page.evaluate(() => {
    lockstride!.step();
    const pen = new OffscreenCanvas(64, 64).getContext("2d")!;
    pen.drawImage(lockstride!.stage.renderer.domElement, 0, 0, 64, 64);
    return new Set(new Uint32Array(pen.getImageData(0, 0, 64, 64).data.buffer)).size;
  });
}

/** Makes storage throw, as it does in a frame whose cookies are blocked. */
export async function blockStorage(page: Page): Promise<void> {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
}
