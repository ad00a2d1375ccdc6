import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { lockstride as command } from "../support/command.ts";
import { serveHttp } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { onScreen, stepFrames, useBrowser } from "./site.ts";

const newPage = useBrowser();
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

async function exportedSite(): Promise<string> {
  const folder = join(scratchFolder(), "site");
  expect(await command("export", "nightfall", "--out", folder)).toMatchObject({ status: 0 });
  return serveHttp(({ url = "" }, response) => {
    const path = join(folder, new URL(url, "http://site").pathname);
    readFile(path).then(
      (bytes) => response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "text/plain" }).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
}

/** Clicks a placement where it is drawn, once the camera has come to rest. */
async function clickOn(page: Page, id: string): Promise<void> {
  await page.waitForFunction(() => {
    const { camera, viewer, game } = lockstride!;
    const still = game.snapshot().entity(viewer.body)?.order === "none";
    return still && Math.hypot(camera.focus.x - viewer.x, camera.focus.z - viewer.y) < 0.1;
  });
  const { x, y } = await onScreen(page, await page.evaluate((id) => lockstride!.game.snapshot().entity(id)!, id), 0.6);
  await page.mouse.move(x, y);
  await page.getByRole("tooltip").waitFor();
  await page.mouse.click(x, y);
}

test("the first quest of the exported Nightfall is played by clicks", async () => {
  const page = await newPage({ viewport: { width: 800, height: 560 }, deviceScaleFactor: 0.3 });
  const press = (name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();
  const setSpeed = (speed: number) => page.evaluate((speed) => lockstride!.game.pace!.set({ speed }), speed);
  const tracker = page.getByRole("region", { name: "Tracked quest" });
  const talk = page.getByRole("region", { name: "Conversation" });
  const hearOut = async (): Promise<void> => {
    while (await talk.getByRole("button", { name: "Continue" }).isVisible()) {
      const line = await talk.getByRole("paragraph").innerText();
      await press("Continue");
      await talk.getByText(line, { exact: true }).waitFor({ state: "detached" });
    }
  };
  await page.goto(`${await exportedSite()}index.html?quality=low`);
  await press("Play");
  await stepFrames(page, 2);
  await setSpeed(4);

  await tracker.getByText("Report to Mr Pell").waitFor();
  await clickOn(page, "pell");
  await talk.waitFor();
  await hearOut();
  await press("A dog called Admiral.");
  await talk.getByRole("button", { name: "Continue" }).waitFor();
  await hearOut();
  const errands = { rack: "Take the jars", "lamp-a": "No. 1", "lamp-b": "No. 2", "lamp-c": "No. 3" };
  for (const [id, objective] of Object.entries(errands)) {
    await tracker.getByText(objective).waitFor();
    await hearOut();
    if (id === "lamp-c") await setSpeed(1);
    await clickOn(page, id);
  }
  await page.getByRole("region", { name: "Cutscene" }).waitFor();
  // On a busy machine the cutscene would end before its button has come to rest.
  await setSpeed(0.25);
  await press("Skip");
  await setSpeed(4);
  await tracker.getByText("Three Cups").waitFor();
  await page.evaluate(() => lockstride!.game.pace!.set({ paused: true }));
  await press("Journal");
  await page.getByRole("region", { name: "Completed" }).getByText("Lighting-up Time").waitFor();
  const { variables } = await page.evaluate(() => lockstride!.game.snapshot().player(1)!);
  expect(variables).toMatchObject({ keepsake: 3, pence: 8 });
});
