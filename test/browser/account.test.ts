import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { ADMIN, endOf, newGuest, serveGated, smallGame, storageFor } from "../support/gated.ts";
import { MockProvider } from "../support/provider.ts";
import { play, useBrowser } from "./site.ts";

const newPage = useBrowser();

function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

test("a guest signs in, keeps their progress, is renewed, and downloads and deletes their data", async () => {
  const [provider, page] = await Promise.all([MockProvider.start(), newPage()]);
  const server = await serveGated({ storage: await storageFor(), provider, packs: [smallGame("yard")] });
  const panel = page.getByRole("region", { name: "Account" });
  await play(page, server, "room=yard");
  const [{ identity: guest }] = (await server.call("admin/overview", ADMIN)).body.players;
  await server.hosting.evict(guest, "the test goes on");

  await page.goto(`${server.url}?code=planted&state=planted`);
  await page.getByText("this sign-in was not started in this tab").waitFor();
  await press(page, "OK");
  await panel.getByText("in The yard").waitFor();
  await press(page, "Sign in");
  await press(page, "Keep this guest's progress");
  await panel.getByText("in The yard").waitFor();
  expect(page.url()).toBe(server.url);

  const held = (): Promise<string> => page.evaluate(() => JSON.stringify(localStorage));
  const before = await held();
  await page.clock.setFixedTime(Date.now() + 3_000_000);
  await panel.getByText("Your data", { exact: true }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download my data")]);
  const data: unknown = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(data).toMatchObject({ characters: [{ game: "yard" }], adoptions: [{ guest }] });
  expect(await held()).not.toBe(before);

  await press(page, "Delete my data");
  await press(page, "Delete");
  await panel.getByText("A guest", { exact: true }).waitFor();
  expect((await server.call("admin/find", ADMIN, { text: "Player" })).body).toEqual([]);
});

test("the admin page shows a name as text, and bans its player", async () => {
  const [server, page] = await Promise.all([serveGated({ storage: await storageFor() }), newPage()]);
  const name = "<img src=x>";
  const player = await server.join(name, newGuest());
  await page.goto(`${server.url}admin/`);
  await page.getByLabel("Token").fill(ADMIN);
  await press(page, "Unlock");
  await page.getByRole("region", { name: "Players" }).getByText(name).waitFor();
  await press(page, "Ban");
  await page.getByLabel("Reason").fill("markup");
  await page.getByRole("dialog").getByRole("button", { name: "Ban" }).click();
  expect(await endOf(player)).toMatch("markup");
  await page.getByRole("region", { name: "Audit log" }).getByText(`name: ${name}`).waitFor();
  expect(await page.locator("img").count()).toBe(0);
  await press(page, "Unban");
  await page.getByText("Nobody is banned.").waitFor();
  expect(page.url()).toBe(`${server.url}admin`);
});
