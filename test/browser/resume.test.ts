import { expect, test } from "vitest";
import { lot } from "../support/lot.ts";
import { play, serve, useBrowser } from "./site.ts";

const openPage = useBrowser();

test("single player in a persistent game goes on from its autosave", async () => {
  const [page, server] = [await openPage(), await serve(lot())];
  const built = () => page.evaluate(() => lockstride!.game.snapshot().entities("crate").length);
  await play(page, server, "game=lot");
  await page.evaluate(() => lockstride!.game.submit({ kind: "place", item: "crate", x: 13, y: 10 }));
  await expect.poll(built, { timeout: 30_000 }).toBe(1);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Leave" }).click();
  await page.waitForURL((url) => !url.searchParams.has("game"));
  await play(page, server, "game=lot");
  expect(await built()).toBe(1);
  expect(await page.evaluate(() => lockstride!.game.snapshot().player(1)?.items.crate)).toBe(3);
});
