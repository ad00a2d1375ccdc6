import { Color, SRGBColorSpace } from "three";

const GOLDEN_TURN = 0.381966;
const FIRST_HUE = 0.58;
const linearColors = new Map<string, Color>();
const playerColors = new Map<number, string>();

/** The colour that shaders take. It is shared, so do not change it. */
export function linear(color: string): Color {
  if (!linearColors.has(color)) linearColors.set(color, new Color(color));
  return linearColors.get(color)!;
}

/** Players whose ids are close get hues that are far apart. */
export function playerColor(player: number): string {
  if (!playerColors.has(player)) {
    const color = new Color().setHSL(FIRST_HUE + (player - 1) * GOLDEN_TURN, 0.85, 0.62, SRGBColorSpace);
    playerColors.set(player, `#${color.getHexString()}`);
  }
  return playerColors.get(player)!;
}

export const ENEMY_COLOR = "#ff5347";
export const FRIEND_COLOR = "#6fe08a";
export const NEUTRAL_COLOR = "#ffe6a8";

/** Red, green and blue from 0 to 255. */
export function colorBytes(color: string): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}
