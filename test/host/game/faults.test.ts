import { expect, test } from "vitest";
import { Faults } from "../../../host/game/faults.ts";
import { Playthrough, compiled, fieldFiles } from "../../support/yaml-pack.ts";

test("a full pool is told once, with the setting that enlarges it", async () => {
  const files = fieldFiles("game: { capacity: { entities: 4 } }");
  const game = (await Playthrough.start(compiled(files))).join();
  for (let stone = 0; stone < 6; stone++) game.send({ kind: "spawn", type: "stone", x: 1, y: 1 }).run();
  const message = "there is no room for more entities; see game.capacity.entities";
  expect(new Faults().take(game.log, () => game.state)).toEqual([{ message, firstTick: 5, count: 2 }]);
});
