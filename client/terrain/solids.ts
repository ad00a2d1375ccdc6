import { BoxGeometry, MeshDepthMaterial, MeshLambertMaterial } from "three";
import { RISES } from "../../host/pack/solids.ts";
import type { Area } from "../scene/camera.ts";
import { Instances } from "../scene/instances.ts";
import { patched, type Uniforms } from "../scene/patch.ts";
import { ROUND_FOG } from "../scene/round-fog.ts";
import { SEE_THROUGH } from "../scene/see-through.ts";
import type { Land } from "./land.ts";

const VARYINGS = "varying vec3 vWorld, vFacing, vInside; flat varying vec4 vSize;";

// A solid is its least corner and the way that it rises, and then its size and its kind. A ramp is a box with one
// edge of its top brought down.
const SHAPE = /* glsl */ `
  vec3 unit = transformed + .5;
  vInside = unit * size.xyz;
  vSize = size;
  float[5] tops = float[](1., unit.x, unit.z, 1. - unit.x, 1. - unit.z);
  vWorld = transformed = corner.xyz + vInside * vec3(1., tops[int(corner.w + .5)], 1.);
  if (normal.y < .5) vInside.y = vWorld.y - corner.y;
  vMap = vWorld.xz;
  vFacing = normal;`;

// Worn edges tell one solid from another of its kind behind it.
const PAINT = /* glsl */ `
  vec3 toEdges = min(vInside, vSize.xyz - vInside) + abs(vFacing) * 9.;
  float toEdge = min(toEdges.x, min(toEdges.y, toEdges.z));
  float worn = smoothstep(.05 + fwidth(toEdge), .03, toEdge);
  vec4 lamps = lightAt(vMap) * vec4(vec3(.8), step(.5, vFacing.y));
  diffuseColor.rgb = blockColor(int(vSize.w + .5), vWorld, vFacing) * (1. - lamps.a * .8) * (1. + worn * .45);
  ${SEE_THROUGH}`;

/** A location's boxes and ramps, in one draw call. `head` has the ground's ways of painting a kind of tile. */
export function createSolids(uniforms: Uniforms, head: string, lamplight: string): Instances {
  const vertex = { head: `attribute vec4 corner, size; varying vec2 vMap; ${VARYINGS}`, begin_vertex: SHAPE };
  const material = patched(new MeshLambertMaterial({ flatShading: true }), {
    uniforms,
    vertex,
    fragment: {
      head: `${head}\n${VARYINGS} uniform vec3 focus;`,
      color_fragment: PAINT,
      lights_fragment_end: lamplight,
      colorspace_fragment: ROUND_FOG,
    },
  });
  const solids = new Instances(new BoxGeometry(), material, ["corner", "size"]);
  solids.mesh.customDepthMaterial = patched(new MeshDepthMaterial(), { uniforms, vertex });
  solids.mesh.castShadow = solids.mesh.receiveShadow = true;
  return solids;
}

/** Draws those that reach into an area, in place of those before. */
export function placeSolids(instances: Instances, { solids }: Land, area: Area): void {
  for (const { x, y, z, width, depth, height, rises, kind } of solids) {
    const gap = Math.max(x - area.x, area.x - x - width, y - area.y, area.y - y - depth);
    if (gap < area.reach) instances.put(x, z, y, rises ? RISES.indexOf(rises) + 1 : 0).put(width, height, depth, kind);
  }
  instances.commit();
}
