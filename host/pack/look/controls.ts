import { z } from "zod";
import { between } from "./values.ts";

export const CAMERAS = ["follow", "pan"] as const;
/** How far the camera may be from what it looks at, in cells. */
export const DISTANCES = { nearest: 8, first: 30, farthest: 80 };

export interface Controls {
  readonly camera: (typeof CAMERAS)[number];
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
      .describe("Whether the camera follows the player's body or pans freely. It always pans if players have none."),
    distance: between(DISTANCES.nearest, DISTANCES.farthest)
      .default(DISTANCES.first)
      .describe("How many cells away the camera starts."),
    select: flag.describe("Whether players select what they own, by click or box, and give it orders."),
    groups: flag.describe("Whether players can keep selections under the digits. It needs `select`."),
    attackMove: flag.describe("Whether players can order a march that fights on its way."),
  })
  .refine(({ select, groups }) => select || !groups, { path: ["groups"], error: 'this needs "select: true"' });
