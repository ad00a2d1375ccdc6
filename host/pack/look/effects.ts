import { z } from "zod";
import { WAVES } from "./look.ts";
import { between, color, flag, oneOrMore, seconds, whole } from "./values.ts";

export const sound = z.strictObject({
  wave: z.enum(WAVES).default("sine").describe("The shape of its wave."),
  frequency: between(10, 10000).default(220).describe("Its pitch in hertz."),
  volume: between(0, 2).default(1).describe("How loud it is."),
  attack: seconds(0, 2).default(0).describe("How long it swells."),
  sustain: seconds(0, 2).default(0).describe("How long it holds."),
  release: seconds(0, 3).default(0.1).describe("How long it fades."),
  slide: between(-50000, 50000).default(0).describe("How its pitch changes, in hertz a second."),
  noise: between(0, 20).default(0).describe("How rough it is."),
  lowpass: between(50, 10000).optional().describe("Hertz above which it is damped."),
  echo: seconds(0, 1).default(0).describe("The delay of one echo."),
  variety: between(0, 0.5).default(0.05).describe("How much its pitch differs between plays."),
  notes: z.array(between(-48, 48)).min(1).max(16).default([0]).describe("Its notes, in semitones above the frequency."),
  beat: seconds(0, 1).default(0.12).describe("The time between notes."),
  everywhere: flag.describe("Whether it is heard at full volume from any distance."),
});

export const emitter = z.strictObject({
  shape: z
    .enum(["burst", "ring"])
    .default("burst")
    .describe("A ring spreads as many cells as the rule's value, if it gives one."),
  count: whole(1, 256).default(8).describe("How many particles it gives off."),
  colors: oneOrMore(color, 8).default(["#ffffff"]).describe("One colour, or several to pick from."),
  size: between(0.01, 8).default(0.15).describe("The size of a particle, give or take 40%."),
  life: seconds(0.05, 10).default(0.6).describe("How long a particle lasts, give or take 40%."),
  height: between(0, 32).default(0.7).describe("How far above the ground they start."),
  speed: between(0, 64).default(2).describe("Their outward speed, in cells a second."),
  rise: between(-64, 64).default(2).describe("Their upward speed, in cells a second."),
  gravity: between(-64, 64).default(9).describe("How fast they gain downward speed, in cells a second each second."),
  glow: flag.describe("Sparks of light in place of solid chips. A ring that glows also lights the ground."),
  shake: between(0, 1).default(0).describe("Shakes the camera of a player within 10 cells."),
});
