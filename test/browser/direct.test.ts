import { expect, test } from "vitest";
import { loadPack } from "../../server/packs/load.ts";
import { Player, RADIANS_A_PIXEL } from "./player.ts";
import { colorsDrawn, PHONE, useBrowser } from "./site.ts";

const arena = await loadPack("test/support/packs/arena");
const [A, Y, RT, START] = [0, 3, 7, 9];

const newPage = useBrowser();

test("a player looks, climbs, jumps and shoots with a captured mouse, rebound keys and a gamepad", async () => {
  const player = await Player.join(await newPage({ viewport: { width: 320, height: 240 } }), arena);
  const { page } = player;
  const view = () => page.evaluate(() => ({ ...lockstride!.camera.eye!, hidden: lockstride!.stage.crowd.own!.hidden }));
  expect(await page.getByLabel("Rules here").innerText()).toBe("No fighting\nNo building");
  expect(await colorsDrawn(page)).toBeGreaterThan(500);

  await player.capture();
  await player.lookAt(7, 5, 1.6);
  expect(Math.sin(player.body.yaw)).toBeLessThan(-0.9);
  await player.holdUntil("w", ({ y }) => y < 6.6);
  await player.lookAt(20, 5.5, 1.6);
  await player.holdUntil("w", ({ x }) => x > 15.5);
  expect(player.body).toMatchObject({ z: 2, grounded: true });
  expect(await view()).toMatchObject({ x: expect.closeTo(player.body.x, 1), z: expect.closeTo(3.62, 1), hidden: true });
  expect(await page.getByLabel("Rules here").count()).toBe(0);

  await player.lookAt(19, 5.5, 3.5);
  await page.mouse.down();
  await page.mouse.up();
  await player.play(0);
  await player.play(300);
  expect(player.state.entity("high-target")!.health).toBe(20);
  expect(
    await page.evaluate(() => [lockstride!.stage.shots.count, lockstride!.eyeLevel!.reticle.last.hit > 0]),
  ).toEqual([1, true]);

  // The chat and the menu borrow the mouse, and give it back.
  for (const locked of [false, true]) {
    await page.keyboard.press("Enter");
    await player.play(0);
    await player.expectLock(locked);
  }
  await page.keyboard.press("Escape");
  await player.play(200);
  await player.expectLock(false);
  await page.getByText("Keys", { exact: true }).dispatchEvent("click");
  await page.getByRole("button", { name: "Jump Space" }).dispatchEvent("click");
  await page.keyboard.press("g");
  await page.getByRole("button", { name: "Resume" }).press("Enter");
  await player.play(0);
  await player.expectLock(true);
  for (const [key, grounded] of [
    ["Space", true],
    ["g", false],
  ] as const) {
    await page.keyboard.press(key);
    await player.play(0);
    await player.play(300);
    expect(player.body.grounded).toBe(grounded);
  }
  await player.play(600);

  // From over the shoulder, the crosshair is still where the shot goes.
  await player.pad(400, [Y]);
  const behind = await view();
  expect([behind.hidden, player.body.x - behind.x > 2]).toEqual([false, true]);
  for (let time = 0; time < 3; time++) await player.lookAt(19, 5.5, 3.5);
  await player.pad(200, [RT]);
  await player.pad(200, []);
  expect(player.state.entity("high-target")!.alive).toBe(false);

  const before = player.body;
  await player.pad(200, [], [0.1, 0.1, 0.1, 0]);
  expect([player.body.x, player.body.y]).toEqual([before.x, before.y]);
  await player.pad(300, [A], [0, 1, 1, 0]);
  expect([player.body.x < before.x - 0.1, player.body.grounded]).toEqual([true, false]);
  expect((await view()).yaw).not.toBeCloseTo(behind.yaw, 0);
  await player.pad(0, [START]);
  await player.pad(0);
  expect(await page.getByRole("dialog").innerText()).toContain("G jumps");
  expect(await page.evaluate(() => lockstride!.game.status.mode)).toBe("replicated");
});

test("thumbs walk, look and crouch at once, and a mouse that cannot be captured drags to look", async () => {
  const page = await newPage(PHONE);
  await page.addInitScript(() => void (Element.prototype.requestPointerLock = () => Promise.reject(new Error("no"))));
  const player = await Player.join(page, arena);
  const before = player.body;
  const screen = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...points: number[][]): Promise<unknown> =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  const crouch = (await page.getByRole("button", { name: "Crouch" }).boundingBox())!;
  await touch("touchStart", [70, 400], [250, 250], [crouch.x + 20, crouch.y + 20]);
  await touch("touchMove", [70, 330], [310, 250], [crouch.x + 20, crouch.y + 20]);
  await expect.poll(() => page.evaluate(() => lockstride!.eyeLevel!.controls!.thumbs.heading.y)).toBe(-1);
  await player.play(500);
  await touch("touchEnd");
  expect(player.body).toMatchObject({ crouched: true, yaw: expect.closeTo(before.yaw + 0.33, 2) });
  expect(player.body.x - before.x).toBeGreaterThan(0.5);

  await page.mouse.move(200, 250);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(300, 250);
  await page.mouse.up({ button: "right" });
  await player.play(200);
  expect(player.body.yaw).toBeCloseTo(before.yaw + 0.33 + 100 * RADIANS_A_PIXEL, 2);
  expect(await page.locator(".capture").innerText()).toContain("will not capture the mouse");
});
