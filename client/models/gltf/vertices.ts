import {
  BufferGeometry,
  Float32BufferAttribute,
  Vector2,
  type BufferAttribute,
  type InterleavedBufferAttribute,
  type Mesh,
  type MeshStandardMaterial,
} from "three";
import { BONES } from "../../../host/pack/look/look.ts";
import { fill } from "../geometry.ts";
import { skeletonOf, type BoneList } from "./bones.ts";

export type Surface = Mesh<BufferGeometry, MeshStandardMaterial>;
type Attribute = BufferAttribute | InterleavedBufferAttribute | undefined;

/** Blended surfaces cannot be sorted within one draw call, so they are cut out instead. */
const BLENDED_CUTOFF = 0.3;

/** One mesh of a file, with the attributes of the models' shader. `layer` is that of its picture, or -1. */
export function surfaceGeometry(mesh: Surface, bones: BoneList, layer: number, tinted: boolean): BufferGeometry {
  const source = withNormals(mesh.geometry);
  const { position, normal, color, skinIndex, skinWeight, uv, uv1 } = source.attributes as Record<string, Attribute>;
  const { map, color: base, emissive, alphaTest, transparent } = mesh.material;
  const geometry = new BufferGeometry();
  const derive = (name: string, size: number, value: (vertex: number, component: number) => number): void => {
    const values = new Float32Array(position!.count * size).map((_, at) => value(Math.floor(at / size), at % size));
    geometry.setAttribute(name, new Float32BufferAttribute(values, size));
  };
  const paint = base.clone().add(emissive).toArray();
  const glow = Math.max(...emissive.toArray());
  const { first, count } = bones.rangeOf(mesh);
  const skinned = skeletonOf(mesh) !== undefined;
  const [cutoff, point] = [transparent ? BLENDED_CUTOFF : alphaTest, new Vector2()];
  const mapping = map?.channel === 1 ? uv1 : uv;
  map?.updateMatrix();
  derive("position", 3, (vertex, axis) => read(position, vertex, axis));
  derive("normal", 3, (vertex, axis) => read(normal, vertex, axis));
  derive("paint", 4, (vertex, at) => (at === 3 ? glow : paint[at] * (color ? read(color, vertex, at) : 1)));
  derive(
    "bones",
    4,
    (vertex, at) => first + (skinned ? Math.min(count - 1, Math.abs(read(skinIndex, vertex, at) | 0)) : 0),
  );
  derive("weights", 4, (vertex, at) => (skinned ? read(skinWeight, vertex, at) : Number(at === 0)));
  derive("grain", 4, (vertex, at) => {
    if (at > 1 || !map) return at === 3 ? layer : cutoff;
    return point
      .set(read(mapping, vertex, 0), read(mapping, vertex, 1))
      .applyMatrix3(map.matrix)
      .getComponent(at);
  });
  fill(geometry, "joint", [0, 0, 0, BONES.indexOf("body")]);
  fill(geometry, "rig", [0, Number(tinted)]);
  const corners = cornersOf(source);
  return geometry.setIndex(!skinned && mesh.matrixWorld.determinant() < 0 ? corners.reverse() : corners);
}

/** A mesh without normals is shaded flat. */
function withNormals(geometry: BufferGeometry): BufferGeometry {
  if (geometry.hasAttribute("normal")) return geometry;
  const flat = geometry.index ? geometry.toNonIndexed() : geometry;
  flat.computeVertexNormals();
  return flat;
}

function cornersOf({ index, attributes }: BufferGeometry): number[] {
  const { count } = attributes.position;
  const length = Math.floor((index?.count ?? count) / 3) * 3;
  return Array.from({ length }, (_, at) => (index ? Math.min(count - 1, Math.abs(index.getX(at) | 0)) : at));
}

function read(attribute: Attribute, vertex: number, component: number): number {
  return attribute?.getComponent(vertex, component) || 0;
}
