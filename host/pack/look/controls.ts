import { z } from "zod";

export const CAMERAS = ["follow", "pan"] as const;

export interface Controls {
  readonly camera: (typeof CAMERAS)[number];
  readonly select: boolean;
}

export const controls = z.strictObject({
  camera: z
    .enum(CAMERAS)
    .default("follow")
    .describe("Whether the camera follows the player's character or pans freely."),
  select: z.boolean().default(false).describe("Whether players select their units and give them orders."),
});
