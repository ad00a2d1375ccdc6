import { z } from "zod";
import { between, byId, oneOrMore, position, seconds, size, vector } from "./values.ts";

const MAX_SECONDS = 60;
const MAX_NAMES = 32;
const MAX_VARIANTS = 8;

/** The name of a node or an animation in a glTF file. */
export const gltfName = z.preprocess(
  (value) => (typeof value === "number" ? String(value) : value),
  z.string().max(256),
);

const timing = {
  loop: z
    .boolean()
    .optional()
    .describe("Whether it repeats or holds its last pose. By default only idle and walk repeat."),
  speed: between(0.05, 20).default(1).describe("How fast it plays. An attack follows its strike instead."),
  impact: seconds(0, MAX_SECONDS).optional().describe("The moment at which an attack lands. By default it is halfway."),
};

const keyframe = z.strictObject({
  time: seconds(0, MAX_SECONDS).default(0).describe("When the bone has this pose."),
  move: position.default([0, 0, 0]).describe("How far the bone is moved: right, up and forward."),
  turn: vector(-3600, 3600).default([0, 0, 0]).describe("How the bone is turned about its joint, as for a part."),
  scale: size.default([1, 1, 1]).describe("How the bone is stretched: one number, or three."),
});

const keyframes = oneOrMore(keyframe, 64).superRefine((keys, context) => {
  const early = keys.findIndex(({ time }, index) => index > 0 && time <= keys[index - 1].time);
  if (early > 0)
    context.addIssue({ code: "custom", path: [early], message: "its time must be later than the one before" });
});

const animation = z.strictObject({
  bones: byId(keyframes, 80).describe("The keyframes of each bone that moves. The latest of all ends the animation."),
  ease: z.enum(["smooth", "linear"]).default("smooth").describe("Whether bones slow down at each keyframe."),
  ...timing,
});

const clip = z.preprocess(
  (value) => (typeof value === "object" ? value : { clip: value }),
  z.strictObject({ clip: gltfName.describe("The name of an animation in the file."), ...timing }),
);

export const animations = byId(oneOrMore(animation, MAX_VARIANTS), MAX_NAMES);
export const clips = byId(oneOrMore(clip, MAX_VARIANTS), MAX_NAMES);
