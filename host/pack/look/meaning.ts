// What the compiler and the client both read from a look. It is apart from the schemas, which no player should download.
import type { Controls } from "./controls.ts";
import { NONE, type Scene, type Scenes } from "./look.ts";

/** How far the camera may be from what it looks at, in cells. */
export const DISTANCES = { nearest: 8, first: 30, farthest: 80 };
/** In any text of the HUD, this stands for a variable's value. */
export const PLACEHOLDER = /\{([^{}]*)\}/g;

export function atEyeLevel({ camera }: Pick<Controls, "camera">): boolean {
  return camera === "first" || camera === "third";
}

/** A location overrules a mode, so that a cellar stays dark by day. */
export function sceneOf({ modes, locations, ...base }: Scenes, location: string, mode: string): Scene {
  const { modes: modesHere, ...here } = locations?.[location] ?? {};
  const merged = Object.entries({ ...base, ...modes?.[mode], ...here, ...modesHere?.[mode] });
  return Object.fromEntries(merged.filter(([, value]) => value !== NONE)) as unknown as Scene;
}

export function pixelRows(pixels: string): string[][] {
  return pixels.split("\n").map((line) => [...line]);
}
