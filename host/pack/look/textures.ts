import { z } from "zod";
import { PATTERNS } from "./look.ts";
import { pixelRows } from "./meaning.ts";
import { between, color, flag, oneOrMore, whole } from "./values.ts";

const MAX_GRID_SIDE = 64;

/** Spaces and blank lines are only layout. */
const grid = z.preprocess(
  (value) =>
    typeof value === "string"
      ? value
          .replace(/[^\S\n]/g, "")
          .split("\n")
          .filter(Boolean)
          .join("\n")
      : value,
  z.string().min(1),
);

export const texture = z
  .strictObject({
    pattern: z.enum(PATTERNS).default("noise").describe("What is generated."),
    colors: oneOrMore(color, 8)
      .default(["#b0b0b0", "#ffffff"])
      .describe("For bricks and planks, the first is that of the joints."),
    count: whole(1, 32).default(4).describe("How many rows, stripes, checks or blotches it has across."),
    grain: between(0, 1).default(0.15).describe("How speckled a pattern is."),
    pixels: grid.optional().describe("Up to 64 lines of up to 64 characters of the palette, in place of a pattern."),
    palette: z
      .record(z.string().regex(/^\S$/u, "a palette's key is one character"), color)
      .optional()
      .describe("The colour of each character of the pixels."),
    size: between(0.05, 64).default(1).describe("How many cells it covers before it repeats."),
    fit: flag.describe("Stretches it once over each face of a part."),
  })
  .superRefine(({ pixels, palette = {} }, context) => {
    const message = pixels === undefined ? undefined : faultIn(pixels, palette);
    if (message) context.addIssue({ code: "custom", path: ["pixels"], message });
  });

function faultIn(pixels: string, palette: Readonly<Record<string, string>>): string | undefined {
  const rows = pixelRows(pixels);
  const uneven = rows.findIndex((row) => row.length !== rows[0].length);
  const unknown = rows.flat().find((pixel) => !Object.hasOwn(palette, pixel));
  if (uneven > 0) return `line ${uneven + 1} has ${rows[uneven].length} pixels, and the first has ${rows[0].length}`;
  if (Math.max(rows.length, rows[0].length) > MAX_GRID_SIDE) return `the limit is ${MAX_GRID_SIDE} pixels a side`;
  return unknown && `the palette has no colour for "${unknown}"`;
}
