import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test, vi } from "vitest";
import { COMMAND_KINDS } from "../../host/simulation/commands.ts";
import { decodeSave } from "../../host/save/save-file.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { GameServer } from "../../server/hosting/server.ts";
import { loadPack } from "../../server/packs/load.ts";
import { onScreen, PHONE, play, serve, stepFrames, useBrowser } from "./site.ts";

const armies = await loadPack("test/support/packs/armies");
const VIEWPORT = { width: 640, height: 560 };
const PATIENCE = { timeout: 60_000 };

const newPage = useBrowser();

/** Gives the commands that the room has run for its first player since this call: each one's kind and length. */
function watchCommands(server: GameServer): () => [string, number][] {
  const step = vi.spyOn(server.rooms.get("armies")!.match.simulation, "step");
  return () =>
    step.mock.calls.flatMap(([bundle]) =>
      bundle.map(({ kind, words }) => [COMMAND_KINDS[kind], words.length] as [string, number]),
    );
}

async function enter(page: Page, server: GameServer, query: string): Promise<void> {
  await play(page, server, query);
  await page.waitForFunction(() => lockstride!.stage.crowd.drawn === 200);
}

function selected(page: Page): Promise<number> {
  return page.evaluate(() => lockstride!.selection.ids.length);
}

function spotOf(page: Page): Promise<Point> {
  return page.evaluate(() => lockstride!.gaze.spot!);
}

/** Two corners of a box on screen round the whole army. */
function roundTheArmy(page: Page): Promise<Point[]> {
  return page.evaluate(() => {
    const spots = lockstride!.stage.picker.own().map(({ x, y, top }) => lockstride!.camera.project(x, y, top / 2));
    const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
    return [
      { x: Math.min(...xs) - 8, y: Math.max(...ys) + 8 },
      { x: Math.max(...xs) + 8, y: Math.min(...ys) - 8 },
    ];
  });
}

test("a drag selects 200 units, one command orders them, and groups, types and attack-move follow", async () => {
  const [server, page] = [await serve(armies), await newPage({ viewport: VIEWPORT })];
  const { match } = server.rooms.get("armies")!;
  await enter(page, server, "room=armies");
  const commands = watchCommands(server);
  const [from, to] = await roundTheArmy(page);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.locator(".box").waitFor();
  await page.mouse.up();
  expect(await selected(page)).toBe(200);

  await page.keyboard.press("Control+Digit1");
  await page.keyboard.press("Escape");
  expect(await selected(page)).toBe(0);
  const knight = await onScreen(page, match.simulation.snapshot().entities("knight")[0], 0.7);
  await page.mouse.dblclick(knight.x, knight.y);
  expect(await selected(page)).toBe(10);
  await page.keyboard.press("Shift+Digit1");
  expect(await selected(page)).toBe(200);

  const goal = await onScreen(page, { x: 25, y: 30 });
  await page.mouse.click(goal.x, goal.y, { button: "right" });
  const meanX = (): number =>
    match.simulation
      .snapshot()
      .entities()
      .reduce((sum, { x }) => sum + x / 200, 0);
  await expect.poll(meanX, PATIENCE).toBeGreaterThan(19);
  expect(commands()).toEqual([["move", 2 + 200]]);

  await page.keyboard.press("f");
  await page.getByRole("button", { name: "Attack", pressed: true }).waitFor();
  await page.mouse.click(from.x, to.y);
  await page.keyboard.press("x");
  await expect
    .poll(() => commands().slice(1), PATIENCE)
    .toEqual([
      ["attackMove", 202],
      ["stop", 200],
    ]);

  const map = (await page.getByRole("img", { name: "Map" }).boundingBox())!;
  await page.mouse.click(map.x + map.width * 0.75, map.y + map.height / 4);
  expect(await spotOf(page)).toEqual({ x: expect.closeTo(48, -0.5) as number, y: expect.closeTo(12, -0.5) as number });
  await page.mouse.move(2, VIEWPORT.height / 2);
  await page.waitForFunction(() => lockstride!.gaze.spot!.x < 45);
});

