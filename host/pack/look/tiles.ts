import { z } from "zod";
import { SURFACES, type Texture, type Tile } from "./look.ts";
import { between, color, id, oneOrMore } from "./values.ts";

const prop = z.strictObject({
  model: id.describe("The model to draw."),
  weight: between(0.001, 1000).default(1).describe("How often it is chosen, against the tile's other props."),
  scatter: between(0, 0.5).default(0).describe("How far it may stand from the centre of its cell."),
  turn: between(0, 180).default(0).describe("How far it may be turned either way from the bottom of the map."),
});

export const tile = z
  .strictObject({
    colors: oneOrMore(color, 2)
      .optional()
      .describe("One colour, or a dark and a light one that the ground varies between."),
    surface: z.enum(SURFACES).default("soil").describe("How the colours are laid."),
    texture: id.optional().describe("A texture, in place of the colours and the surface."),
    height: between(0, 8).optional().describe("Raises its cells as blocks, in the picture only."),
    sides: id.optional().describe("The texture of a raised cell's sides. By default they are like its top."),
    relief: between(0, 1).optional().describe("Shades level ground as low hills, and makes raised cells uneven."),
    props: z.array(prop).max(16).default([]).describe("Models, of which a cell gets one."),
    density: between(0, 1).default(1).describe("The share of cells that have a prop."),
    dot: color.optional().describe("Its colour on the minimap. By default it is the first colour."),
  })
  .refine(({ colors, texture }) => colors ?? texture, 'a tile needs "colors" or "texture"');

/** A tile with only a texture takes a colour from it, for the minimap. */
export function completeTile(written: z.output<typeof tile>, textures: Readonly<Record<string, Texture>>): Tile {
  const { pixels = "", palette = {}, colors = ["#808080"] }: Partial<Texture> = textures[written.texture ?? ""] ?? {};
  return { ...written, colors: written.colors ?? [palette[[...pixels][0]] ?? colors[colors.length - 1]] };
}
