import { existsSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { loadPack } from "../../server/packs/load.ts";
import { lockstride as run } from "../support/command.ts";
import { startDev } from "../support/dev.ts";
import { scratchFolder, writeInto } from "../support/scratch.ts";
import { tutorialSections } from "../support/tutorial.ts";
import { onScreen, useBrowser } from "./site.ts";

const newPage = useBrowser();

/** Someone who follows the tutorial in a terminal. */
class Reader {
  folder = scratchFolder();
  /** What `lockstride dev` printed. */
  link = "";
  readonly output: Record<string, string> = {};

  async type([program, ...words]: readonly string[]): Promise<void> {
    const inFolder = (path: string): string => resolve(this.folder, path);
    if (program === "cd") return void (this.folder = inFolder(words[0]));
    if (program === "rm") return words.slice(1).forEach((path) => rmSync(inFolder(path), { recursive: true }));
    expect(program).toBe("lockstride");
    const [command, ...rest] = words.map((word, at) => (at === 0 || word.startsWith("--") ? word : inFolder(word)));
    if (command === "dev") return void (this.link = (await startDev(...rest)).url);
    const { status, stdout, stderr } = await run(command, ...rest);
    expect(status, stdout + stderr).toBe(0);
    this.output[command] = stdout;
  }
}

async function waitForCount(page: Page, type: string, count: number): Promise<void> {
  await page.waitForFunction(([type, count]) => lockstride!.game.snapshot().entities(type).length === count, [
    type,
    count,
  ] as const);
}

async function buildByMouse(page: Page): Promise<void> {
  const pointAt = async (x: number, y: number): Promise<void> => {
    const spot = await onScreen(page, { x, y });
    await page.mouse.move(spot.x, spot.y);
  };
  const click = (button: "left" | "right" = "left"): Promise<void> =>
    page.mouse.down({ button }).then(() => page.mouse.up({ button }));
  await page.getByRole("button", { name: "Archer 40 Gold" }).click();
  await pointAt(8.2, 3.9);
  await page.keyboard.down("Shift");
  await click();
  await page.keyboard.up("Shift");
  await waitForCount(page, "archer", 1);
  await page.getByText("The ground is not free").waitFor();
  await pointAt(10, 4);
  await page.getByText("That would block the way").waitFor();
  await click();
  await click("right");
  await page.getByText("That would block the way").waitFor({ state: "detached" });
  expect(await page.evaluate(() => lockstride!.game.snapshot().entities("archer"))).toMatchObject([{ x: 8, y: 4 }]);

  await pointAt(8, 4);
  await click();
  await page.getByRole("button", { name: "Upgrade" }).click();
  await page.getByRole("button", { name: "Cannon", disabled: true }).waitFor();
  await page.keyboard.press("x");
  await waitForCount(page, "archer", 0);
}

async function buildByTouch(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Frost" }).tap();
  const { x, y } = await onScreen(page, { x: 6, y: 9 });
  await page.touchscreen.tap(x, y);
  await page.getByText("Tap it again").waitFor();
  await page.touchscreen.tap(x, y);
  await waitForCount(page, "frost", 1);
  await page.getByRole("button", { name: "Cancel" }).tap();
  await page.getByText("Tap a place").waitFor({ state: "detached" });
}

test("the tutorial's steps make a game that is won, lost, played by mouse and by touch, and exported", async () => {
  const reader = new Reader();
  let fingerprint = "";
  for (const steps of tutorialSections()) {
    for (const step of steps) {
      if ("words" in step) await reader.type(step.words);
      else writeInto(reader.folder, step.file, step.text);
    }
    // Once it runs, every section must leave a game that compiles.
    if (reader.link) ({ fingerprint } = await loadPack(reader.folder));
  }
  expect(reader.output.test).toContain("3 passed");
  expect(existsSync(resolve(reader.folder, "../gatehouse-web/index.html"))).toBe(true);

  const page = await newPage({ viewport: { width: 480, height: 560 }, hasTouch: true });
  await page.goto(`${new URL(reader.link).origin}/?room=gatehouse&quality=low`);
  await page.waitForFunction((wanted) => globalThis.lockstride?.pack.fingerprint === wanted, fingerprint);
  await page.waitForFunction(() => lockstride!.gaze.spot !== undefined);
  await buildByMouse(page);
  await buildByTouch(page);
});
