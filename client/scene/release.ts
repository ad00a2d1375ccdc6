import { Light, Mesh, ShaderMaterial, Texture, type Material, type Object3D } from "three";
import { patchedUniforms } from "./patch.ts";

/** Frees the buffers, textures and shadow maps of some objects, and gives their materials, which it does not free. */
export function release(...roots: Object3D[]): Material[] {
  const materials = new Set<Material>();
  const visit = (object: Object3D): void => {
    if (object instanceof Light) object.dispose();
    if (!(object instanceof Mesh)) return;
    const { geometry, material, customDepthMaterial = [] } = object as Mesh;
    geometry.dispose();
    for (const used of [material, customDepthMaterial].flat()) materials.add(used);
  };
  for (const root of roots) root.traverse(visit);
  for (const material of materials) {
    const uniforms = material instanceof ShaderMaterial ? material.uniforms : patchedUniforms(material);
    for (const { value } of Object.values(uniforms)) if (value instanceof Texture) value.dispose();
  }
  return [...materials];
}
