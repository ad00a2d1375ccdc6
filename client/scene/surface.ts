import { ACESFilmicToneMapping, WebGLRenderer } from "three";
import type { Quality } from "../settings/stored.ts";

export interface Detail {
  readonly antialias: boolean;
  readonly mostPixelRatio: number;
  /** Zero leaves only contact shadows. */
  readonly shadowPixels: number;
}

export const DETAILS: Readonly<Record<Quality, Detail>> = {
  low: { antialias: false, mostPixelRatio: 0.75, shadowPixels: 0 },
  medium: { antialias: false, mostPixelRatio: 1.5, shadowPixels: 1024 },
  high: { antialias: true, mostPixelRatio: 2, shadowPixels: 2048 },
};

export function hasWebGL2(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

export function createRenderer({ antialias, shadowPixels }: Detail): WebGLRenderer {
  const renderer = new WebGLRenderer({ antialias, powerPreference: "high-performance" });
  renderer.toneMapping = ACESFilmicToneMapping;
  renderer.toneMappingExposure = 1.15;
  renderer.shadowMap.enabled = shadowPixels > 0;
  // A frame has several passes, and they all count.
  renderer.info.autoReset = false;
  return renderer;
}
