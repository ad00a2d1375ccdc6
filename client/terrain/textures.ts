import { DataTexture, FloatType, LinearFilter, RepeatWrapping, RGBAFormat, SRGBColorSpace, Vector2 } from "three";
import { SURFACES, type Look } from "../../host/pack/look/look.ts";
import { colorBytes } from "../scene/colors.ts";
import { scatter } from "../scene/scatter.ts";
import { layerOf } from "../textures/layers.ts";
import { kindAt, type Land } from "./land.ts";

const NOISE_PIXELS = 64;
/** A cell that is raised less than this does not darken the ground beside it. */
const LEAST_WALL_HEIGHT = 0.4;

/** A land as the ground's shaders read it. */
export class LandTextures {
  readonly uniforms;

  constructor(
    land: Land,
    private readonly pictures: Look["textures"],
  ) {
    this.uniforms = {
      kinds: { value: kindTexture(land) },
      palette: { value: paletteTexture(land) },
      details: { value: detailTexture(land, pictures) },
      noise: { value: noiseTexture() },
      gridSize: { value: new Vector2(land.width + 2, land.height + 2) },
    };
  }

  repaint(land: Land): void {
    const { kinds, palette, details, gridSize } = this.uniforms;
    for (const { value } of [kinds, palette, details]) value.dispose();
    kinds.value = kindTexture(land);
    palette.value = paletteTexture(land);
    details.value = detailTexture(land, this.pictures);
    gridSize.value.set(land.width + 2, land.height + 2);
  }
}

function texture(bytes: Uint8Array, width: number): DataTexture {
  const result = new DataTexture(bytes, width, bytes.length / 4 / width);
  result.minFilter = result.magFilter = LinearFilter;
  result.needsUpdate = true;
  return result;
}

function kindTexture(land: Land): DataTexture {
  const texels = land.tiles.map(({ props, density, surface, height = 0, relief = 0 }, kind) => [
    kind,
    (props.length > 0 && density > 0.5) || height >= LEAST_WALL_HEIGHT ? 255 : 0,
    surface === "water" ? 255 : 0,
    height > 0 ? 0 : relief * 255,
  ]);
  const width = land.width + 2;
  const bytes = new Uint8Array(width * (land.height + 2) * 4);
  for (let cell = 0; cell < bytes.length / 4; cell++) {
    bytes.set(texels[kindAt(land, (cell % width) - 1, Math.floor(cell / width) - 1)], cell * 4);
  }
  return texture(bytes, width);
}

function paletteTexture({ tiles }: Land): DataTexture {
  const row = (end: number): number[] =>
    tiles.flatMap(({ colors, surface }) => [...colorBytes(colors.at(end)!), SURFACES.indexOf(surface)]);
  const palette = texture(Uint8Array.from([...row(0), ...row(-1)]), tiles.length);
  palette.colorSpace = SRGBColorSpace;
  return palette;
}

function detailTexture({ tiles }: Land, pictures: Look["textures"]): DataTexture {
  const texel = (id: string | undefined, height = 0): number[] => [
    layerOf(pictures, id),
    1 / (pictures[id ?? ""]?.size ?? 1),
    height,
    0,
  ];
  const tops = tiles.flatMap(({ texture, height }) => texel(texture, height));
  const sides = tiles.flatMap(({ texture, sides = texture }) => texel(sides));
  const details = new DataTexture(Float32Array.from([...tops, ...sides]), tiles.length, 2, RGBAFormat, FloatType);
  details.needsUpdate = true;
  return details;
}

function noiseTexture(): DataTexture {
  const bytes = Uint8Array.from({ length: NOISE_PIXELS ** 2 * 4 }, (_, index) => scatter(index, 0, 0) * 256);
  const noise = texture(bytes, NOISE_PIXELS);
  noise.wrapS = noise.wrapT = RepeatWrapping;
  return noise;
}
