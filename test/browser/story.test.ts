// The story's screens, on the game that the examples of docs/story.md add up to.
import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { idsOf } from "../../host/pack/compiled.ts";
import { decodeSave } from "../../host/save/save-file.ts";
import { examplesOf } from "../support/examples.ts";
import { compiled } from "../support/yaml-pack.ts";
import { onScreen, PHONE, play, serve, stepFrames, useBrowser, waitForFocus } from "./site.ts";

const newPage = useBrowser();
/** Every pixel is drawn in software. */
const COARSE = { deviceScaleFactor: 0.4 };
const MORE = `
actions:
  sail: { do: { teleport: self, at: { marker: quay } } }
  home: { do: { teleport: self, at: { marker: doorstep } } }
  fall: { do: [{ checkpoint: quay }, { damage: 99 }] }
hud: { actions: { fall: { label: Fall, key: k } } }
controls: { distance: 18 }
`;
const pack = compiled(examplesOf("story").set("more.yaml", MORE));

const button = (page: Page, name: string | RegExp): Locator => page.getByRole("button", { name });
const shows = (page: Page, text: string | RegExp): Promise<void> => page.getByText(text).first().waitFor();
const goes = (page: Page, text: string): Promise<void> => page.getByText(text).waitFor({ state: "detached" });
const sent = (page: Page): Promise<string[]> =>
  page.evaluate(() => (globalThis as unknown as { sent: string[] }).sent.splice(0));

/** Notes the kind of each intent that the page sends. */
async function start(page: Page): Promise<void> {
  await play(page, await serve(pack), "game=errand");
  await page.evaluate(() => {
    const { game } = lockstride!;
    const [submit, sent] = [game.submit.bind(game), [] as string[]];
    Object.assign(globalThis, { sent });
    game.submit = (intent) => (sent.push(intent.kind), submit(intent));
  });
}

test("a story is played by the keyboard alone, and nothing is sent twice or by accident", async () => {
  const page = await newPage(COARSE);
  const { keyboard } = page;
  await start(page);
  await shows(page, "Click to walk.");
  expect(await page.getByRole("table").count()).toBe(0);
  await keyboard.down("s");
  await shows(page, "Click on people to talk.");
  await button(page, /Talk · baker/i).waitFor();
  await keyboard.press("f");
  await shows(page, "She is floured to the elbows.");
  await sent(page);
  await keyboard.up("s");
  await keyboard.down("d");
  await page.mouse.click(240, 100);
  await stepFrames(page, 3);
  await keyboard.up("d");
  await page.evaluate(() => lockstride!.game.pace!.set({ paused: true }));
  for (const key of ["Space", "Enter", "f"]) await keyboard.press(key);
  await page.evaluate(() => lockstride!.game.pace!.set({ paused: false }));
  await shows(page, "Are you going near the harbour?");
  await keyboard.press("Space");
  expect(await sent(page)).toEqual(["choose"]);
  await button(page, "Sell me a loaf. 2 crowns").waitFor();
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await shows(page, "New quest");
  await page.getByRole("region", { name: "Tracked quest" }).getByText("Take a taxi to the harbour").waitFor();
  await keyboard.press("Escape");
  await goes(page, "Ring for a cab.");

  await keyboard.press("i");
  await keyboard.press("ArrowRight");
  await shows(page, "Still warm.");
  await keyboard.press("Enter");
  await page.getByRole("dialog").getByText("You cannot do that now").waitFor();
  await keyboard.press("j");
  await keyboard.press("Enter");
  await page.getByRole("button", { name: "Track", exact: true }).waitFor();
  await keyboard.press("Enter");
  await button(page, "Stop tracking").waitFor();
  await keyboard.press("p");
  await button(page, /The baker.*1 unread/).waitFor();
  await keyboard.press("Enter");
  await button(page, "With my life.").waitFor();
  for (const key of ["ArrowDown", "Enter"]) await keyboard.press(key);
  await page.getByRole("listitem").getByText("With my life.").waitFor();
  await keyboard.press("Enter");
  await button(page, "Call a taxi").waitFor();
  for (const key of ["ArrowUp", "Enter"]) await keyboard.press(key);
  await button(page, "The harbour 3 crowns").waitFor();
  expect(await sent(page)).toEqual(["choose", "endTalk", "useItem", "readChat", "reply", "callTaxi"]);
  await page.evaluate(() => lockstride!.camera.orbit(0.25, 0));
  await keyboard.press("1");
  await page.getByRole("heading", { name: "harbour" }).waitFor({ state: "attached" });

  await button(page, /Open · gate/i).waitFor();
  const pose = await page.evaluate(() => lockstride!.camera.pose);
  await keyboard.press("f");
  await shows(page, "The hinges complain.");
  expect(await page.getByRole("img", { name: "Map" }).isVisible()).toBe(false);
  await page.waitForFunction((distance) => lockstride!.camera.distance !== distance, pose.distance);
  await keyboard.press("x");
  await page.waitForFunction((distance) => lockstride!.camera.distance === distance, pose.distance);
  expect(await page.evaluate(() => lockstride!.camera.pose)).toEqual(pose);

  await keyboard.press("k");
  await button(page, "Try again").waitFor();
  await keyboard.press("Space");
  await button(page, "Try again").waitFor({ state: "detached" });

  await page.evaluate(() => lockstride!.camera.orbit(0.5, 0));
  await button(page, /^home/).click();
  await page.waitForFunction(() => lockstride!.camera.yaw === 0.25);
  const kept = { tracked: "bread", camera: { yaw: 0.25 }, cameras: { harbour: { yaw: 0.75 } } };
  await keyboard.press("Escape");
  await page.getByText("Save and load").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export game").click()]);
  expect(decodeSave(new Uint8Array(await readFile(await file.path()))).local).toMatchObject(kept);
});

test("one player talks by touch while another travels, and a spectator follows either", async () => {
  const server = await serve(pack, { graceMs: 600_000 });
  const [phone, other] = [await newPage({ ...PHONE, ...COARSE }), await newPage(COARSE)];
  const locationIn = (page: Page, id: string) =>
    page.waitForFunction(
      (row) => lockstride!.stage.staging.land.location === row,
      idsOf(pack, "locations").indexOf(id),
    );
  await play(phone, server, "room=errand");
  await shows(phone, "Tap to walk.");
  await button(phone, "Dismiss the hint").tap();
  await shows(phone, "Click on people to talk.");
  await waitForFocus(phone, { x: 1.5, y: 1.5 });
  const baker = await onScreen(phone, { x: 4.5, y: 1.5 }, 0.5);
  await phone.touchscreen.tap(baker.x, baker.y);
  await phone.getByText("She is floured to the elbows.").tap();
  await button(phone, "Sell me a loaf.").waitFor();

  await play(other, server, "room=errand");
  await button(other, /^sail/).click();
  await locationIn(other, "harbour");
  await other.waitForFunction(() => lockstride!.game.status.prediction.pendingCommands === 0);

  await play(other, server, "room=errand&spectate");
  await shows(other, "Are you going near the harbour?");
  expect(await button(other, "I could be.").isDisabled()).toBe(true);
  await button(phone, "I could be.").tap();
  await button(other, "Next player").click();
  await locationIn(other, "harbour");
  await other.getByRole("region", { name: "Tracked quest" }).getByText("Go to: Baker Street").waitFor();
});
