import {
  BoxGeometry,
  BufferGeometry,
  CylinderGeometry,
  Euler,
  Float32BufferAttribute,
  IcosahedronGeometry,
  MathUtils,
  OctahedronGeometry,
  TorusGeometry,
  Vector3,
} from "three";
import { mergeGeometries, mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";
import { bonesOf, carrierOf, jointOf, twinOf } from "../../host/pack/look/bones.ts";
import { BONES, type Look, type Model, type Part } from "../../host/pack/look/look.ts";
import { linear } from "../scene/colors.ts";
import { layerOf } from "../textures/layers.ts";

/** Each is one cell across, about the origin. */
const SHAPES: Readonly<Record<Part["shape"], () => BufferGeometry>> = {
  box: () => new BoxGeometry(),
  ball: () => new IcosahedronGeometry(0.56),
  cylinder: () => new CylinderGeometry(0.5, 0.5, 1, 8).rotateY(Math.PI / 8),
  cone: () => new CylinderGeometry(0, 0.5, 1, 6),
  gem: () => new OctahedronGeometry(0.5),
  ring: () => new TorusGeometry(0.44, 0.06, 4, 12).rotateX(Math.PI / 2).scale(1, 1 / 0.12, 1),
};

/** All of a model's parts as one mesh, in the model's own axes. Each vertex knows its bone and that bone's joint. */
export function modelGeometry(model: Model, textures: Look["textures"] = {}): BufferGeometry {
  const pieces = model.parts.flatMap((part) =>
    (part.mirror ? [false, true] : [false]).map((twin) => partGeometry(model, part, twin, textures)),
  );
  return mergeGeometries(pieces);
}

function partGeometry(model: Model, part: Part, twin: boolean, textures: Look["textures"]): BufferGeometry {
  // Faces are shaded flat from their positions, so corners can be shared: a box has 8 vertices and not 24.
  const geometry = mergeVertices(SHAPES[part.shape]().deleteAttribute("normal").deleteAttribute("uv"));
  if (model.parts.some(({ texture }) => texture)) addGrain(geometry, part, textures);
  place(geometry, part);
  // Right, up and forward are left-handed axes, which turns faces inside out. Mirroring turns them back.
  if (twin) geometry.scale(-1, 1, 1);
  else geometry.index!.array.reverse();
  const bone = twin ? twinOf(model, part.bone) : part.bone;
  const carrier = carrierOf(model, bone);
  fill(geometry, "paint", [...linear(part.color).toArray(), part.glow]);
  fill(geometry, "joint", [...jointOf(model, carrier), BONES.indexOf(carrier)]);
  fill(geometry, "rig", [model.joints.hip[1], Number(part.tint)]);
  if (model.animations) {
    fill(geometry, "bones", [bonesOf(model).indexOf(bone), 0, 0, 0]);
    fill(geometry, "weights", [1, 0, 0, 0]);
  }
  return geometry;
}

/** Each vertex's place in its part, counted in repeats of the texture, and the texture's layer. */
function addGrain(geometry: BufferGeometry, part: Part, textures: Look["textures"]): void {
  const { fit = true, size = 1 } = textures[part.texture ?? ""] ?? {};
  const layer = layerOf(textures, part.texture);
  const { position } = geometry.attributes;
  const grain = Array.from({ length: position.count }, (_, vertex) => [
    ...part.size.map((length, axis) => position.getComponent(vertex, axis) * (fit ? 1 : length / size)),
    layer,
  ]);
  geometry.setAttribute("grain", new Float32BufferAttribute(grain.flat(), 4));
}

function place(geometry: BufferGeometry, { size, taper, turn, at }: Part): void {
  const { position } = geometry.attributes;
  const [x, y, z] = turn.map(MathUtils.degToRad);
  const [rotation, offset, vertex] = [new Euler(x, y, z), new Vector3(...at), new Vector3()];
  for (let index = 0; index < position.count; index++) {
    vertex.fromBufferAttribute(position, index);
    const width = MathUtils.lerp(1, taper, vertex.y + 0.5);
    vertex.set(vertex.x * size[0] * width, vertex.y * size[1], vertex.z * size[2] * width);
    vertex.applyEuler(rotation).add(offset);
    position.setXYZ(index, vertex.x, vertex.y, vertex.z);
  }
}

/** Gives every vertex the same value of an attribute. */
export function fill(geometry: BufferGeometry, name: string, values: readonly number[]): void {
  const repeated = new Float32Array(geometry.attributes.position.count * values.length);
  for (let at = 0; at < repeated.length; at += values.length) repeated.set(values, at);
  geometry.setAttribute(name, new Float32BufferAttribute(repeated, values.length));
}
