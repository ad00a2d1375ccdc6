import { describe, expect, test } from "vitest";
import { idsOf } from "../../host/pack/compiled.ts";
import { sealPack } from "../../host/pack/encoding.ts";
import { Match } from "../../host/room/match.ts";
import { formatHash } from "../../host/simulation/simulation.ts";
import { kernel } from "../support/kernel.ts";
import { bodyOf, horde } from "../support/room.ts";
import { GOAL, joinAtStart, servePeace } from "./peace.ts";
import { colorsDrawn, onScreen, PHONE, play, serve, stepFrames, tickOf, useBrowser } from "./site.ts";
import { waitForBodyAt } from "./site.ts";

const newPage = useBrowser();

describe("single player", () => {
  test("the menu starts a game with bots, which pauses, changes speed and can be left", async () => {
    const [server, page] = [await serve(), await newPage()];
    await page.goto(`${server.url}?quality=low`);
    await page.getByRole("button", { name: "3", exact: true }).click();
    await page.getByRole("button", { name: "Play with bots" }).click();
    await page.waitForFunction(() => globalThis.lockstride?.game.snapshot().players().length === 4);

    await page.keyboard.press("Escape");
    await page.getByRole("dialog", { name: "Paused" }).waitFor();
    const stillFor = async (ms: number): Promise<boolean> => {
      const before = await tickOf(page);
      await Promise.all([page.waitForTimeout(ms), stepFrames(page, 3)]);
      return (await tickOf(page)) === before;
    };
    await expect.poll(() => stillFor(1000), { timeout: 60_000 }).toBe(true);

    await page.getByRole("button", { name: "0.25×" }).click();
    const [pausedAt, resumedAtMs] = [await tickOf(page), performance.now()];
    await page.getByRole("button", { name: "Resume" }).click();
    await page.waitForFunction((tick) => lockstride!.game.snapshot().tick >= tick + 6, pausedAt);
    // Six ticks take 600 ms at the usual speed. A slow machine only makes them longer.
    expect(performance.now() - resumedAtMs).toBeGreaterThan(1600);

    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("button", { name: "Leave" }).click();
    await page.getByRole("button", { name: "Play alone" }).waitFor();
    await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(0);
  });

  test("5,000 monsters in view take at most 100 draw calls, shadows included", async () => {
    const [server, page] = [await serve(), await newPage()];
    await play(page, server, "game=horde");
    await page.evaluate(
      async (save) => {
        const { game, camera } = lockstride!;
        game.pace!.set({ paused: true });
        camera.zoom(100);
        await game.load(Uint8Array.from(save));
      },
      Array.from(saveWithMonsters(5000)),
    );
    await page.waitForFunction(() => lockstride!.stage.crowd.drawn >= 5000);
    const withoutShadows = await page.evaluate(() => lockstride!.stage.drawCalls);

    await page.keyboard.press("F3");
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "high" }).click();
    await page.waitForFunction(() => lockstride!.stage.staging.quality === "high");
    await stepFrames(page, 1);
    const { calls, drawn } = await page.evaluate(countDrawCalls);
    expect(drawn).toBeGreaterThanOrEqual(5000);
    expect(calls).toBeGreaterThan(withoutShadows);
    expect(calls).toBeLessThanOrEqual(100);
    expect(await page.locator(".overlay").textContent()).toMatch(/Tick time.*Entities5\d{3}.*Draw calls\d+/);
  });

  test("the picture returns after the context is lost, and the game never stopped", async () => {
    const [server, page] = [await serve(), await newPage()];
    await play(page, server, "game=horde");
    const switcher = await page.evaluateHandle(() => {
      return lockstride!.stage.renderer.getContext().getExtension("WEBGL_lose_context")!;
    });
    await switcher.evaluate((context) => context.loseContext());
    await page.getByText("Waiting for the graphics").waitFor();
    await page.waitForFunction((tick) => lockstride!.game.snapshot().tick > tick + 3, await tickOf(page));
    expect(await colorsDrawn(page)).toBe(1);
    await switcher.evaluate((context) => context.restoreContext());
    await page.getByText("Waiting for the graphics").waitFor({ state: "detached" });
    expect(await colorsDrawn(page)).toBeGreaterThan(300);
  });

  test("a pack with no look at all is drawn, and its actions have buttons", async () => {
    const hud = { counters: [], bars: [], banners: [], actions: {}, scoreboard: [], help: [] };
    const look = { ...horde.look, models: {}, tiles: {}, sounds: {}, particles: {}, hud };
    const [server, page] = [await serve(sealPack({ ...horde, look })), await newPage()];
    await play(page, server, "game=horde");
    expect(await colorsDrawn(page)).toBeGreaterThan(50);
    expect(await page.locator(".action b").allTextContents()).toEqual(idsOf(horde, "actions"));
  });
});

