// Every index must name something and every count must be bounded, so that no file can hang a page or fill its memory.
import { COMPONENT_BYTES, COMPONENTS, GltfError, itemOf, within, type Accessor, type Document } from "./document.ts";

const MAX_NODES = 4096;
const MAX_DEPTH = 128;
const MAX_BONES = 1024;
const MAX_VERTICES = 250_000;
const MAX_CORNERS = 1_500_000;
const MAX_CHANNELS = 4096;
const MAX_NUMBERS = 16_000_000;
const MAX_IMAGES = 16;

/** For a document that holds only what is drawn. */
export function checkStructure(document: Document): void {
  const { nodes, accessors, animations, images } = document;
  within(nodes.length, MAX_NODES, "nodes");
  within(images.length, MAX_IMAGES, "colour textures");
  checkTree(document);
  checkMeshes(document);
  for (const accessor of accessors) checkAccessor(document, accessor);
  for (const { channels, samplers } of animations) {
    within(channels.length, MAX_CHANNELS, "channels in an animation");
    for (const { target } of channels) itemOf(nodes, target.node!, "node");
    if (samplers.some(({ input, output }) => accessors[output].count < accessors[input].count)) {
      throw new GltfError("one of its animations has more times than values");
    }
  }
  // An accessor is copied for each channel that uses it.
  const played = animations.flatMap(({ samplers }) => samplers.map(({ output }) => accessors[output]));
  for (const used of [accessors, played])
    within(
      sum(used, ({ count, type }) => count * COMPONENTS[type]),
      MAX_NUMBERS,
      "numbers",
    );
}

function checkTree({ nodes, scenes }: Document): void {
  const parents = new Map<number, number | undefined>();
  const adopt = (child: number, parent?: number): void => {
    itemOf(nodes, child, "node");
    if (parents.has(child)) throw new GltfError(`its node ${child} is in two places`);
    parents.set(child, parent);
  };
  for (const root of scenes[0].nodes) adopt(root);
  nodes.forEach(({ children }, parent) => children.forEach((child) => adopt(child, parent)));
  for (const node of nodes.keys()) {
    for (let depth = 0, above = parents.get(node); above !== undefined; above = parents.get(above)) {
      if (++depth > MAX_DEPTH) throw new GltfError(`its nodes contain each other, or nest past ${MAX_DEPTH} levels`);
    }
  }
}

function checkMeshes({ nodes, meshes, skins, accessors }: Document): void {
  const drawn = nodes.flatMap(({ mesh }) => (mesh === undefined ? [] : [itemOf(meshes, mesh, "mesh")]));
  within(
    sum(drawn, ({ primitives }) => primitives.length) + sum(skins, ({ joints }) => joints.length),
    MAX_BONES,
    "joints and meshes",
  );
  for (const { skin } of nodes) if (skin !== undefined) itemOf(skins, skin, "skin");
  for (const joint of skins.flatMap(({ joints }) => joints)) itemOf(nodes, joint, "node");
  const primitives = drawn.flatMap((mesh) => mesh.primitives);
  if (primitives.length === 0) throw new GltfError("it has no triangles to draw");
  within(
    sum(primitives, ({ attributes }) => accessors[attributes.POSITION!].count),
    MAX_VERTICES,
    "vertices",
  );
  within(
    sum(primitives, ({ attributes, indices }) => accessors[indices ?? attributes.POSITION!].count),
    MAX_CORNERS,
    "corners of triangles",
  );
}

function checkAccessor({ bufferViews }: Document, accessor: Accessor): void {
  const fits = (
    { bufferView, byteOffset }: Pick<Accessor, "bufferView" | "byteOffset">,
    count: number,
    itemBytes: number,
  ): void => {
    if (bufferView === undefined) return;
    const { byteLength, byteStride } = bufferViews[bufferView];
    if (byteOffset + (count - 1) * (byteStride || itemBytes) + itemBytes <= byteLength) return;
    throw new GltfError(`it is cut short: an accessor of ${count} items does not fit in its ${byteLength} bytes`);
  };
  const { count, componentType, type, sparse } = accessor;
  const itemBytes = COMPONENT_BYTES[componentType] * COMPONENTS[type];
  fits(accessor, count, itemBytes);
  if (!sparse) return;
  fits(sparse.indices, sparse.count, COMPONENT_BYTES[sparse.indices.componentType]);
  fits(sparse.values, sparse.count, itemBytes);
}

function sum<Item>(items: readonly Item[], count: (item: Item) => number): number {
  return items.reduce((total, item) => total + count(item), 0);
}
