import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { fairPack } from "../assembly/progress/fair.ts";
import { PHONE, serve, tickOf, useBrowser } from "./site.ts";
import { SLICE_MS, stepRoom } from "./stepped-room.ts";

const pack = fairPack({
  "start: home }": "start: home, on: { create: { xp: mining, amount: 20 } } }\ncontrols: { camera: first }",
  "cash: 100": "cash: 200",
  "player.cash: 60": "player.cash: 20",
  "    restock: 1s\n": "",
  "name: Ore": 'name: "<b>Ore</b>"',
});
const newPage = useBrowser();

test("a player trades by touch, works a job by keyboard, and buys an unlock by mouse", async () => {
  const page = await newPage({ ...PHONE, reducedMotion: "reduce" });
  const { room, pass } = await stepRoom(page, { pack, mode: "replicated" });
  await page.goto(`${(await serve(pack)).url}?quality=low&room=test`);
  while (!(await page.evaluate(() => globalThis.lockstride?.story?.now.carried))) await pass(SLICE_MS);
  const state = () => room.match.simulation.snapshot();
  const holdings = () => [state().player(1)!.variables.cash, state().player(1)!.items.ore];
  const frame = () => page.evaluate(() => (lockstride!.step(), lockstride!.refreshHud()));
  /** Lets the room answer, and draws a frame once the page has caught up with that. */
  const play = async (): Promise<void> => {
    do await pass(5 * SLICE_MS);
    while (await page.evaluate(() => lockstride!.game.status.prediction.pendingCommands));
    for (const { tick } = room; (await tickOf(page)) < tick;) await pass(SLICE_MS);
    await frame();
    while (
      await page.evaluate(() => ["trade", "job haul"].some((topic) => lockstride!.story!.requests.awaits(topic)))
    ) {
      await pass(5 * SLICE_MS);
      await frame();
    }
  };
  const button = (name: string | RegExp): Locator => page.getByRole("dialog").getByRole("button", { name });
  const tap = (name: string | RegExp) => button(name).tap({ force: true });
  const open = async (placement: string): Promise<void> => {
    await page.evaluate((target) => lockstride!.game.submit({ kind: "use", target }), state().entity(placement)!.id);
    await play();
  };
  const shut = async (): Promise<void> => {
    await tap("Close");
    await frame();
    await play();
  };

  await open("stall");
  expect(await button(/<b>Ore<\/b>/).textContent()).toBe("<b>Ore</b>In stock 20You have 0Costs 10Fetches 6");
  await tap(/^Gem/);
  expect(await page.getByRole("article").textContent()).toContain("Be a Face.");
  await tap(/Ore/);
  await tap("All");
  await tap("Buy 16 for 192");
  await play();
  expect(holdings()).toEqual([8, 16]);
  await tap("Sell 1 for 8");
  await play();
  expect(holdings()).toEqual([16, 15]);
  await shut();

  await open("post");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await button("Take the job").press("Enter");
  await play();
  expect(await page.getByRole("region", { name: "Your job", includeHidden: true }).textContent()).toBe(
    "HaulBring: <b>Ore</b>10 / 10Go back to hand it in",
  );
  await page.keyboard.press("Enter");
  await play();
  expect(holdings()).toEqual([23, 5]);
  await shut();

  await page.keyboard.press("k");
  await frame();
  expect(await page.getByRole("region", { name: "Skills" }).textContent()).toContain("MiningLevel 120 / 60 xp");
  expect(await page.getByRole("region", { name: "Stats" }).textContent()).not.toContain("zeal");
  await button("Learn Blasting").click({ force: true });
  await play();
  expect(holdings()).toEqual([3, 3]);
  expect(await page.getByRole("region", { name: "Unlocks" }).textContent()).toContain("Unlocked: Blasting");
});
