import { MeshDepthMaterial, MeshLambertMaterial, type Material } from "three";
import { BONES, STRIKES } from "../../host/pack/look/look.ts";
import { LIGHT_LOOKUP } from "../scene/light-map.ts";
import { patched, type Uniforms } from "../scene/patch.ts";
import poseSource from "./pose.glsl?raw";

export interface ModelMaterials {
  readonly surface: Material;
  readonly shadow: Material;
}

const VARYINGS = "varying vec3 vWorld, vAlbedo, vGlow;";

const PAINT = /* glsl */ `
  vWorld = transformed;
  vec3 painted = paint.rgb * mix(vec3(1.), tint.rgb, rig.y) * tint.a;
  float groundShade = mix(.7, 1., smoothstep(0., .7, position.y));
  vAlbedo = painted * groundShade * (1. - .45 * state.y) / (1. + paint.a * 2.);
  vGlow = painted * paint.a * (1. - state.y) + (painted * .9 + vec3(.16, .1, .08)) * state.z;`;

// Scenery that stands between the camera and what it follows is drawn with gaps.
const SEE_THROUGH = /* glsl */ `
  vec3 toCamera = normalize(cameraPosition - focus);
  float along = dot(vWorld - focus, toCamera);
  float hole = smoothstep(2.2, 1., distance(vWorld, focus + toCamera * along)) * smoothstep(.6, 1.6, along);
  if (hole * .8 > fract(dot(floor(gl_FragCoord.xy), vec2(.75487766, .56984029))) && vWorld.y > .9) discard;`;

function constants(names: readonly string[]): string {
  // GLSL reserves the word "fixed".
  return names.map((name, index) => `const int ${name === "fixed" ? "fixedBone" : name} = ${index};`).join("\n");
}

/** Materials that pose models in the vertex shader, so that a crowd and its shadows are one draw call each. */
export function modelMaterials(uniforms: Uniforms, kind: "characters" | "scenery"): ModelMaterials {
  const scenery = kind === "scenery";
  const pose = [scenery ? "#define SCENERY" : "", constants(BONES), constants(STRIKES), poseSource].join("\n");
  const move = "transformed = posed(transformed);";
  return {
    shadow: patched(new MeshDepthMaterial(), { uniforms, vertex: { head: pose, begin_vertex: move } }),
    surface: patched(new MeshLambertMaterial({ flatShading: true }), {
      uniforms,
      vertex: { head: `${pose} attribute vec4 paint, tint; ${VARYINGS}`, begin_vertex: move + PAINT },
      fragment: {
        head: `${VARYINGS} uniform vec3 focus; ${LIGHT_LOOKUP}`,
        color_fragment: `${scenery ? SEE_THROUGH : ""} diffuseColor.rgb = vAlbedo;`,
        lights_fragment_end:
          "totalEmissiveRadiance += vGlow + vAlbedo * lightAt(vWorld.xz).rgb * (.3 + .22 * normal.y);",
      },
    }),
  };
}
