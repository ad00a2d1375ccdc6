import { expect, test } from "vitest";
import { holdOf } from "../../host/building/views.ts";
import { carriedOf } from "../../host/inventory/views.ts";
import { loadPack } from "../../server/packs/load.ts";
import { Player } from "./player.ts";
import { colorsDrawn, useBrowser } from "./site.ts";

const scrapyard = await loadPack("content/scrapyard");
const [LT, RT] = [6, 7];
const newPage = useBrowser();

async function select(player: Player, item: string): Promise<void> {
  const { hotbar } = carriedOf({ pack: scrapyard, snapshot: player.state, player: 1 })!;
  await player.page.keyboard.press(`Digit${hotbar.findIndex(({ stack }) => stack?.item.id === item) + 1}`);
  await player.play(200);
}

test("a scavenger walks out of town, gathers scrap, places a crate and lifts it", async () => {
  const player = await Player.join(await newPage({ viewport: { width: 320, height: 240 } }), scrapyard);
  const { page } = player;
  const items = () => player.state.player(1)!.items;
  const click = async (): Promise<void> => {
    await page.mouse.down();
    await page.mouse.up();
    await player.play(200);
  };
  // Drawing the whole yard in software is most of the cost, so it is shown only to be looked at.
  const show = (visible: boolean) => page.evaluate((to) => void (lockstride!.stage.scene.visible = to), visible);
  const expectDrawn = async (): Promise<void> => {
    await show(true);
    expect(await colorsDrawn(page)).toBeGreaterThan(500);
    await show(false);
  };
  await show(false);
  player.stepped.room.match.command({ kind: "give", item: "crate", player: 1, count: 1 });
  await player.capture();
  await player.play(200);

  await select(player, "crate");
  await click();
  expect(await page.locator(".tool-refusal").innerText()).toBe("You cannot build there");
  expect(items().crate).toBe(1);

  await select(player, "crowbar");
  await player.lookAt(56, 81, 1.6);
  await player.holdUntil("w", ({ y }) => y < 81);
  const away = ({ x, y }: { x: number; y: number }): number => Math.hypot(x - player.body.x, y - player.body.y);
  const [heap] = player.state.entities("scrap-heap").sort((one, other) => away(one) - away(other));
  await player.lookAt(heap.x, heap.y, 0.5);
  await player.holdUntil("w", () => away(heap) < 3.4);
  await player.lookAt(heap.x, heap.y, 0.5);
  await page.keyboard.down("e");
  for (let frame = 0; frame < 4; frame++) await player.play(300);
  await page.keyboard.up("e");
  // One use with the crowbar gives two, so the key has kept it going.
  expect(items().scrap).toBeGreaterThanOrEqual(4);

  const spot = { x: player.body.x + 3, y: player.body.y - 1 };
  await select(player, "crate");
  await player.lookAt(spot.x, spot.y, 0);
  await expectDrawn();
  await click();
  const { id, ...placed } = player.state.entities("crate").find((crate) => crate.player === 1)!;
  expect(items().crate).toBe(0);
  expect(Math.hypot(placed.x - spot.x, placed.y - spot.y, placed.z - 0.4)).toBeLessThan(0.1);

  await select(player, "lifter");
  await player.lookAt(spot.x, spot.y, 0.4);
  await page.mouse.down();
  await player.play(200);
  const grabbed = holdOf(player.state, 1)!;
  expect(grabbed.target).toBe(id);
  await page.mouse.wheel(0, -100);
  await player.lookAt(spot.x, spot.y, 2.5);
  await player.play(600);
  expect(holdOf(player.state, 1)!.distance).toBeCloseTo(grabbed.distance + 0.4, 2);
  expect(player.state.entity(id)!.z).toBeGreaterThan(2.3);
  expect(await page.evaluate((id) => lockstride!.stage.picker.find(id)!.z, id)).toBeGreaterThan(1.8);
  expect(await page.getByLabel("Tool controls").innerText()).toContain("Freeze");
  await expectDrawn();

  await page.mouse.up();
  await player.play(1200);
  expect([holdOf(player.state, 1), player.state.entity(id)!.z < 0.8]).toEqual([undefined, true]);

  // A gamepad's triggers lift it again, and leave it frozen in the air.
  const lying = player.state.entity(id)!;
  await player.lookAt(lying.x, lying.y, lying.z);
  await player.pad(200, [RT]);
  await player.lookAt(lying.x, lying.y, 2);
  await player.pad(500, [RT]);
  await player.pad(100, [RT, LT]);
  await player.pad(600, []);
  expect([holdOf(player.state, 1), player.state.entity(id)!.z > 1.6]).toEqual([undefined, true]);
});
