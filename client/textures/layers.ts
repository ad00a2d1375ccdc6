import {
  DataArrayTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  NearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
} from "three";
import type { Look } from "../../host/pack/look/look.ts";
import { paintTexture, TEXTURE_PIXELS } from "./patterns.ts";

/** Square pictures of one size, which one draw call can choose among. */
export interface Layers {
  readonly side: number;
  readonly pictures: readonly ArrayLike<number>[];
  /** Whether pixels stay square when they are seen close up. */
  readonly crisp: boolean;
}

export function layeredTexture({ side, pictures, crisp }: Layers): DataArrayTexture {
  const depth = Math.max(1, pictures.length);
  const bytes = new Uint8Array(side * side * 4 * depth);
  pictures.forEach((picture, layer) => bytes.set(picture, layer * side * side * 4));
  const texture = new DataArrayTexture(bytes, side, side, depth);
  texture.colorSpace = SRGBColorSpace;
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = crisp ? NearestFilter : LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.anisotropy = 4;
  texture.generateMipmaps = texture.needsUpdate = true;
  return texture;
}

/** By definition. Painting takes a moment, and a reloaded pack has mostly the same textures. */
let lastPainted = new Map<string, Uint8Array>();

export function paintLayers(textures: Look["textures"]): Layers {
  const painted = Object.values(textures).map((texture) => {
    const definition = JSON.stringify(texture);
    return [definition, lastPainted.get(definition) ?? paintTexture(texture)] as const;
  });
  lastPainted = new Map(painted);
  return { side: TEXTURE_PIXELS, pictures: painted.map(([, picture]) => picture), crisp: false };
}

/** Where one of a look's textures is among its layers, or -1 for none. */
export function layerOf(textures: Look["textures"], id: string | undefined): number {
  return id === undefined ? -1 : Object.keys(textures).indexOf(id);
}
