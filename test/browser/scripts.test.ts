import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PATIENCE } from "../support/dev.ts";
import { ESCAPES, filesOf, STUCK } from "../support/escapes.ts";
import { horde } from "../support/room.ts";
import { hamletWith } from "../support/scripted.ts";
import { play, serve, useBrowser } from "./site.ts";

const newPage = useBrowser();

function variableOf(page: Page, name: string): Promise<number | undefined> {
  return page.evaluate((name) => globalThis.lockstride?.game.snapshot().variable(name), name);
}

test("single player stops every escape, ends a stuck worker, and goes on from its checkpoint and its replay", async () => {
  const [page, pack] = [await newPage(), hamletWith(filesOf([...ESCAPES, STUCK, STUCK]))];
  const server = await serve(pack, { packs: [pack, horde] });
  const [faults, requests]: string[][] = [[], []];
  page.on("console", (line) => line.text().startsWith("scripts/") && faults.push(line.text()));
  page.context().on("request", (request) => requests.push(request.url()));
  const luaFetches = (): string[] => requests.filter((url) => /glue|room-scripts/.test(url));

  await play(page, server, "game=horde");
  expect(luaFetches()).toEqual([]);

  await play(page, server, "game=hamlet");
  await page
    .getByRole("status")
    .filter({ hasText: /^scripts\/.*\.lua:2: / })
    .waitFor();
  const told = await page.getByRole("dialog").filter({ hasText: "A script got stuck" }).textContent();
  expect(told).toContain(`${STUCK.path}: it ran for more than 3 seconds`);
  expect(faults.slice(0, ESCAPES.length)).toEqual(ESCAPES.map(({ fault }): unknown => expect.stringMatching(fault)));
  await page.getByRole("button", { name: "OK" }).click();
  await expect.poll(() => variableOf(page, "beats"), PATIENCE).toBeGreaterThan(ESCAPES.length + 5);
  expect(await variableOf(page, "score")).toBe(0);

  await page.goto(`${server.url}?quality=low`);
  await page.getByText(/^Recordings/).click();
  await page.getByRole("button", { name: "Replay", exact: true }).first().click();
  await page.getByRole("button", { name: "Take over" }).click();
  await page.waitForFunction(() => globalThis.lockstride?.game.playerId === 1);
  const beats = await variableOf(page, "beats");
  await expect.poll(() => variableOf(page, "beats"), PATIENCE).toBeGreaterThan(beats! + 2);
  expect(luaFetches()).not.toEqual([]);
  expect(requests.filter((url) => url.startsWith("http") && !url.startsWith(server.url))).toEqual([]);
});
