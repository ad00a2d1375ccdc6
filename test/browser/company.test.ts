import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { bodyOf, horde } from "../support/room.ts";
import { GOAL, joinAtStart, servePeace, START } from "./peace.ts";
import { onScreen, PHONE, play, serve, stepFrames, useBrowser, waitForBodyAt, waitForFocus } from "./site.ts";

const PATIENTLY = { timeout: 60_000 };

const newPage = useBrowser();

function character(page: Page): Promise<{ player: number; body: number }> {
  return page.evaluate(() => ({ player: lockstride!.game.playerId, body: lockstride!.viewer.body }));
}

function confirm(page: Page, tick: number): Promise<unknown> {
  return page.waitForFunction((tick) => lockstride!.game.status.confirmedTick >= tick, tick);
}

describe("a seat", () => {
  test("is returned to after a reload, is not taken by a duplicated tab, and is freed by leaving", async () => {
    const [server, page] = [await servePeace(), await newPage()];
    await joinAtStart(page, server);
    const before = await character(page);
    await page.reload();
    await stepFrames(page, 1);
    expect(await character(page)).toEqual(before);
    await waitForBodyAt(page, before.player, START);

    // A page that another opens starts with a copy of its session storage, as a duplicated tab does.
    const [twin] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open(location.href))]);
    await stepFrames(twin, 1);
    expect((await character(twin)).player).toBe(before.player + 1);
    expect(await page.evaluate(() => lockstride!.game.status)).toMatchObject({
      connection: "connected",
      reconnects: 0,
    });

    await twin.keyboard.press("Escape");
    await twin.getByRole("button", { name: "Leave" }).click();
    await page.waitForFunction(() => lockstride!.game.roster().length === 1);
    expect(await twin.evaluate(() => sessionStorage.length)).toBe(0);
  });

  test("is held behind a banner while the socket is down, and others see the player as away", async () => {
    const [server, page, other] = [await servePeace(), await newPage(), await newPage()];
    const line = await breakableLine(page);
    await joinAtStart(page, server);
    await play(other, server, "room=horde");
    const before = await character(page);
    const [banner, away] = [page.getByText("Reconnecting…"), other.locator(".scoreboard td", { hasText: "away" })];

    await line.cut();
    await banner.waitFor();
    await away.waitFor({ state: "attached" });
    line.mend();
    await banner.waitFor({ state: "detached" });
    await away.waitFor({ state: "detached" });
    await other.close();
    expect(await character(page)).toEqual(before);
    const { x, y } = await onScreen(page, GOAL);
    await page.mouse.click(x, y);
    await expect
      .poll(() => bodyOf(server.match.simulation.snapshot(), before.player).x, PATIENTLY)
      .toBeCloseTo(GOAL.x, 0);
  });

  test("stays with a hidden tab, which keeps up without frames", async () => {
    const [server, page] = [await servePeace(), await newPage()];
    await joinAtStart(page, server);
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      return new Promise((stopped) => (globalThis.requestAnimationFrame = () => (stopped(undefined), 0)));
    });
    const frames = await page.evaluate(() => lockstride!.frames);
    const later = server.match.simulation.tick + 15;
    await expect
      .poll(() => page.evaluate(() => lockstride!.game.status.confirmedTick), PATIENTLY)
      .toBeGreaterThan(later);
    expect(await page.evaluate(() => [lockstride!.frames, lockstride!.game.status.connection])).toEqual([
      frames,
      "connected",
    ]);
  });

  test("in a fixed list is taken by its link, with storage blocked, and outlasts simulated drops", async () => {
    const seats = ["Ada", "Bo"].map((name) => ({ name, token: `the-seat-of-${name}` }));
    const [server, page] = [await serve(horde, { seats }), await newPage()];
    await page.addInitScript(() => {
      Object.defineProperty(window, "sessionStorage", { get: () => JSON.parse("blocked") as never });
    });
    await play(page, server, `room=horde&token=${seats[1].token}`);
    expect(await page.evaluate(() => lockstride!.game.snapshot().player(lockstride!.game.playerId)!.name)).toBe("Bo");

    await page.keyboard.press("Escape");
    await page.getByText("Simulate a bad network").click();
    await page.getByRole("button", { name: "5 s", exact: true }).click();
    await page.waitForFunction(() => lockstride!.game.status.reconnects > 0);
  });
});

