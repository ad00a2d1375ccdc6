import { DoubleSide, PlaneGeometry, ShaderMaterial, type ShaderMaterialParameters } from "three";
import { Instances } from "./instances.ts";

/** See-through squares from -1 to 1, which their vertex shader places. They are seen from both sides, and hide nothing. */
export function quads(attributes: readonly string[], paint: ShaderMaterialParameters): Instances {
  const veil = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };
  return new Instances(new PlaneGeometry(2, 2), new ShaderMaterial({ ...veil, ...paint }), attributes);
}
