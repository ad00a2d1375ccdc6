import { z } from "zod";
import { atEyeLevel, DISTANCES } from "./meaning.ts";
import { between, id } from "./values.ts";

export const CAMERAS = ["follow", "pan", "first", "third"] as const;

export interface Controls {
  readonly camera: (typeof CAMERAS)[number];
  /** The model in the player's hand, in the first person. */
  readonly held?: string;
  readonly distance: number;
  readonly select: boolean;
  readonly groups: boolean;
  readonly attackMove: boolean;
}

const flag = z.boolean().default(false);

export const controls = z
  .strictObject({
    camera: z
      .enum(CAMERAS)
      .default("follow")
      .describe("From above, following or panning, or in the first or third person, which need a `direct` body."),
    held: id.optional().describe("A model that is seen in the player's hand in the first person, or none."),
    distance: between(DISTANCES.nearest, DISTANCES.farthest)
      .default(DISTANCES.first)
      .describe("How many cells away the camera starts."),
    select: flag.describe("Whether players select what they own, by click or box, and give it orders."),
    groups: flag.describe("Whether players can keep selections under the digits. It needs `select`."),
    attackMove: flag.describe("Whether players can order a march that fights on its way."),
  })
  .refine(({ select, groups }) => select || !groups, { path: ["groups"], error: 'this needs "select: true"' })
  .refine((chosen) => !atEyeLevel(chosen) || !(chosen.select || chosen.attackMove), {
    path: ["camera"],
    error: '"select" and "attackMove" need a camera that looks from above: "follow" or "pan"',
  });
