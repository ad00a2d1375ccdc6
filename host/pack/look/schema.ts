import { z } from "zod";
import { controls } from "./controls.ts";
import { hud } from "./hud.ts";
import { BONES, CUES, SHAPES, STRIKES, SURFACES, WAVES, type Look } from "./look.ts";
import { checkReferences, type LookNames, type LookProblem } from "./references.ts";
import { between, byId, color, id, oneOrMore, seconds, size, vector, whole } from "./values.ts";

export type { LookNames, LookProblem };

const position = vector(-32, 32);
const flag = z.boolean().default(false);

const part = z.strictObject({
  shape: z.enum(SHAPES).default("box"),
  size,
  at: position.default([0, 0, 0]),
  turn: vector(-360, 360).default([0, 0, 0]),
  taper: between(0, 4).default(1),
  color: color.default("#ffffff"),
  tint: flag,
  glow: between(0, 4).default(0),
  bone: z.enum(BONES).default("body"),
  mirror: flag,
});

const joints = z.strictObject({
  neck: position.default([0, 1.15, 0]),
  shoulder: position.default([0.3, 1.05, 0]),
  hip: position.default([0.12, 0.55, 0]),
});

const model = z.strictObject({
  parts: z.array(part).min(1).max(128),
  scale: between(0.05, 16).default(1),
  variety: between(0, 0.5).default(0),
  joints: joints.prefault({}),
  strikes: oneOrMore(z.enum(STRIKES), 8).default(["slash", "backslash", "smash"]),
  light: z.strictObject({ color, radius: between(0.5, 32) }).optional(),
  trail: id.optional(),
  dot: color.optional(),
  on: z.partialRecord(z.enum(CUES), z.strictObject({ sound: id.optional(), particles: id.optional() })).default({}),
});

const sound = z.strictObject({
  wave: z.enum(WAVES).default("sine"),
  frequency: between(10, 10000).default(220),
  volume: between(0, 2).default(1),
  attack: seconds(0, 2).default(0),
  sustain: seconds(0, 2).default(0),
  release: seconds(0, 3).default(0.1),
  slide: between(-50000, 50000).default(0),
  noise: between(0, 20).default(0),
  lowpass: between(50, 10000).optional(),
  echo: seconds(0, 1).default(0),
  variety: between(0, 0.5).default(0.05),
  notes: z.array(between(-48, 48)).min(1).max(16).default([0]),
  beat: seconds(0, 1).default(0.12),
  everywhere: flag,
});

const emitter = z.strictObject({
  shape: z.enum(["burst", "ring"]).default("burst"),
  count: whole(1, 256).default(8),
  colors: oneOrMore(color, 8).default(["#ffffff"]),
  size: between(0.01, 8).default(0.15),
  life: seconds(0.05, 10).default(0.6),
  height: between(0, 32).default(0.7),
  speed: between(0, 64).default(2),
  rise: between(-64, 64).default(2),
  gravity: between(-64, 64).default(9),
  glow: flag,
  shake: between(0, 1).default(0),
});

const prop = z.strictObject({
  model: id,
  weight: between(0.001, 1000).default(1),
  scatter: between(0, 0.5).default(0),
  turn: between(0, 180).default(0),
});

const tile = z.strictObject({
  colors: oneOrMore(color, 2),
  surface: z.enum(SURFACES).default("soil"),
  props: z.array(prop).max(16).default([]),
  density: between(0, 1).default(1),
  dot: color.optional(),
});

const scene = z.strictObject({
  sun: color.default("#fff1d6"),
  sunBearing: between(0, 360).default(235),
  sunHeight: between(15, 90).default(50),
  ambient: color.default("#9db4d6"),
  fog: color.default("#a9c1d9"),
  beyond: id.optional(),
  blocked: id.optional(),
  opened: id.optional(),
  weather: id.optional(),
});

/** The schema of each top-level YAML section that belongs to the look. */
export const lookSections = {
  models: byId(model, 1024),
  sounds: byId(sound, 4096),
  particles: byId(oneOrMore(emitter, 8), 4096),
  tiles: byId(tile, 256),
  hud,
  controls,
  scene,
};

export type LookSections = { readonly [Name in keyof typeof lookSections]?: z.output<(typeof lookSections)[Name]> };

/** Completes sections that `lookSections` has parsed, and finds every reference in them that names nothing. */
export function compileLook(sections: LookSections, names: LookNames): { look: Look; problems: LookProblem[] } {
  const look: Look = {
    models: sections.models ?? {},
    sounds: sections.sounds ?? {},
    particles: sections.particles ?? {},
    tiles: sections.tiles ?? {},
    hud: sections.hud ?? hud.parse({}),
    controls: sections.controls ?? controls.parse({}),
    scene: sections.scene ?? scene.parse({}),
  };
  return { look, problems: checkReferences(look, names) };
}
