import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { sealPack } from "../../host/pack/encoding.ts";
import type { Point } from "../../host/simulation/queries.ts";
import { loadPack } from "../../server/packs/load.ts";
import { colorsDrawn, onScreen, PHONE, play, serve, stepFrames, useBrowser } from "./site.ts";
import { waitForBodyAt, waitForFocus } from "./site.ts";

const workshop = await loadPack("test/support/packs/workshop");
const DOOR = { x: 8.5, y: 8.5 };

const newPage = useBrowser();

async function tap(page: Page, point: Point, height = 0): Promise<void> {
  const { x, y } = await onScreen(page, point, height);
  await page.touchscreen.tap(x, y);
}

/** The colour that is drawn at a point of the map. */
function colorAt(page: Page, point: Point): Promise<number[]> {
  return page.evaluate((point) => {
    lockstride!.step();
    const { x, y } = lockstride!.camera.project(point.x, point.y, 0);
    const pen = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d")!;
    pen.drawImage(lockstride!.stage.renderer.domElement, 0, 0, innerWidth, innerHeight);
    return Array.from(pen.getImageData(x, y, 1, 1).data);
  }, point);
}

test.each([
  ["few seats", { capacities: { ...workshop.capacities, players: 7 } }, ["0", "3"]],
  ["no bots", { bots: [] }, []],
])("the menu offers only the allies that a game with %s can have", async (_, change, offered) => {
  const [server, page] = [await serve(sealPack({ ...workshop, ...change })), await newPage()];
  await page.goto(server.url);
  await page.getByRole("button", { name: "Play alone" }).waitFor();
  expect(await page.getByRole("button", { name: /^\d+$/ }).allTextContents()).toEqual(offered);
});

test("victory and defeat have banners, and a key or a button starts again", async () => {
  const [server, page] = [await serve(), await newPage()];
  const { match } = server.rooms.get("horde")!;
  const set = (values: Record<string, number>): void => {
    for (const [variable, value] of Object.entries(values)) match.command({ kind: "setVariable", variable, value });
  };
  const restarted = (): Promise<unknown> =>
    page.waitForFunction(() => {
      const snapshot = lockstride!.game.snapshot();
      return snapshot.variable("phase")! < 2 && snapshot.variable("wave")! < 8 && snapshot.entity("beacon")!.alive;
    });
  set({ countdown: 9999 });
  await play(page, server, "room=horde");

  set({ wave: 8, phase: 1 });
  await page.getByRole("heading", { name: "Victory" }).waitFor();
  expect(await page.locator(".banner p").textContent()).toMatch(/Score: 40,?000/);
  await page.keyboard.press("r");
  await restarted();
  // The page has only predicted the restart, which would clear away whatever the room spawned ahead of it.
  await expect.poll(() => match.simulation.snapshot().variable("phase"), { timeout: 60_000 }).toBeLessThan(2);

  const { x, y } = match.simulation.snapshot().entity("beacon")!;
  for (let brute = 0; brute < 60; brute++) match.command({ kind: "spawn", type: "brute", x, y: y - 2 });
  await page.getByRole("heading", { name: "Defeat" }).waitFor();
  await page.getByRole("button", { name: "Play again" }).click();
  await restarted();
  await page.getByRole("heading", { name: "Defeat" }).waitFor({ state: "detached" });
});

test("on a phone, actions are aimed at the ground and at friends, and a blocked cell shows a wall", async () => {
  const [server, page] = [await serve(workshop), await newPage(PHONE)];
  const build = page.getByRole("button", { name: "build" });
  await play(page, server, "game=workshop");
  await waitForFocus(page, DOOR);

  await build.tap();
  await page.getByText("Choose a target").waitFor();
  await build.tap();
  await page.getByText("Choose a target").waitFor({ state: "detached" });

  await build.tap();
  await tap(page, { x: 8.5, y: 2.5 });
  await page.getByText("Out of range").waitFor();

  const site = { x: 8.5, y: 5.5 };
  const [, grassGreen, grassBlue] = await colorAt(page, site);
  expect(grassGreen).toBeGreaterThan(grassBlue);
  await build.tap();
  await tap(page, site);
  await page.waitForFunction(() => lockstride!.game.snapshot().ground("yard")[5 * 16 + 8] === 0);
  const [, wallGreen, wallBlue] = await colorAt(page, site);
  expect(wallBlue).toBeGreaterThan(wallGreen);

  await page.getByRole("button", { name: "bless" }).tap();
  await tap(page, { x: 11.5, y: 8.5 }, 0.6);
  await page.waitForFunction(() => lockstride!.game.snapshot().variable("blessed") === 1);
  await waitForBodyAt(page, 1, DOOR);
});

test("a click uses a thing, the picture follows the location and its mode, and mishaps are told", async () => {
  const [server, page] = [await serve(workshop), await newPage()];
  const wallsDrawn = (): Promise<number> =>
    page.evaluate(() => {
      const { cells, tiles } = lockstride!.stage.staging.land;
      return cells.filter((kind) => tiles[kind].props.length > 0).length;
    });
  await play(page, server, "room=workshop");
  await waitForFocus(page, DOOR);
  const hatch = await onScreen(page, { x: 5.5, y: 8.5 }, 0.6);
  await page.mouse.click(hatch.x, hatch.y);
  await waitForFocus(page, { x: 4.5, y: 4.5 });
  expect(await page.evaluate(() => lockstride!.stage.crowd.drawn)).toBe(1);
  expect(await wallsDrawn()).toBe(60);

  await page.keyboard.press("3");
  await page.waitForFunction(() => lockstride!.game.snapshot().location("cellar")!.mode === 1);
  await stepFrames(page, 1);
  expect(await wallsDrawn()).toBe(74);
  expect(await colorsDrawn(page)).toBeGreaterThan(50);

  await page.keyboard.press("3");
  await page.getByText("Not ready yet").waitFor();
  await page.keyboard.press("4");
  await page.getByText('a rule of "worker" failed: division by zero').waitFor();

  await page.keyboard.down("KeyD");
  await page.waitForFunction(() => lockstride!.viewer.x > 5.5);
  await page.keyboard.up("KeyD");
  await page.waitForFunction(() => lockstride!.read().body!.order === "none");
  expect(await page.evaluate(() => lockstride!.game.status.desyncs)).toBe(0);
});
