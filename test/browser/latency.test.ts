import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Point } from "../../host/simulation/queries.ts";
import { bodyOf } from "../support/room.ts";
import { START } from "./peace.ts";
import { onScreen, serve, useBrowser } from "./site.ts";
import { SLICE_MS, stepRoom, type SteppedRoom } from "./stepped-room.ts";

const NEARBY = { x: START.x + 1.5, y: START.y };
/** Long enough to walk there, and not a whole number of ticks, so that each click falls in another part of one. */
const REST_MS = 740;

const newPage = useBrowser();

/** Draws a frame, and tells its tick and where the player is in it. */
function draw(page: Page): Promise<Point & { tick: number }> {
  return page.evaluate(() => {
    lockstride!.step();
    const { x, y } = lockstride!.viewer;
    return { x, y, tick: lockstride!.game.snapshot().tick };
  });
}

/** How many ticks go by between a click and the first frame that draws the character somewhere else. */
async function ticksToMove(page: Page, { pass }: SteppedRoom, goal: Point): Promise<number> {
  const clicked = await draw(page);
  const { x, y } = await onScreen(page, goal);
  await page.mouse.click(x, y);
  let drawn = clicked;
  while (Math.hypot(drawn.x - clicked.x, drawn.y - clicked.y) < 1e-3 && drawn.tick < clicked.tick + 20) {
    await pass(SLICE_MS);
    drawn = await draw(page);
  }
  return drawn.tick - clicked.tick;
}

async function clickAbout(query: string, goals: readonly Point[]): Promise<number[]> {
  const [server, page] = [await serve(), await newPage()];
  const stepped = await stepRoom(page);
  const match = stepped.room.match;
  await page.goto(`${server.url}?quality=low&room=horde&latency=200${query}`);
  while (!(await page.evaluate(() => globalThis.lockstride !== undefined))) {
    expect(await page.getByRole("alert").allTextContents()).toEqual([]);
    await stepped.pass(SLICE_MS);
  }
  match.command({ kind: "setVariable", variable: "countdown", value: 9999 });
  match.command({ kind: "teleport", target: bodyOf(match.simulation.snapshot(), 1).id, ...START });
  await stepped.pass(REST_MS);
  await page.evaluate(() => lockstride!.camera.cut());
  const delays: number[] = [];
  for (const goal of goals) {
    delays.push(await ticksToMove(page, stepped, goal));
    await stepped.pass(REST_MS);
    expect(bodyOf(match.simulation.snapshot(), 1).x).toBeCloseTo(goal.x, 0);
  }
  const { roundTripMs, desyncs } = await page.evaluate(() => lockstride!.game.status);
  expect(roundTripMs).toBeGreaterThanOrEqual(200);
  expect(desyncs).toBe(0);
  return delays;
}

test("with 200 ms round trips, a click moves the player's own character within one tick", async () => {
  expect(await clickAbout("", [NEARBY, START, NEARBY])).toEqual([1, 1, 1]);
});

test("without prediction, the same click waits for the round trip", async () => {
  const [ticks] = await clickAbout("&predict=off", [NEARBY]);
  expect(ticks).toBeGreaterThanOrEqual(3);
});
