import { MathUtils } from "three";
import type { Texture } from "../../host/pack/look/look.ts";
import { pixelRows } from "../../host/pack/look/meaning.ts";
import { colorBytes } from "../scene/colors.ts";
import { scatter } from "../scene/scatter.ts";

export const TEXTURE_PIXELS = 128;

type Rgb = readonly number[];
/** The colour at a point, which goes from 0 to 1 rightwards and downwards. Opposite edges meet. */
type Pattern = (x: number, y: number, count: number, colors: readonly Rgb[]) => Rgb;

const PATTERNS: Readonly<Record<Texture["pattern"], Pattern>> = {
  noise: (x, y, count, colors) => {
    const level = [0.55, 0.3, 0.15].reduce((sum, share, n) => sum + share * blotch(x, y, count << n, count << n), 0);
    return along(colors, MathUtils.smoothstep(level, 0.2, 0.8));
  },
  bricks: (x, y, count, colors) => {
    const [row, across] = [Math.floor(y * count), Math.ceil(count / 2)];
    const column = (x * across + (row % 2) / 2) % across;
    const [right, down] = [column % 1, (y * count) % 1];
    if (right < 0.06 || down < 0.12) return joint(colors);
    return shaded(face(colors, Math.floor(column), row), down < 0.24 ? 1.1 : down > 0.9 ? 0.88 : 1);
  },
  planks: (x, y, count, colors) => {
    const plank = Math.floor(x * count);
    if ((x * count) % 1 < 0.09 || (y + scatter(plank, 0, 1)) % 1 < 0.015) return joint(colors);
    return shaded(face(colors, plank, 0), 0.86 + 0.24 * blotch(x, y + plank / count, count * 7, 3));
  },
  stripes: (x, _, count, colors) => colors[Math.floor(x * count) % colors.length],
  checks: (x, y, count, colors) => colors[(Math.floor(x * count) + Math.floor(y * count)) % colors.length],
};

/** Red, green, blue and alpha, row by row from the top. It is the same every time. */
export function paintTexture(texture: Texture): Uint8Array {
  const colorAt = texture.pixels === undefined ? patternOf(texture) : gridOf(texture.pixels, texture.palette ?? {});
  const bytes = new Uint8ClampedArray(TEXTURE_PIXELS ** 2 * 4).fill(255);
  for (let pixel = 0; pixel < TEXTURE_PIXELS ** 2; pixel++) {
    const [column, row] = [pixel % TEXTURE_PIXELS, Math.floor(pixel / TEXTURE_PIXELS)];
    bytes.set(colorAt((column + 0.5) / TEXTURE_PIXELS, (row + 0.5) / TEXTURE_PIXELS), pixel * 4);
  }
  return new Uint8Array(bytes.buffer);
}

function patternOf({ pattern, count, colors, grain }: Texture): (x: number, y: number) => Rgb {
  const palette = colors.map(colorBytes);
  const speck = (x: number, y: number): number => scatter(Math.floor(x * 32), Math.floor(y * 32), 2) - 0.5;
  return (x, y) => shaded(PATTERNS[pattern](x, y, count, palette), 1 + grain * speck(x, y));
}

function gridOf(pixels: string, palette: Readonly<Record<string, string>>): (x: number, y: number) => Rgb {
  const rows = pixelRows(pixels).map((row) => row.map((pixel) => colorBytes(palette[pixel])));
  return (x, y) => rows[Math.floor(y * rows.length)][Math.floor(x * rows[0].length)];
}

/** Smooth noise from 0 to 1, on a lattice that wraps. */
function blotch(x: number, y: number, columns: number, rows: number): number {
  const [column, row] = [Math.floor(x * columns), Math.floor(y * rows)];
  const corner = (right: number, down: number): number =>
    scatter((column + right) % columns, (row + down) % rows, rows);
  const [across, down] = [MathUtils.smoothstep(x * columns - column, 0, 1), MathUtils.smoothstep(y * rows - row, 0, 1)];
  const edge = (below: number): number => MathUtils.lerp(corner(0, below), corner(1, below), across);
  return MathUtils.lerp(edge(0), edge(1), down);
}

function joint(colors: readonly Rgb[]): Rgb {
  return shaded(colors[0], colors.length > 1 ? 1 : 0.55);
}

/** Each brick or plank has a colour and a shade of its own. */
function face(colors: readonly Rgb[], column: number, row: number): Rgb {
  const choices = colors.length > 1 ? colors.slice(1) : colors;
  return shaded(along(choices, scatter(column, row, 3)), 0.9 + 0.16 * scatter(column, row, 4));
}

function along(colors: readonly Rgb[], share: number): Rgb {
  const place = share * (colors.length - 1);
  const [from, to] = [colors[Math.floor(place)], colors[Math.ceil(place)]];
  return from.map((value, channel) => MathUtils.lerp(value, to[channel], place % 1));
}

function shaded(color: Rgb, light: number): Rgb {
  return color.map((value) => value * light);
}
