import type { z } from "zod";
import { controls } from "./controls.ts";
import { emitter, sound } from "./effects.ts";
import { hud } from "./hud.ts";
import type { Look } from "./look.ts";
import { model } from "./models.ts";
import { checkReferences, type LookNames, type LookProblem } from "./references.ts";
import { scene } from "./scene.ts";
import { texture } from "./textures.ts";
import { completeTile, tile } from "./tiles.ts";
import { byId, oneOrMore } from "./values.ts";

export type { LookNames, LookProblem };

/** The schema of each top-level YAML section that belongs to the look. Each accepts its own output. */
export const lookSections = {
  models: byId(model, 1024).describe("What types and props look like."),
  textures: byId(texture, 128).describe("Generated pictures for parts and tiles."),
  sounds: byId(sound, 4096).describe("Synthesised sounds."),
  particles: byId(oneOrMore(emitter, 8), 4096).describe("Particle effects, each one emitter or a list of them."),
  tiles: byId(tile, 256).describe("What each tile kind of the maps looks like."),
  hud: hud.describe("What is shown over the game."),
  controls: controls.describe("The camera, and how players give orders."),
  scene: scene.describe("The light, the weather and the surroundings."),
};

export type LookSections = { readonly [Name in keyof typeof lookSections]?: z.output<(typeof lookSections)[Name]> };

/** Completes sections that `lookSections` has parsed, and finds every reference in them that names nothing. */
export function compileLook(
  sections: LookSections & Partial<Pick<Look, "gltfs">>,
  names: LookNames,
): { look: Look; problems: LookProblem[] } {
  const { textures = {}, tiles = {} } = sections;
  const look: Look = {
    models: sections.models ?? {},
    gltfs: sections.gltfs ?? {},
    textures,
    sounds: sections.sounds ?? {},
    particles: sections.particles ?? {},
    tiles: Object.fromEntries(Object.entries(tiles).map(([kind, tile]) => [kind, completeTile(tile, textures)])),
    hud: sections.hud ?? hud.parse({}),
    controls: sections.controls ?? controls.parse({}),
    scene: sections.scene ?? scene.parse({}),
  };
  return { look, problems: checkReferences(look, names) };
}
