import { z } from "zod";
import { CAPABILITIES } from "../../scripts/capabilities.ts";
import { id } from "../shapes.ts";

export const manifest = z
  .strictObject({
    id: id.describe("The mod's name, which the server browser shows."),
    game: id.describe("The `game.id` of the game that it is for."),
    after: z.array(id).optional().describe("The ids of mods that it needs, which must be laid on before it."),
    wants: z.array(z.enum(CAPABILITIES)).optional().describe("The capabilities that its scripts ask an operator for."),
  })
  .describe("Makes the folder a mod. It goes in `mod.yaml`.");

/** What a mod can do besides adding definitions. */
export const MOD_VERBS = {
  remove: "Paths of what to take away, such as `types.bat` or `types.ghoul.attack`.",
  patch: "Sections to merge into what exists. Mappings merge key by key, and anything else is replaced.",
  extend: "Sections whose lists and steps are appended to those that exist.",
};

/** The sections that only a mod has. */
export const MOD_SECTIONS: readonly unknown[] = ["mod", ...Object.keys(MOD_VERBS)];