describe("a shared room", () => {
  test("a click in one page moves that character in both, and the hashes agree", async () => {
    const [server, first, second] = [await servePeace(), await newPage(), await newPage()];
    const hashes = recordHashes(server.match);
    const player = await joinAtStart(first, server);
    await play(second, server, "room=horde");
    const other = bodyOf(server.match.simulation.snapshot(), player + 1).id;
    server.match.command({ kind: "teleport", target: other, x: 56.5, y: 62.5 });
    await waitForBodyAt(second, player + 1, { x: 56.5, y: 62.5 });

    const { x, y } = await onScreen(first, GOAL);
    await first.evaluate(() => {
      addEventListener("pointerdown", () => (document.title = `marker: ${lockstride!.stage.markers.marking}`));
    });
    await first.mouse.click(x, y);
    expect(await first.title()).toBe("marker: true");
    for (const page of [first, second]) {
      await waitForBodyAt(page, player, GOAL);
      const { confirmedTick, confirmedHash, desyncs } = await page.evaluate(() => lockstride!.game.status);
      expect([confirmedHash, desyncs]).toEqual([hashes.get(confirmedTick), 0]);
    }
  });

  test("on a phone, a tap moves, a tap on an enemy attacks, and a button acts", async () => {
    const [server, page] = [await servePeace(), await newPage(PHONE)];
    const player = await joinAtStart(page, server);
    const ground = await onScreen(page, GOAL);
    await page.touchscreen.tap(ground.x, ground.y);
    await waitForBodyAt(page, player, GOAL);

    // It shoots from where it stands, so it dies only if the player is sent after it.
    server.match.command({ kind: "spawn", type: "spitter", x: GOAL.x - 1, y: GOAL.y + 5 });
    await page.waitForFunction(() => lockstride!.game.snapshot().entities("spitter")[0]?.animation === "attack");
    await stepFrames(page, 8);
    const enemy = await onScreen(page, server.match.simulation.snapshot().entities("spitter")[0], 0.6);
    await page.touchscreen.tap(enemy.x, enemy.y);
    await page.waitForFunction((id) => lockstride!.game.snapshot().player(id)!.variables.kills === 1, player);

    await page.getByRole("button", { name: "Nova" }).tap();
    await expect
      .poll(() => server.match.simulation.snapshot().column("players", "actionReadyAt").some(Boolean), {
        timeout: 60_000,
      })
      .toBe(true);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("a name that is markup stays text, with storage blocked", async () => {
    const name = "<img src=x id=pwned>";
    const [server, page] = [await servePeace(), await newPage()];
    await page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") as never });
    });
    await page.goto(`${server.url}?quality=low`);
    await page.getByLabel("Name").fill(name);
    await page.getByRole("button", { name: "Join room" }).click();
    await page.getByRole("button", { name: "Menu", exact: true }).click();
    await page.getByRole("dialog").getByRole("cell", { name }).waitFor();
    await page.getByText("Storage is blocked").waitFor();
    expect(await page.locator("img").count()).toBe(0);
  });

  test("a player is told why a game cannot be joined, and why it has ended", async () => {
    const [server, page] = [await servePeace(), await newPage()];
    await page.goto(`${server.url}?room=attic`);
    expect(await page.getByRole("alert").textContent()).toMatch(/attic/);
    await page.goto(`${server.url}?game=chess`);
    expect(await page.getByRole("alert").textContent()).toBe('this server has no game "chess".');
    await play(page, server, "room=horde");
    server.rooms.get("horde")!.close("the keep is closed for repairs");
    expect(await page.getByRole("alert").textContent()).toBe("the keep is closed for repairs.");
  });
});

describe("without WebGL2", () => {
  const newPlainPage = useBrowser(["--disable-webgl2"]);

  test("the page says so plainly", async () => {
    const [server, page] = [await serve(), await newPlainPage()];
    await page.goto(`${server.url}?game=horde`);
    expect(await page.getByRole("alert").textContent()).toMatch(/needs WebGL2/);
  });
});

/** The monsters are of all three kinds, and stand on the open cells nearest the player. */
function saveWithMonsters(count: number): Uint8Array {
  const match = new Match({ kernel, pack: horde });
  match.join("Ada");
  match.step();
  const snapshot = match.simulation.snapshot();
  const { location, x, y } = bodyOf(snapshot, 1);
  const { width } = snapshot.location(location)!;
  const open = Array.from(snapshot.ground(location)).flatMap((cost, cell) =>
    cost > 0 ? [{ x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 }] : [],
  );
  open.sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y));
  for (let index = 0; index < count; index++) {
    const type = ["brute", "spitter"][index % 10] ?? "ghoul";
    match.command({ kind: "spawn", type, ...open[100 + Math.floor(index / 3)] });
  }
  match.step();
  return match.save();
}

/** Counts one frame's calls at the WebGL context itself. It runs in the page. */
function countDrawCalls(): { calls: number; drawn: number } {
  const context = lockstride!.stage.renderer.getContext() as unknown as Record<string, (...rest: unknown[]) => void>;
  let calls = 0;
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = context[name].bind(context);
    context[name] = (...parameters) => {
      calls++;
      draw(...parameters);
    };
  }
  lockstride!.step();
  return { calls, drawn: lockstride!.stage.crowd.drawn };
}

function recordHashes(match: Match): Map<number, string> {
  const hashes = new Map<number, string>();
  const step = match.step.bind(match);
  match.step = () => {
    const bundle = step();
    hashes.set(match.simulation.tick, formatHash(match.simulation.hash()));
    return bundle;
  };
  return hashes;
}
