import { expect, it } from "vitest";
import { loadPack } from "../../../../server/packs/load.ts";
import { lockstride } from "../../../support/command.ts";
import { Playthrough } from "../../../support/yaml-pack.ts";

const STORM = "test/support/packs/storm";

it("jumps from foe to foe, weaker each time, and knocks each away from the last", async () => {
  const game = await Playthrough.start(await loadPack(STORM));
  const xs = [3, 6, 9, 12, 15, 18];
  for (const x of xs) game.send({ kind: "spawn", type: "imp", x, y: 12.5 });
  game.join().run();
  const before = game.state.entities("imp");
  game.send({ kind: "act", action: "lightning", x: 1, y: 12.5 }, 1).run(4);
  const after = game.state.entities("imp");
  expect(after.map(({ health }) => 30 - health)).toEqual([12, 10, 8, 6, 4, 0]);
  expect(after.map(({ x }, row) => x - before[row].x > 0.5)).toEqual([true, true, true, true, true, false]);
});

it("passes the sync test with bots casting it", async () => {
  const game = (await Playthrough.start(await loadPack(STORM))).addBots(3).run(600);
  expect(game.state.variable("longest")).toBe(5);
  const { status, stdout } = await lockstride("sim", STORM, "--ticks", "600", "--bots", "3", "--sync-test", "--json");
  expect([status, JSON.parse(stdout).tick]).toEqual([0, 600]);
});
