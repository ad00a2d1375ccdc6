import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import type { Frame, Page } from "playwright-core";
import { expect, test } from "vitest";
import { sealPack } from "../../host/pack/encoding.ts";
import { decodeSave } from "../../host/save/save-file.ts";
import { siteFiles } from "../../server/export/site.ts";
import { loadPack } from "../../server/packs/load.ts";
import { serveHttp } from "../support/http.ts";
import { blockStorage, useBrowser } from "./site.ts";

const newPage = useBrowser();
const MARKUP = `</title>"'><img src=x onerror="throw 1">$&`;
const meadow = await loadPack("test/support/packs/meadow");
const marked = sealPack({ ...meadow, title: `${MARKUP}T`, description: `${MARKUP}D`, mods: [`${MARKUP}M`] });
const FRAME = 'width="440" height="320" sandbox="allow-scripts allow-same-origin allow-downloads"';
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Two games in subfolders of a file server that knows three types, and another origin that frames them. */
async function host(
  page: Page,
): Promise<{ open: (game: string, portalName?: string) => Promise<Frame>; missed: string[] }> {
  const sites = { one: await siteFiles(marked), two: await siteFiles(sealPack({ ...meadow, id: "moor" })) };
  const missed: string[] = [];
  const files = await serveHttp(({ url = "" }, response) => {
    const [, game, path] = /^\/games\/(one|two)\/([^?]*)/.exec(url) ?? [];
    const bytes = sites[game as keyof typeof sites]?.get(path);
    if (!bytes) missed.push(url);
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(path ?? "")] ?? "text/plain" }).end(bytes);
  });
  const portal = await serveHttp(({ url }, response) => {
    const frame = `<iframe ${FRAME} src="${files}games${url}/index.html?quality=low"></iframe>`;
    response.writeHead(200, { "Content-Type": "text/html" }).end(frame);
  });
  const open = async (game: string, portalName = "127.0.0.1"): Promise<Frame> => {
    await page.goto(portal.replace("127.0.0.1", portalName) + game);
    return page.mainFrame().childFrames()[0];
  };
  return { open, missed };
}

const press = (frame: Frame, name: string | RegExp) => frame.getByRole("button", { name, exact: true }).click();
const hasWalked = (frame: Frame) =>
  frame.waitForFunction(() => (globalThis.lockstride?.game.snapshot().entities("walker")[0]?.x ?? 0) > 5);

async function walkAndOpenSaves(frame: Frame): Promise<void> {
  await press(frame, "Play");
  await frame.waitForFunction(() => globalThis.lockstride?.game.snapshot().entities("walker")[0]);
  await frame.evaluate(() => void lockstride!.game.submit({ kind: "move", x: 6.5, y: 4.5 }));
  await hasWalked(frame);
  await frame.page().keyboard.press("Escape");
  await frame.getByText("Save and load").click();
}

test("an exported game plays, saves and loads in a frame, and saves to a file when storage is blocked", async () => {
  const page = await newPage();
  const { open, missed } = await host(page);
  let frame = await open("one");
  await frame.getByRole("heading", { name: marked.title }).waitFor();
  for (const end of "DM") await frame.getByText(MARKUP + end).waitFor();
  expect([await frame.title(), await frame.locator("img").count()]).toEqual([marked.title, 0]);
  expect(await frame.locator("#app").textContent()).not.toMatch(/room|network|server/i);
  await walkAndOpenSaves(frame);
  await frame.getByLabel("Name of the save").press("Enter");
  await frame.getByText("Saved as").waitFor();

  frame = await open("one");
  await press(frame, /^Continue/);
  await hasWalked(frame);

  frame = await open("two");
  const databases = async () => (await indexedDB.databases()).map(({ name }) => name).sort();
  await expect
    .poll(() => frame.evaluate(databases), { timeout: 60_000 })
    .toEqual(["lockstride.meadow", "lockstride.moor"]);

  // A private window denies storage to a frame of another site. The script does so where that is not the default.
  await blockStorage(page);
  frame = await open("two", "localhost");
  await frame.getByText("Saves and recordings cannot be kept: the browser's storage is blocked.").waitFor();
  await walkAndOpenSaves(frame);
  await frame.getByText("Export the game to a file instead").waitFor();
  const [file] = await Promise.all([page.waitForEvent("download"), press(frame, "Export game")]);
  expect(decodeSave(new Uint8Array(await readFile(await file.path()))).game).toBe("moor");
  expect(missed).toEqual([]);
});
