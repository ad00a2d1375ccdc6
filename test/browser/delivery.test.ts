import type { ServerResponse } from "node:http";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { encodePack, sealPack } from "../../host/pack/encoding.ts";
import { loadPack } from "../../server/packs/load.ts";
import { serveHttp } from "../support/http.ts";
import { blockStorage, serve, stepFrames, useBrowser } from "./site.ts";

// A name that is not loopback's makes a page insecure, as it is for a friend on a local network.
const newPage = useBrowser(["--host-resolver-rules=MAP lan.test 127.0.0.1", "--no-proxy-server"]);
const onLan = (url: string): string => url.replace("127.0.0.1", "lan.test");
const MEADOW = "test/support/packs/meadow";
const [meadow, modded] = [await loadPack(MEADOW), await loadPack(MEADOW, { mods: [`${MEADOW}-wolves`] })];
const MARKUP = '<img src=x onerror="throw 1">';

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last().click();

/** How long the cached pack is, after cutting it short if asked to. */
function cachedBytes(page: Page, damage = false): Promise<number | undefined> {
  const inspect = async ([key, damage]: readonly [string, boolean]): Promise<number | undefined> => {
    const done = <Result>(request: IDBRequest<Result>): Promise<Result> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await done(indexedDB.open("lockstride-packs")))
      .transaction("packs", "readwrite")
      .objectStore("packs");
    if (damage) store.put(new Uint8Array(9), key);
    return ((await done(store.get(key))) as Uint8Array | undefined)?.length;
  };
  return page.evaluate(inspect, [modded.fingerprint, damage] as const);
}

test("over plain HTTP a mod is downloaded once, with progress, and its monster hunts the player", async () => {
  const bytes = encodePack(modded);
  let held: ServerResponse | undefined;
  const server = await serve(modded, {
    intercept({ url }, response) {
      if (held || !url?.startsWith("/api/packs/")) return false;
      (held = response).writeHead(200, { "Content-Type": "application/octet-stream" }).write(bytes.subarray(0, 100));
      return true;
    },
  });
  const page = await newPage();
  let [downloads, packsBySocket] = [0, 0];
  page.on("request", (request) => void (downloads += Number(request.url().includes("/pack"))));
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => void (packsBySocket += Number(payload.includes("LSPK")))),
  );
  const link = `${onLan(server.url)}?quality=low&room=meadow`;
  await page.goto(link);
  expect(await page.evaluate(() => [isSecureContext, "subtle" in crypto])).toEqual([false, false]);
  await page.locator(`progress[value="100"][max="${bytes.length}"]`).waitFor();
  held!.end(bytes.subarray(100));

  await page.waitForFunction(() => globalThis.lockstride?.game.snapshot().entities("walker")[0]?.health === 93);
  const wolf = await page.evaluate(() => lockstride!.game.snapshot().entity("alpha")!);
  expect(wolf).toMatchObject({ type: "wolf", health: 31 });
  expect(wolf.x).toBeLessThan(6);
  await expect.poll(() => cachedBytes(page), { timeout: 60_000 }).toBe(bytes.length);

  await page.goto(link);
  await stepFrames(page, 1);
  expect([downloads, packsBySocket]).toEqual([1, 0]);

  await cachedBytes(page, true);
  await page.goto(link);
  await expect.poll(() => cachedBytes(page), { timeout: 60_000 }).toBe(bytes.length);
  expect([downloads, packsBySocket]).toEqual([2, 0]);
});

test("the menu shows other servers as text, creates a room, and checks a download with storage blocked", async () => {
  const marked = sealPack({ ...meadow, title: `${MARKUP}T`, description: `${MARKUP}D`, mods: [`${MARKUP}M`] });
  const other = await serve(modded);
  const [silent, broken] = [await serveHttp(() => undefined), await serveHttp(({ socket }) => socket.destroy())];
  let wrongDownloads = 3;
  const server = await serve(marked, {
    servers: [silent, broken, other.url],
    intercept: ({ url }, response) =>
      !!url?.startsWith("/api/packs/") && wrongDownloads-- > 0 && !!response.end(encodePack(meadow)),
  });
  const page = await newPage();
  await blockStorage(page);
  await page.goto(`${onLan(server.url)}?quality=low#secret`);
  const section = (url: string) => page.getByRole("region", { name: new URL(url).host });
  await section(broken).getByText("Unavailable: it cannot be reached.").waitFor();
  await section(other.url)
    .getByText(/Meadow.*0 of 8 playinglockstep\d+ mswolves/)
    .waitFor();
  for (const end of "TDM")
    await page
      .getByText(MARKUP + end)
      .first()
      .waitFor();

  await press(page, "Create a room");
  const field = page.getByRole("textbox", { name: "Room" });
  await field.fill(`${MARKUP}R`);
  await press(page, "Create");
  await press(page, "Copy link");
  await page.getByText("Copied.").waitFor();
  await press(page, "Close");
  await press(page, "Create a room");
  await field.press("ControlOrMeta+v");
  const id = [...server.rooms.keys()][1];
  const link = `${onLan(server.url)}?room=${id}`;
  expect(await field.inputValue()).toBe(link);
  await press(page, "Cancel");
  const row = page.getByRole("group", { name: `Room ${MARKUP}R` });
  await row.getByRole("button", { name: "Invite" }).click();
  expect(await row.getByLabel("Invitation link").inputValue()).toBe(link);
  expect(await page.locator("img").count()).toBe(0);

  await row.getByRole("button", { name: "Join room" }).click();
  await page.getByRole("alert").getByText("does not match its fingerprint").waitFor();
  await page.reload();
  await stepFrames(page, 1);
  expect(server.rooms.get(id)?.playerCount).toBe(1);

  await page.goto(onLan(server.url));
  await section(other.url).getByRole("button", { name: "Join room" }).click();
  await page.waitForURL(`${other.url}?room=meadow`, { waitUntil: "commit" });
});
