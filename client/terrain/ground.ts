import { BoxGeometry, Mesh, MeshDepthMaterial, MeshLambertMaterial, PlaneGeometry, type Material } from "three";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { SURFACES } from "../../host/pack/look/look.ts";
import { Instances } from "../scene/instances.ts";
import { LIGHT_LOOKUP } from "../scene/light-map.ts";
import { patched, type Uniforms } from "../scene/patch.ts";
import { EYE_LEVEL, ROUND_FOG } from "../scene/round-fog.ts";
import { SEE_THROUGH } from "../scene/see-through.ts";
import detailSource from "./details.glsl?raw";
import groundSource from "./ground.glsl?raw";
import type { Land } from "./land.ts";
import { createSolids } from "./solids.ts";
import { LandTextures } from "./textures.ts";

const NO_DETAILS = "bool isBuilt(int kind) { return false; }";
const LAMPLIGHT = "totalEmissiveRadiance += (diffuseColor.rgb + .012) * lamps.rgb;";

// A block is its cell's x and y, its height and its kind.
const BLOCK_HEAD = "attribute vec4 block; varying vec3 vWorld, vFacing; varying vec2 vMap, vBlock;";
const RAISE = /* glsl */ `
  vWorld = transformed = (transformed + .5) * vec3(1., block.z, 1.) + vec3(block.x, 0., block.y);
  vMap = clamp(vWorld.xz, block.xy + .001, block.xy + .999);
  vBlock = block.zw;
  vFacing = normal;`;

export interface Ground {
  /** A square that reaches one cell from its centre. Move and scale it to cover the view. */
  readonly mesh: Mesh;
  /** The raised cells. */
  readonly blocks: Instances;
  readonly solids: Instances;
  repaint(land: Land): void;
}

export function createGround(land: Land, { look, solidTiles }: CompiledPack, shared: Uniforms): Ground {
  const textures = new LandTextures(land, look.textures);
  const uniforms = { ...shared, ...textures.uniforms };
  const built = land.barriers !== undefined || solidTiles !== undefined;
  const detailed =
    built || Object.values(look.tiles).some(({ texture, height, relief }) => texture || height || relief);
  const surfaces = SURFACES.map((name, index) => `const int ${name} = ${index};`);
  const head = [...surfaces, EYE_LEVEL, LIGHT_LOOKUP, groundSource, detailed ? detailSource : NO_DETAILS].join("\n");
  const mesh = new Mesh(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2), levelMaterial(uniforms, head, detailed));
  mesh.receiveShadow = true;
  // Drawn after the models, it is shaded only where it shows.
  mesh.renderOrder = 1;
  const [blocks, solids] = [createBlocks(uniforms, head), createSolids(uniforms, head, LAMPLIGHT)];
  return { mesh, blocks, solids, repaint: (changed) => textures.repaint(changed) };
}

function levelMaterial(uniforms: Uniforms, head: string, detailed: boolean): Material {
  const color = detailed ? "levelColor()" : "groundColor(raggedKind(), true)";
  return patched(new MeshLambertMaterial(), {
    uniforms,
    vertex: { head: "varying vec2 vMap;", begin_vertex: "vMap = (modelMatrix * vec4(position, 1.)).xz;" },
    fragment: {
      head,
      color_fragment: `vec4 lamps = lightAt(vMap); diffuseColor.rgb = ${color} * (1. - lamps.a * .8);`,
      normal_fragment_begin: detailed ? "normal = mat3(viewMatrix) * hillNormal();" : "",
      lights_fragment_end: LAMPLIGHT,
      colorspace_fragment: ROUND_FOG,
    },
  });
}

function createBlocks(uniforms: Uniforms, head: string): Instances {
  const vertex = { head: BLOCK_HEAD, begin_vertex: RAISE };
  const material = patched(new MeshLambertMaterial(), {
    uniforms,
    vertex,
    fragment: {
      head: `${head}\nvarying vec3 vWorld, vFacing; varying vec2 vBlock; uniform vec3 focus;`,
      color_fragment: `
        vec4 lamps = lightAt(vMap) * vec4(vec3(.8 / (1. + vWorld.y)), step(vBlock.x, .5));
        diffuseColor.rgb = blockColor(int(vBlock.y + .5), vWorld, vFacing) * (1. - lamps.a * .8);
        ${SEE_THROUGH}`,
      lights_fragment_end: LAMPLIGHT,
      colorspace_fragment: ROUND_FOG,
    },
  });
  const blocks = new Instances(new BoxGeometry(), material, ["block"]);
  blocks.mesh.customDepthMaterial = patched(new MeshDepthMaterial(), { uniforms, vertex });
  blocks.mesh.castShadow = blocks.mesh.receiveShadow = true;
  return blocks;
}
