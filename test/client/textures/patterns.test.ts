import { expect, test } from "vitest";
import { paintTexture, TEXTURE_PIXELS } from "../../../client/textures/patterns.ts";
import { PATTERNS } from "../../../host/pack/look/look.ts";
import { lookSections } from "../../../host/pack/look/schema.ts";

/** Gives the red of the pixel at a share of the way across and down. */
function painted(texture: object): (x: number, y: number) => number {
  const bytes = paintTexture(lookSections.textures.parse({ texture }).texture);
  return (x, y) => bytes[(Math.floor(y * TEXTURE_PIXELS) * TEXTURE_PIXELS + Math.floor(x * TEXTURE_PIXELS)) * 4];
}

const shares = Array.from({ length: 50 }, (_, index) => index / 50);

test("a grid of pixels reads as it is written, whatever its spacing", () => {
  const red = painted({ pixels: " x . . \n\n. . 🌲  \n", palette: { x: "#010000", ".": "#020000", "🌲": "#030000" } });
  expect([red(0.1, 0.1), red(0.5, 0.1), red(0.1, 0.9), red(0.9, 0.9)]).toEqual([1, 2, 2, 3]);
});

test.each(PATTERNS)("%s has both dark and light in it", (pattern) => {
  const red = painted({ pattern, colors: ["#000000", "#ff0000"], grain: 0 });
  const reds = shares.flatMap((x) => shares.map((y) => red(x, y)));
  expect(Math.min(...reds)).toBeLessThan(60);
  expect(Math.max(...reds)).toBeGreaterThan(195);
});

test("noise has no seam where it repeats", () => {
  const red = painted({ colors: ["#000000", "#ff0000"], grain: 0, count: 3 });
  const jumps = shares.flatMap((at) => [red(0, at) - red(0.999, at), red(at, 0) - red(at, 0.999)]);
  expect(Math.max(...jumps.map(Math.abs))).toBeLessThan(8);
});
