import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { lockstride as run } from "../support/command.ts";
import { startDev } from "../support/dev.ts";
import { scratchFolder } from "../support/scratch.ts";
import { onScreen, stepFrames, useBrowser, waitForBodyAt, waitForFocus } from "./site.ts";

const GAME = `game: { id: yard }
player: { type: hero, start: home }
playerVariables: { digs: 0 }
locations: { yard: { map: yard.txt } }
markers: { home: { at: [4.5, 1.5] } }
types:
  hero: { body: { speed: 8 }, health: 10, variables: { luck: 7 } }
actions:
  dig: { do: { set: player.digs += 1 } }
hud:
  counters: [{ label: Holes, text: "{player.digs}" }]
`;
const MAP = "........\n".repeat(4);
const SPOT = { x: 6.5, y: 2.5 };

const newPage = useBrowser();

function stateOf(page: Page): Promise<object> {
  return page.evaluate(() => {
    const { game } = lockstride!;
    const { body, variables } = game.snapshot().player(game.playerId)!;
    const { x, y } = game.snapshot().entity(body)!;
    return { body, x, y, variables, desyncs: game.status.desyncs };
  });
}

test("saves and edits reach a running game that keeps its state, and the recording across them verifies", async () => {
  const [folder, recordings] = [scratchFolder({ "game.yaml": GAME, "yard.txt": MAP }), scratchFolder()];
  const save = (text: string): void => writeFileSync(join(folder, "game.yaml"), text);
  const { link, child, outcome } = await startDev(folder, "--record", recordings);
  const page = await newPage({ viewport: { width: 720, height: 360 } });
  await page.goto(link.replace("?", "?quality=low&"));
  await stepFrames(page, 2);
  await page.evaluate((spot) => {
    lockstride!.game.submit({ kind: "act", action: "dig" });
    lockstride!.game.submit({ kind: "move", ...spot });
  }, SPOT);
  await waitForBodyAt(page, 1, SPOT);
  await waitForFocus(page, SPOT);
  const before = await stateOf(page);
  expect(before).toMatchObject({ variables: { digs: 1 }, desyncs: 0 });

  save(GAME.replace("health", "<img/src=x>"));
  const problems = page.getByRole("alert");
  expect(await problems.textContent()).toMatch(/game\.yaml:7:31 .*<img\/src=x>/);
  save(GAME.replace("Holes", "Pits"));
  await page.getByText("Pits").waitFor();
  await problems.waitFor({ state: "detached" });
  expect(await stateOf(page)).toEqual(before);
  expect(page.url()).not.toContain("dev=");

  const click = async (point: typeof SPOT): Promise<void> => {
    const { x, y } = await onScreen(page, point);
    await page.mouse.click(x, y);
  };
  await page.keyboard.press("F2");
  await click(SPOT);
  expect(await page.getByRole("region", { name: "Entity" }).textContent()).toMatch(/hero #1 game.yaml:7.*luck7/);
  await page.getByRole("button", { name: "Block" }).click();
  await click({ x: 2.5, y: 2.5 });
  await page.waitForFunction(() => lockstride!.pack.tables.terrain.columns.cost[2 * 8 + 2] === 0);
  expect(readFileSync(join(folder, "yard.txt"), "utf8").split("\n")[2]).toBe("..#.....");
  await page.keyboard.press("Control+z");
  await page.waitForFunction(() => lockstride!.pack.tables.terrain.columns.cost[2 * 8 + 2] === 1);
  expect([readFileSync(join(folder, "yard.txt"), "utf8"), await stateOf(page)]).toEqual([MAP, before]);

  const tick = await page.evaluate(() => lockstride!.game.status.confirmedTick);
  child.kill("SIGINT");
  await outcome;
  const replay = await run("replay", join(recordings, readdirSync(recordings)[0]), "--json");
  expect(replay.status).toBe(0);
  expect((JSON.parse(replay.stdout) as { tick: number }).tick).toBeGreaterThanOrEqual(tick);
});