test("markup in chat stays text, typing takes no action, and a phone has a button", async () => {
  const markup = '<img src=x onerror="throw 1"> <b>hi</b>';
  const [server, desk, phone] = [await servePeace(), await newPage(), await newPage(PHONE)];
  await play(desk, server, "room=horde");
  await play(phone, server, "room=horde");
  await desk.keyboard.press("Enter");
  await desk.getByLabel("Message").waitFor();
  await desk.keyboard.type("a b");
  expect(await desk.getByLabel("Message").inputValue()).toBe("a b");
  await desk.getByLabel("Message").fill(markup);
  await desk.keyboard.press("Enter");
  await desk.getByLabel("Message").waitFor({ state: "detached" });

  await phone.getByRole("button", { name: "Chat", exact: true }).tap();
  await phone.getByText(markup).waitFor();
  expect(await phone.locator(".chat :is(img, b)").count()).toBe(0);
  await phone.getByLabel("Message").fill("hello");
  await phone.getByRole("button", { name: "Send" }).tap();
  await desk.getByRole("log", { name: "Chat" }).getByText("hello").waitFor();
  // The space bar is an action's key.
  expect(server.match.simulation.snapshot().column("players", "actionReadyAt").some(Boolean)).toBe(false);
});

test("a spectator from the menu follows a player, looks round freely, and takes no seat", async () => {
  const [server, page] = [await servePeace(), await newPage()];
  const { match } = server;
  match.join("Ada");
  await page.goto(`${server.url}?quality=low`);
  await page.getByText("lockstep").waitFor();
  await page.getByRole("button", { name: "Watch" }).click();
  await page.getByRole("group", { name: "Spectating" }).getByText("Ada").waitFor();
  match.command({ kind: "teleport", target: bodyOf(match.simulation.snapshot(), 1).id, ...START });
  await waitForFocus(page, START);

  const { x, y } = await onScreen(page, GOAL);
  await page.mouse.click(x, y);
  await page.getByRole("button", { name: "Free camera", pressed: true }).waitFor();
  await page.waitForFunction((x) => Math.abs(lockstride!.camera.focus.x - x) < 0.5, GOAL.x);
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Free camera" }).click();
  await waitForFocus(page, START);
  await page.evaluate(() => lockstride!.game.say("well played"));
  await page.getByRole("log", { name: "Chat" }).getByText("(watching)").waitFor();
  await page.getByText("1 watching").waitFor({ state: "attached" });
  expect(match.simulation.snapshot().players().length).toBe(1);
});

test("two pages play in a relay room, and the overlay says so", async () => {
  const [server, first, second] = [await serve(horde, { mode: "relay" }), await newPage(), await newPage()];
  await play(first, server, "room=horde");
  await play(second, server, "room=horde");
  const { player } = await character(second);
  await second.keyboard.press("Space");
  await first.waitForFunction(
    (id) => Object.values(lockstride!.game.snapshot().player(id)?.cooldownTicks ?? {}).some(Boolean),
    player,
  );

  const room = server.rooms.get("horde")!;
  const { tick } = room;
  await expect.poll(() => room.confirmed.tick, PATIENTLY).toBeGreaterThan(tick);
  for (const page of [first, second]) {
    await confirm(page, tick);
    expect(await page.evaluate(() => lockstride!.game.status.desyncs)).toBe(0);
  }
  await first.keyboard.press("F3");
  expect(await first.getByLabel("Network").textContent()).toMatch(/^ModerelayRound trip\d+ ms/);
});

/** Puts a page's sockets through a line that can be cut, and that then stays down until it is mended. */
async function breakableLine(page: Page): Promise<{ cut(): Promise<unknown>; mend(): void }> {
  let down = false;
  let hangUp = (): Promise<unknown> => Promise.resolve();
  await page.routeWebSocket("**/ws", (socket) => {
    if (down) return socket.close();
    const far = socket.connectToServer();
    hangUp = () => Promise.all([far.close(), socket.close()]);
  });
  return { cut: () => ((down = true), hangUp()), mend: () => void (down = false) };
}
