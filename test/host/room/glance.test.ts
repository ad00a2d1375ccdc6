import { expect, test, vi } from "vitest";
import { glance } from "../../../host/room/glance.ts";
import { Match } from "../../../host/room/match.ts";
import { loadPack } from "../../../server/packs/load.ts";
import { addPrintingScripts, runtimeFor } from "../../../server/scripts/runtime.ts";
import { kernel } from "../../support/kernel.ts";

test("bots and scripts read the state where it lies, and see what a snapshot would show", async () => {
  const pack = await loadPack("nightfall");
  const match = new Match({ kernel, pack });
  addPrintingScripts(match, await runtimeFor(pack));
  match.addBots(2);
  const copy = vi.spyOn(match.simulation, "checkpoint");
  for (let tick = 0; tick < 50; tick++) match.step();
  expect(copy).not.toHaveBeenCalled();
  const [live, copied] = [glance(match.simulation), match.simulation.snapshot()];
  expect(live.entities().length).toBeGreaterThan(10);
  expect([live.entities(), live.players()]).toEqual([copied.entities(), copied.players()]);
});
