import { describe, expect, it } from "vitest";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { Broadcast, valuesFor, valuesOf, withoutMotion } from "../../support/views.ts";
import { Playthrough } from "../../support/yaml-pack.ts";
import { loadPack } from "../../../server/packs/load.ts";

describe("the bundled games", () => {
  it.each(["horde", "nightfall", "test/support/packs/arena"])("%s is mirrored", async (folder) => {
    const game = (await Playthrough.start(await loadPack(folder))).addBots(2);
    const room = new Broadcast(game, { radius: 32 });
    const watcher = room.watch(1);
    const client = new Simulation(game.simulation.kernel, game.pack);
    for (let part = 0; part < 4; part++) {
      room.run(10);
      const expected = valuesFor(game.state, 1, new Set(watcher.ids));
      expect(withoutMotion(valuesOf(watcher.state))).toEqual(withoutMotion(expected));
      expect(watcher.state.entity(game.body().id)).toMatchObject({ x: game.body().x, y: game.body().y });
      client.restore(watcher.mirror.checkpoint());
    }
    expect(watcher.ids.length).toBeGreaterThan(2);
  });
});
