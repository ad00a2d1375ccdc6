import { z } from "zod";
import { animations, clips, gltfName } from "./animations.ts";
import { CUES, SHAPES, STRIKES } from "./look.ts";
import { between, byId, color, flag, id, oneOrMore, position, size, vector } from "./values.ts";

const part = z.strictObject({
  shape: z.enum(SHAPES).default("box").describe("Shapes stand upright, and a ring lies flat."),
  size: size.describe("Width, height and depth, or one number for all three."),
  at: position.default([0, 0, 0]).describe("Its centre: right, up and forward."),
  turn: vector(-360, 360)
    .default([0, 0, 0])
    .describe("Tips its top forward, turns it to the right, and tips its top to the left."),
  taper: between(0, 4).default(1).describe("The width of its top, as a share of its base's."),
  color: color.default("#ffffff").describe("Its colour, which multiplies that of its texture."),
  texture: id.optional().describe("The texture on its faces."),
  tint: flag.describe("Multiplies its colour by that of the entity's player, or else its faction."),
  glow: between(0, 4).default(0).describe("Light of its own."),
  bone: id.default("body").describe("What it moves with: a built-in bone, or one of the model's own."),
  mirror: flag.describe("Adds a twin on the other side, on the opposite bone."),
});

const joints = z.strictObject({
  neck: position.default([0, 1.15, 0]).describe("The point that the head and the cape turn about."),
  shoulder: position.default([0.3, 1.05, 0]).describe("The point that the right arm turns about."),
  hip: position.default([0.12, 0.55, 0]).describe("The point that the right leg turns about."),
});

const bone = z.strictObject({
  at: position.default([0, 0, 0]).describe("The point that it turns about, in the model's axes."),
  parent: id.default("fixed").describe("The bone that carries it."),
});

const light = z.strictObject({
  color: color.describe("The colour of the light."),
  radius: between(0.5, 32).describe("How far it reaches."),
});

const cue = z.strictObject({
  sound: id.optional().describe("The sound to play."),
  particles: id.optional().describe("The particle effect to show."),
});

const fromParts = {
  bones: byId(bone, 64).optional().describe("Bones of its own, for parts and animations to name."),
  animations: animations.optional().describe("Keyframes for idle, walk, attack, death and any other name."),
};

const fromGltf = {
  clips: clips.optional().describe("The file's animations for idle, walk, attack, death and any other name."),
  height: between(0.01, 64).optional().describe("Scales the file to this height. By default a metre is a cell."),
  turn: between(-360, 360).optional().describe("Turns a file that does not face +Z to the right."),
  hide: oneOrMore(gltfName, 256).optional().describe("The file's nodes to leave out, with their children."),
  tint: oneOrMore(gltfName, 256).optional().describe("The file's nodes that take the colour of the player or faction."),
};

export const model = z
  .strictObject({
    parts: z.array(part).max(128).default([]).describe("The shapes that it is made of."),
    ...fromParts,
    gltf: z.string().min(1).optional().describe("A .glb or .gltf file in the pack's folder, in place of parts."),
    ...fromGltf,
    scale: between(0.05, 16).default(1).describe("Multiplies every length of the model."),
    variety: between(0, 0.5).default(0).describe("How much copies differ in size and shade."),
    joints: joints.prefault({}).describe("The points that the built-in bones turn about, on the right side."),
    strikes: oneOrMore(z.enum(STRIKES), 8)
      .default(["slash", "backslash", "smash"])
      .describe("The built-in move for each strike of the combo."),
    light: light.optional().describe("Lights its surroundings."),
    trail: id.optional().describe("Particles that it gives off 14 times a second."),
    shines: oneOrMore(id, 32).optional().describe("The poses in which it has its light and trail. By default, all."),
    dot: color.optional().describe("Its colour on the minimap. By default only enemies show, in red."),
    on: z.partialRecord(z.enum(CUES), cue).default({}).describe("A sound and particles for what happens to it."),
  })
  .superRefine((written, context) => {
    const refuse = (path: string[], message: string): void => context.addIssue({ code: "custom", path, message });
    const { gltf, parts, light, trail } = written;
    if (gltf && parts.length > 0) refuse(["parts"], 'a model has "parts" or "gltf", and not both');
    if (!gltf && parts.length === 0 && !light && !trail)
      refuse([], 'a model needs "parts", "gltf", "light" or "trail"');
    for (const key of Object.keys(gltf ? fromParts : fromGltf).filter((key) => key in written)) {
      refuse([key], `this is only for a model with ${gltf ? '"parts"' : '"gltf"'}`);
    }
  });
