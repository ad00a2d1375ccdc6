import { expect, test } from "vitest";
import { readCast } from "../../../client/crowd/cast.ts";
import type { Figure } from "../../../client/crowd/crowd.ts";
import { entityColumns } from "../../../client/crowd/motion.ts";
import { Picker } from "../../../client/input/picker.ts";
import { compiled, fieldFiles, Playthrough } from "../../support/yaml-pack.ts";

test("an object in its spent pose is not offered for use", async () => {
  const pack = compiled(
    fieldFiles(`
types: { chest: { poses: [shut, open], spent: open, on: { used: { pose: open } } } }
placements: { chest: { type: chest, at: [4, 4] } }`),
  );
  const game = await Playthrough.start(pack);
  const offered = () => {
    const [picker, columns] = [new Picker(), entityColumns(game.run().state)];
    const figure = { row: 0, columns, role: readCast(pack)[columns.type[0]], pose: { x: 4, y: 4, z: 0 }, height: 1 };
    picker.add(figure as Figure, { player: 1, body: 0, target: 0, enemies: 0, x: 0, y: 0 });
    return picker.nearest("use", { x: 4, y: 4 }, 2)?.id;
  };
  const chest = offered();
  expect(chest).toBeGreaterThan(0);
  game.send({ kind: "setPose", pose: "open", target: chest! });
  expect(offered()).toBeUndefined();
});
