import { z } from "zod";
import { id } from "../schema.ts";

export const manifest = z
  .strictObject({
    id: id.describe("The mod's name, which the server browser shows."),
    game: id.describe("The `game.id` of the game that it is for."),
    after: z.array(id).optional().describe("The ids of mods that it needs, which must be laid on before it."),
  })
  .describe("Makes the folder a mod. It goes in `mod.yaml`.");

/** The sections that only a mod has. */
export const MOD_SECTIONS: readonly unknown[] = ["mod", "remove", "patch", "extend"];
