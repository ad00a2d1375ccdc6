import { expect, test } from "vitest";
import { readCast } from "../../../client/crowd/cast.ts";
import { idsOf } from "../../../host/pack/compiled.ts";
import { horde } from "../../support/room.ts";

test("without any models, whatever takes part in the game has a stand-in and the rest is invisible", () => {
  const cast = readCast({ ...horde, look: { ...horde.look, models: {} } });
  const invisible = idsOf(horde, "types").filter((_, row) => !cast[row].model);
  expect(invisible.sort()).toEqual(["director", "portal"]);
});