test("on a phone, a drag pans, a long press boxes, a tap orders, and a save keeps the selection", async () => {
  const [server, page] = [await serve(armies), await newPage(PHONE)];
  await enter(page, server, "game=armies");
  const devTools = await page.context().newCDPSession(page);
  const swipe = async (from: Point, to: Point, restSeconds: number): Promise<void> => {
    const start = Date.now() / 1000;
    await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from], timestamp: start });
    await stepFrames(page, 1);
    const timestamp = start + restSeconds;
    await devTools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to], timestamp });
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  };
  const [from, to] = await roundTheArmy(page);
  await swipe(from, to, 0.5);
  await page.waitForFunction(() => lockstride!.selection.ids.length === 200);
  await page.getByRole("button", { name: "Keep as a group" }).tap();

  const before = await spotOf(page);
  await swipe({ x: 300, y: 300 }, { x: 150, y: 300 }, 0.05);
  await page.waitForFunction((x) => lockstride!.gaze.spot!.x > x + 4, before.x);
  await page.touchscreen.tap(300, 300);
  await page.waitForFunction(() =>
    lockstride!.game
      .snapshot()
      .entities()
      .some(({ order }) => order === "goTo"),
  );

  await page.getByRole("button", { name: "Menu" }).tap();
  await page.getByText("Save and load").tap();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Export game").tap()]);
  const local = await page.evaluate(() => lockstride!.local);
  expect(local.groups?.[1]).toHaveLength(200);
  expect(decodeSave(readFileSync(await download.path())).local).toEqual(local);
  await page.evaluate(() => lockstride!.selection.set([]));
  await page.locator("input[type=file]").setInputFiles(await download.path());
  await page.waitForFunction(() => globalThis.lockstride?.selection.ids.length === 200);
  expect(await page.evaluate(() => lockstride!.local)).toEqual(local);
});

test("on an AZERTY keyboard movement goes by place and shortcuts by letter, and both can be rebound", async () => {
  const [server, page] = [await serve(armies), await newPage()];
  await enter(page, server, "game=armies");
  const devTools = await page.context().newCDPSession(page);
  /** Holds a key for two frames, and gives how the camera moved and whether the army cheered. */
  const strike = async (code: string, key: string): Promise<unknown> => {
    const before = await spotOf(page);
    await page.evaluate(() => {
      const { game } = lockstride!;
      document.body.dataset.sent = "";
      game.submit = (intent) => void (document.body.dataset.sent = intent.kind === "act" ? intent.action : intent.kind);
    });
    await devTools.send("Input.dispatchKeyEvent", { type: "keyDown", code, key });
    await stepFrames(page, 2);
    await devTools.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
    const { x, y } = await spotOf(page);
    return [Math.sign(x - before.x), Math.sign(y - before.y), await page.evaluate(() => document.body.dataset.sent)];
  };
  expect(await strike("KeyW", "z")).toEqual([0, -1, ""]);
  expect(await strike("KeyZ", "w")).toEqual([0, 0, ""]);
  expect(await strike("KeyA", "q")).toEqual([0, 0, "cheer"]);

  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByText("Keys", { exact: true }).click();
  await page.getByRole("button", { name: "Move up Z" }).click();
  await devTools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyI", key: "i" });
  await page.getByRole("dialog").getByRole("button", { name: "&amp; Q" }).click();
  await devTools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "Semicolon", key: "m" });
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await strike("KeyW", "z")).toEqual([0, 0, ""]);
  expect(await strike("KeyI", "i")).toEqual([0, -1, ""]);
  expect(await strike("KeyA", "q")).toEqual([-1, 0, ""]);
  expect(await strike("Semicolon", "m")).toEqual([0, 0, "cheer"]);
});

test("markup in a pack stays text, and every script runs in its own direction", async () => {
  const [server, page] = [await serve(armies), await newPage({ viewport: VIEWPORT })];
  const expectShown = async (direction: string, ...texts: string[]): Promise<void> => {
    for (const text of texts) {
      const shown = page.getByText(text, { exact: true });
      await shown.first().waitFor({ state: "attached" });
      const directions = await shown.evaluateAll((all) => all.map((one) => getComputedStyle(one).direction));
      expect([text, ...new Set(directions)]).toEqual([text, direction]);
    }
    expect(await page.locator(".play :is(img, script, u, i, s, a, marquee)").count()).toBe(0);
  };
  await page.addInitScript(() => localStorage.setItem("lockstride.settings", JSON.stringify({ name: "ليلى <i>" })));
  await enter(page, server, "room=armies");
  await page.keyboard.press("q");
  await page.getByRole("button", { name: "All" }).click();
  await page.getByRole("button", { name: "士兵 10" }).click();
  await expectShown("rtl", "ذهب", "10 قطعة!", "مرحبا 4!", "فارس (1)", "ليلى <i>");
  await expectShown("ltr", "<u>x</u>", "<img src=x onerror=alert(1)>", "<script>alert(1)</script>", "<s>金</s>");
  await expectShown("ltr", "मनोबल", "士兵", "👨‍👩‍👧 &amp;", "<a href=x>اختر</a>");

  await page.mouse.click(500, 280);
  await page.getByRole("button", { name: "士兵 10", disabled: true }).waitFor();
  await page.evaluate(() => lockstride!.selection.set([lockstride!.game.snapshot().entities("knight")[0].id]));
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByText("Keys", { exact: true }).click();
  await expectShown("rtl", "رتبة", "فارس (1)", "اجمع الذهب.");
  await expectShown("ltr", "<i>2</i>", "<marquee>hi</marquee>");
});
