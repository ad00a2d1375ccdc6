import {
  DataTexture,
  LinearFilter,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  RepeatWrapping,
  SRGBColorSpace,
  Vector2,
} from "three";
import { SURFACES } from "../../host/pack/look/look.ts";
import { colorBytes } from "../scene/colors.ts";
import { LIGHT_LOOKUP } from "../scene/light-map.ts";
import { patched, type Uniforms } from "../scene/patch.ts";
import { scatter } from "../scene/scatter.ts";
import groundSource from "./ground.glsl?raw";
import { kindAt, type Land } from "./land.ts";

const NOISE_PIXELS = 64;

export interface Ground {
  /** A square that reaches one cell from its centre. Move and scale it to cover the view. */
  readonly mesh: Mesh;
  /** Shows the same land with other cells. */
  repaint(land: Land): void;
}

export function createGround(land: Land, shared: Uniforms): Ground {
  const uniforms = {
    ...shared,
    kinds: { value: kindTexture(land) },
    palette: { value: paletteTexture(land) },
    noise: { value: noiseTexture() },
    gridSize: { value: new Vector2(land.width + 2, land.height + 2) },
  };
  const surfaces = SURFACES.map((name, index) => `const int ${name} = ${index};`).join("\n");
  const material = patched(new MeshLambertMaterial(), {
    uniforms,
    vertex: { head: "varying vec2 vMap;", begin_vertex: "vMap = (modelMatrix * vec4(position, 1.)).xz;" },
    fragment: {
      head: [surfaces, LIGHT_LOOKUP, groundSource].join("\n"),
      color_fragment: "vec4 lamps = lightAt(vMap); diffuseColor.rgb = groundColor() * (1. - lamps.a * .8);",
      lights_fragment_end: "totalEmissiveRadiance += (diffuseColor.rgb + .012) * lamps.rgb;",
    },
  });
  const mesh = new Mesh(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2), material);
  mesh.receiveShadow = true;
  // Drawn after the models, it is shaded only where it shows.
  mesh.renderOrder = 1;
  const repaint = (changed: Land): void => {
    uniforms.kinds.value.dispose();
    uniforms.kinds.value = kindTexture(changed);
  };
  return { mesh, repaint };
}

function texture(bytes: Uint8Array, width: number): DataTexture {
  const result = new DataTexture(bytes, width, bytes.length / 4 / width);
  result.minFilter = result.magFilter = LinearFilter;
  result.needsUpdate = true;
  return result;
}

function kindTexture(land: Land): DataTexture {
  const texels = land.tiles.map(({ props, density, surface }, kind) => [
    kind,
    props.length > 0 && density > 0.5 ? 255 : 0,
    surface === "water" ? 255 : 0,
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

function noiseTexture(): DataTexture {
  const bytes = Uint8Array.from({ length: NOISE_PIXELS ** 2 * 4 }, (_, index) => scatter(index, 0, 0) * 256);
  const noise = texture(bytes, NOISE_PIXELS);
  noise.wrapS = noise.wrapT = RepeatWrapping;
  return noise;
}
