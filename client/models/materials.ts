import { BackSide, DoubleSide, FrontSide, MeshDepthMaterial, MeshLambertMaterial, type Material } from "three";
import { BONES, STRIKES } from "../../host/pack/look/look.ts";
import { LIGHT_LOOKUP } from "../scene/light-map.ts";
import { patched, type Uniforms } from "../scene/patch.ts";
import { EYE_LEVEL, ROUND_FOG } from "../scene/round-fog.ts";
import { SEE_THROUGH } from "../scene/see-through.ts";
import { layeredTexture } from "../textures/layers.ts";
import poseSource from "./pose.glsl?raw";
import rigSource from "./rig.glsl?raw";
import { rigTexture } from "./rig.ts";
import type { Shape } from "./shape.ts";

export interface ModelMaterials {
  readonly surface: Material;
  readonly shadow: Material;
}

/** A ghost is seen through, and all of it takes the tint. A giant has gaps where it would hide the player's body. */
export type Finish = "characters" | "giants" | "scenery" | "ghosts";

const GHOST = { transparent: true, opacity: 0.45 };
const VEILS = {
  characters: "",
  giants: `if (followed > 0. && stature > followed) { ${SEE_THROUGH} }`,
  scenery: SEE_THROUGH,
  ghosts: "picture = vec3(.6 + .4 * sqrt(picture.g));",
};
const VARYINGS = "varying vec3 vWorld, vAlbedo, vGlow;";
const GRAIN = "varying vec4 vGrain; uniform highp sampler2DArray layers;";
const UNRIGGED = "#define BREATHES 1.\n#define TOPPLED state.y";

const MOVE = /* glsl */ `
  #ifdef RIGGED
  mat3x4 skinning = skin();
  transformed = vec4(transformed, 1.) * skinning;
  #endif
  #ifdef TEXTURED
  vGrain = grain;
  #endif
  vec3 local = transformed;
  transformed = posed(local);`;

// A glTF model is posed as one rigid body, so a step along its normal is posed along the posed normal.
const TURN_NORMAL =
  "vNormal = mat3(viewMatrix) * (posed(local + normalize(vec4(normal, 0.) * skinning)) - transformed);";

const PAINT = /* glsl */ `
  vWorld = transformed;
  vec3 painted = paint.rgb * mix(vec3(1.), tint.rgb, rig.y) * tint.a;
  float groundShade = mix(.7, 1., smoothstep(0., .7, local.y));
  vAlbedo = painted * groundShade / (1. + paint.a * 2.);
  #ifndef SCENERY
  vAlbedo *= 1. - .45 * state.y;
  #endif
  vGlow = painted * paint.a * (1. - state.y) + (painted * .9 + vec3(.16, .1, .08)) * state.z;
  #ifdef GHOST
  vAlbedo = mix(paint.rgb, tint.rgb, .6) * .6;
  vGlow = tint.rgb * .35;
  #endif`;

// The grain of a part is a place in it, and a layer. Each face takes the texture along the axis that it most faces.
const PART_PICTURE = /* glsl */ `
  vec3 facing = abs(cross(dFdx(vGrain.xyz), dFdy(vGrain.xyz)));
  vec2 onFace = facing.y > max(facing.x, facing.z) ? vec2(-vGrain.x, vGrain.z)
    : facing.x > facing.z ? vec2(vGrain.z * sign(vGrain.x), -vGrain.y) : vec2(-vGrain.x * sign(vGrain.z), -vGrain.y);
  vec3 picture = mix(vec3(1.), texture(layers, vec3(onFace + .5, vGrain.w)).rgb, step(-.5, vGrain.w));`;

// The grain of a glTF model is a place in a picture, the alpha below which it is cut out, and a layer.
const GLTF_PICTURE = /* glsl */ `
  vec4 texel = mix(vec4(1.), texture(layers, vGrain.xyw), step(-.5, vGrain.w));
  if (texel.a < vGrain.z) discard;
  vec3 picture = texel.rgb;`;

function constants(names: readonly string[]): string {
  // GLSL reserves the word "fixed".
  return names.map((name, index) => `const int ${name === "fixed" ? "fixedBone" : name} = ${index};`).join("\n");
}

/**
 * Materials that pose models in the vertex shader, so that a crowd and its shadows are one draw call each. Shapes with
 * the same features share a program, and none pays for a feature that it lacks.
 */
export function modelMaterials(shared: Uniforms, kind: Finish, shape: Shape, tumbles = false): ModelMaterials {
  const { skin, geometry } = shape;
  const [scenery, textured] = [kind === "scenery", geometry.hasAttribute("grain")];
  const uniforms = { ...shared, ...uniformsOf(shape) };
  const head = [
    scenery ? "#define SCENERY" : "",
    kind === "ghosts" ? "#define GHOST" : "",
    tumbles ? "#define TUMBLES" : "",
    shape.long ? "#define LONG" : "",
    textured ? `#define TEXTURED\nattribute vec4 grain; ${GRAIN}` : "",
    shape.rig ? `#define RIGGED\n${rigSource}` : UNRIGGED,
    ...[constants(BONES), constants(STRIKES), poseSource],
  ].join("\n");
  const picture = skin ? GLTF_PICTURE : textured ? PART_PICTURE : "vec3 picture = vec3(1.);";
  const side = skin?.twoSided ? DoubleSide : FrontSide;
  const paint = { flatShading: !skin, side, shadowSide: BackSide, ...(kind === "ghosts" && GHOST) };
  return {
    shadow: patched(new MeshDepthMaterial(), {
      uniforms,
      vertex: { head, begin_vertex: MOVE },
      fragment: skin && { head: GRAIN, alphatest_fragment: GLTF_PICTURE },
    }),
    surface: patched(new MeshLambertMaterial(paint), {
      uniforms,
      vertex: {
        head: `${head}\nattribute vec4 paint, tint; ${VARYINGS}`,
        begin_vertex: [MOVE, PAINT, skin ? TURN_NORMAL : ""].join("\n"),
      },
      fragment: {
        head: `${VARYINGS} ${textured ? GRAIN : ""} uniform vec3 focus; uniform float followed, stature; ${EYE_LEVEL} ${LIGHT_LOOKUP}`,
        colorspace_fragment: ROUND_FOG,
        color_fragment: `${picture} ${VEILS[kind]} diffuseColor.rgb = vAlbedo * picture;`,
        lights_fragment_end:
          "totalEmissiveRadiance += (vGlow + vAlbedo * lightAt(vWorld.xz).rgb * (.3 + .22 * normal.y)) * picture;",
      },
    }),
  };
}

function uniformsOf({ rig, skin }: Shape): Uniforms {
  return {
    ...(rig && { rigTable: { value: rigTexture(rig) }, falls: { value: Number(!rig.clips.has("death")) } }),
    ...(skin && { layers: { value: layeredTexture(skin) } }),
  };
}
