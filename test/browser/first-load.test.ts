import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import type { Browser } from "playwright-core";
import { writeSite } from "../../server/export/output.ts";
import { siteFiles } from "../../server/export/site.ts";
import { builtPath } from "../../server/installation.ts";
import { loadPack } from "../../server/packs/load.ts";
import { launchBrowser } from "../support/browser.ts";
import { FIRST_LOAD_BUDGET, hostFolder, measureLoad } from "../support/first-load.ts";
import { horde } from "../support/room.ts";
import { scratchFolder } from "../support/scratch.ts";
import { serve } from "./site.ts";

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

async function expectSmallLoad(url: string) {
  const { bytes, paths } = await measureLoad(browser, { url: `${url}&quality=low`, offer: "gzip", ticks: 5 });
  expect(bytes, JSON.stringify([...paths], undefined, 1)).toBeLessThanOrEqual(FIRST_LOAD_BUDGET);
  return [...paths.keys()];
}

test("an export of Horde is played within the budget, with no code for other games or for checking packs", async () => {
  const folder = scratchFolder();
  writeSite(folder, await siteFiles(horde));
  const site = await hostFolder(folder);
  onTestFinished(site.close);
  const paths = await expectSmallLoad(`${site.url}?game=horde`);
  expect(paths).toEqual(
    expect.arrayContaining([/kernel.*wasm$/, /room\.worker/, /game-.*bin$/].map((name) => expect.stringMatching(name))),
  );
  const byNeed = /\/(eye-level|storyteller|room-scripts|import|viewer|mount|page|bench)-/;
  expect(paths.filter((path) => byNeed.test(path))).toEqual([]);
  const scripts = paths.filter((path) => path.endsWith(".js"));
  const hasZod = (path: string) => readFileSync(builtPath(`dist/client${path}`), "utf8").includes("$ZodError");
  expect(scripts.filter(hasZod)).toEqual([]);
});

test("a room of Horde is joined within the budget, even without brotli", async () => {
  expect(await expectSmallLoad(`${(await serve()).url}?room=horde`)).toContain("/ws");
});

test("a game whose own code does not arrive says so", async () => {
  const arena = await loadPack("test/support/packs/arena");
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.route("**/eye-level-*.js", (route) => route.abort());
  await page.goto(`${(await serve(arena)).url}?game=${arena.id}`);
  expect(await page.getByRole("alert").textContent({ timeout: 90_000 })).toBe(
    "the game's controls could not be loaded.",
  );
});
