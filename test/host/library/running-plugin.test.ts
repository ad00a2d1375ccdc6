import { expect, test, vi } from "vitest";
import { Controls } from "../../../host/library/controls.ts";
import type { Plugin } from "../../../host/library/plugin.ts";
import { RunningPlugin } from "../../../host/library/running-plugin.ts";
import { Match } from "../../../host/room/match.ts";
import { loadPack } from "../../../server/packs/load.ts";
import { kernel } from "../../support/room.ts";
import { scratchFolder } from "../../support/scratch.ts";

const WORKSHOP = "test/support/packs/workshop";

test("after a reload, a plugin has the new pack and the same bots", async () => {
  const mod = scratchFolder({ "mod.yaml": "mod: { id: anvils, game: workshop }\ntypes: { anvil: { health: 1 } }" });
  const match = new Match({ kernel, pack: await loadPack(WORKSHOP) });
  const report = vi.fn();
  const smith: Plugin = {
    name: "smith",
    start: (room) => room.addBot("Smith"),
    tick: (room) =>
      room.pack.types.includes("anvil") && room.submit({ kind: "spawn", type: "anvil", x: 3, y: 3 }, room.bots[0].id),
  };
  new RunningPlugin(new Controls(match), smith, report);
  match.step();
  match.reload(await loadPack(WORKSHOP, { mods: [mod] }));
  match.step();
  match.step();
  expect(report).not.toHaveBeenCalled();
  expect(match.simulation.snapshot().entities("anvil")).toMatchObject([{ player: 1 }]);
});
