import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { friendsOf } from "../../host/building/views.ts";
import { carriedOf, openedOf, queueOf, type SlotView } from "../../host/inventory/views.ts";
import { fieldPack } from "../support/yaml-pack.ts";
import { serve, tickOf, useBrowser } from "./site.ts";
import { SLICE_MS, stepRoom } from "./stepped-room.ts";

const pack = fieldPack(`
player: { type: maker, start: door, on: { create: [{ give: ore, count: 9 }, { give: cap }] } }
controls: { camera: first }
markers: { door: { at: [8.5, 8.5] } }
placements: { locker: { type: locker, at: [10.3, 8.5] } }
inventory: { slots: 8, hotbar: 4 }
items:
  ore: { name: "<b>Ore</b>", model: lump }
  nail: { name: Nail, place: peg }
  cap: { name: Cap, armour: { slot: head, defence: 10% } }
recipes:
  nail: { takes: { ore: 2 }, gives: { nail: 3 }, time: 600ms }
  cap: { takes: { ore: 20 }, gives: { cap: 1 } }
types:
  maker: { body: { radius: 0.35, speed: 6, height: 1.8 }, direct: {}, health: 10 }
  locker: { name: Locker, model: lump, body: { radius: 0.6, height: 2.2 }, container: { slots: 4 } }
  peg: {}
models: { lump: { parts: [{ size: [1, 2.2, 1], at: [0, 1.1, 0], color: "#c08040" }] } }
`);
const [A, X, RB, RIGHT] = [0, 2, 5, 15];
const newPage = useBrowser();

function contents(slots: readonly SlotView[] = []): string {
  return slots.map(({ stack }) => (stack ? `${stack.item.id}:${stack.count}` : "-")).join(" ");
}

async function drag(page: Page, from: Locator, to: Locator): Promise<void> {
  const [start, end] = [(await from.boundingBox())!, (await to.boundingBox())!];
  await page.mouse.move(start.x + 9, start.y + 9);
  await page.mouse.down();
  await page.mouse.move(end.x + 9, end.y + 9);
  await page.mouse.up();
}

test("a player selects, moves stacks, crafts, uses a container and makes a friend", async () => {
  const page = await newPage({ reducedMotion: "reduce" });
  const { room, pass } = await stepRoom(page, { pack, mode: "replicated" });
  await page.goto(`${(await serve(pack)).url}?quality=low&room=test`);
  while (!(await page.evaluate(() => globalThis.lockstride?.story?.now.carried))) await pass(SLICE_MS);
  const reader = () => ({ pack, snapshot: room.match.simulation.snapshot(), player: 1 });
  const bag = (): string => contents(carriedOf(reader())!.slots);
  const frame = () => page.evaluate(() => (lockstride!.step(), lockstride!.refreshHud()));
  /** Lets the room answer, and draws a frame once the page has caught up with that. */
  const play = async (): Promise<void> => {
    do await pass(2 * SLICE_MS);
    while (await page.evaluate(() => lockstride!.game.status.prediction.pendingCommands));
    for (const { tick } = room; (await tickOf(page)) < tick;) await pass(SLICE_MS);
    await frame();
  };
  const slot = (number: number): Locator => page.locator(`dialog [data-slot="${number}"]`);
  const click = (target: Locator, shift = false) => target.click({ force: true, modifiers: shift ? ["Shift"] : [] });
  const button = (name: string | RegExp): Locator => page.getByRole("dialog").getByRole("button", { name });
  const locked = () => expect.poll(() => page.evaluate(() => !!document.pointerLockElement), { timeout: 30_000 });
  const pad = async (pressed: number): Promise<void> => {
    for (const down of [pressed, -1]) {
      await page.evaluate((down) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === down }));
        const pads = [{ connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons }];
        navigator.getGamepads = () => pads as unknown as Gamepad[];
        if (down < 0) lockstride!.pad.poll();
        else lockstride!.step();
      }, down);
    }
  };
  await play();
  expect(bag()).toBe("ore:9 cap:1 - - - - - -");

  await page.keyboard.press("2");
  expect([await page.evaluate(() => lockstride!.hotbar!.item), carriedOf(reader())!.selected]).toEqual(["cap", 0]);
  await page.mouse.click(240, 120);
  await locked().toBe(true);
  await page.keyboard.press("i");
  await play();
  await locked().toBe(false);
  expect(carriedOf(reader())!.selected).toBe(1);

  await drag(page, slot(0), slot(4));
  await click(slot(1), true);
  await play();
  expect([bag(), contents(carriedOf(reader())!.armour)]).toEqual(["- - - - ore:9 - - -", "cap:1"]);
  await slot(4).click({ force: true, button: "right" });
  expect(await page.getByRole("article").getByRole("heading").textContent()).toBe("<b>Ore</b> ×9");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await play();
  expect(bag()).toBe("- - - - ore:4 ore:5 - -");
  for (const pressed of [A, RIGHT, A]) await pad(pressed);
  await play();
  await pad(X);
  await play();
  expect(bag()).toBe("ore:5 - - - ore:4 - - -");

  await pad(RB);
  await click(button("Cap"));
  expect(await page.locator(".needs .short").innerText()).toMatch(/^<b>Ore<\/b>\s+9 \/ 20$/);
  for (const name of ["Nail", "More", /^Craft\b/]) await click(button(name));
  while (!reader().snapshot.player(1)!.items.nail) await pass(SLICE_MS);
  await frame();
  expect(queueOf(reader())).toMatchObject([{ recipe: "nail", count: 1 }]);
  await click(button("Cancel Nail"));
  await play();
  expect([queueOf(reader()), reader().snapshot.player(1)!.items]).toEqual([[], { ore: 7, nail: 3, cap: 1 }]);
  await click(button("Close"));
  await play();
  await locked().toBe(true);

  await page.keyboard.press("e");
  await play();
  await frame();
  await locked().toBe(false);
  await click(button("Nail, 3"), true);
  await play();
  expect(contents(openedOf(reader())!.slots)).toBe("nail:3 - - -");
  expect(await page.getByRole("region", { name: "Locker" }).getByLabel("Nail, 3").count()).toBe(1);
  await click(button("Take all"));
  await page.keyboard.press("e");
  await frame();
  await play();
  expect([openedOf(reader()), reader().snapshot.player(1)!.items.nail]).toEqual([undefined, 3]);
  expect(await page.getByRole("dialog").count()).toBe(0);

  room.match.join("Other");
  await play();

  await page.evaluate(() => void (lockstride!.menu.value = true));
  for (const friends of [[2], []]) {
    await button(/^Friend: /).dispatchEvent("click");
    await play();
    expect(friendsOf(reader().snapshot, 1)).toEqual(friends);
  }
});
