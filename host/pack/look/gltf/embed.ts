// Makes one binary file of what is drawn of a glTF file and the files beside it.
import { aligned, isGlb, readGlb, writeGlb } from "./container.ts";
import { GltfError, itemOf, parseDocument, within, type Accessor, type Document, type Uris } from "./document.ts";
import { checkImage } from "./images.ts";
import { checkStructure } from "./structure.ts";

const MAX_BYTES = 32 * 1024 * 1024;
const TRIANGLES = 4;
const MOVEMENTS = ["translation", "rotation", "scale"];

export interface GltfFile {
  readonly document: Document;
  readonly uris: Uris;
  readonly binary?: Uint8Array;
}

/** Gives the bytes at a URI, or throws a `GltfError`. */
export type Resolve = (uri: string) => Uint8Array;

/** Throws a `GltfError`. An animation with no name is given one from its index. */
export function readGltf(bytes: Uint8Array): GltfFile {
  const { json, binary } = isGlb(bytes) ? readGlb(bytes) : { json: new TextDecoder().decode(bytes), binary: undefined };
  const file = { ...parseDocument(json), binary };
  file.document.animations.forEach((animation, index) => (animation.name ||= `animation_${index}`));
  return file;
}

/** Keeps the named animations alone. Throws a `GltfError`. */
export function embedGltf(file: GltfFile, clips: ReadonlySet<string>, resolve: Resolve): Uint8Array<ArrayBuffer> {
  const source = file.document;
  const bytes = new Bytes(file, resolve);
  const accessors = new Kept((at) => bytes.accessor(itemOf(source.accessors, at, "accessor")));
  const images = new Kept((at) => ({ bufferView: bytes.image(at) }));
  const textures = new Kept((at) => {
    const { source: image, sampler } = itemOf(source.textures, at, "texture");
    if (image === undefined) throw new GltfError(`its texture ${at} has no PNG or JPEG image`);
    return { source: images.keep(image), sampler };
  });
  const materials = new Kept((at) => {
    const material = structuredClone(itemOf(source.materials, at, "material"));
    const use = material.pbrMetallicRoughness.baseColorTexture;
    if (use) use.index = textures.keep(use.index);
    return material;
  });
  const wanted = new Set(clips);
  const document: Document = {
    ...source,
    scene: 0,
    scenes: [itemOf(source.scenes, source.scene, "scene")],
    meshes: source.meshes.map((mesh) => keepMesh(mesh, accessors, materials)),
    skins: source.skins.map((skin) => ({ ...skin, inverseBindMatrices: accessors.keepAny(skin.inverseBindMatrices) })),
    animations: source.animations
      .filter(({ name }) => wanted.delete(name!))
      .map((one) => keepAnimation(one, accessors)),
    materials: materials.items,
    textures: textures.items,
    images: images.items,
    accessors: accessors.items,
    bufferViews: bytes.views,
    buffers: [{ byteLength: bytes.length }],
  };
  checkStructure(document);
  const header = { asset: { version: "2.0" }, extensionsUsed: ["KHR_texture_transform"] };
  return writeGlb(JSON.stringify({ ...header, ...document }), bytes.joined());
}

function keepMesh(
  { primitives }: Document["meshes"][number],
  accessors: Kept<unknown>,
  materials: Kept<unknown>,
): Document["meshes"][number] {
  const surfaces = primitives.filter(
    ({ mode = TRIANGLES, attributes }) => mode >= TRIANGLES && "POSITION" in attributes,
  );
  return {
    primitives: surfaces.map(({ attributes, indices, material, mode }) => ({
      attributes: Object.fromEntries(Object.entries(attributes).map(([name, at]) => [name, accessors.keep(at)])),
      indices: accessors.keepAny(indices),
      material: materials.keepAny(material),
      mode,
    })),
  };
}

function keepAnimation(
  { name, channels, samplers }: Document["animations"][number],
  accessors: Kept<unknown>,
): Document["animations"][number] {
  const moving = channels.filter(({ target }) => target.node !== undefined && MOVEMENTS.includes(target.path));
  const used = moving.map(({ sampler }) => itemOf(samplers, sampler, "animation sampler"));
  return {
    name,
    channels: moving.map(({ target }, sampler) => ({ sampler, target })),
    samplers: used.map((one) => ({ ...one, input: accessors.keep(one.input), output: accessors.keep(one.output) })),
  };
}

/** The items of a list that are used, renumbered in order of first use. */
class Kept<Item> {
  readonly items: Item[] = [];
  private readonly indexes = new Map<number, number>();

  constructor(private readonly copy: (at: number) => Item) {}

  keep(at: number): number {
    if (!this.indexes.has(at)) this.indexes.set(at, this.items.push(this.copy(at)) - 1);
    return this.indexes.get(at)!;
  }

  keepAny(at: number | undefined): number | undefined {
    return at === undefined ? undefined : this.keep(at);
  }
}

/** The one buffer that is being written. */
class Bytes {
  readonly views: Document["bufferViews"] = [];
  length = 0;
  private readonly pieces: Uint8Array[] = [];
  private readonly buffers = new Kept((at) => this.readBuffer(at));
  private readonly copied = new Kept((at) =>
    this.append(this.readView(at), this.file.document.bufferViews[at].byteStride),
  );

  constructor(
    private readonly file: GltfFile,
    private readonly resolve: Resolve,
  ) {}

  accessor(accessor: Accessor): Accessor {
    const copy = structuredClone(accessor);
    for (const slice of [copy, copy.sparse?.indices, copy.sparse?.values]) {
      if (slice?.bufferView !== undefined) slice.bufferView = this.copied.items[this.copied.keep(slice.bufferView)];
    }
    return copy;
  }

  /** Gives the index of the image's view. */
  image(at: number): number {
    const { bufferView } = itemOf(this.file.document.images, at, "image");
    const { uri = "" } = this.file.uris.images[at];
    const content = bufferView === undefined ? this.resolve(uri) : this.readView(bufferView);
    checkImage(content, /^(data:|$)/.test(uri) ? `its image ${at}` : `"${uri}"`);
    return this.append(content);
  }

  joined(): Uint8Array {
    const whole = new Uint8Array(this.length);
    this.pieces.forEach((piece, view) => whole.set(piece, this.views[view].byteOffset));
    return whole;
  }

  private append(content: Uint8Array, byteStride?: number): number {
    // three.js reads a whole stride for the last item of an interleaved accessor.
    const byteLength = byteStride ? Math.ceil(content.length / byteStride) * byteStride : content.length;
    this.views.push({ buffer: 0, byteOffset: this.length, byteLength, byteStride });
    within((this.length += aligned(byteLength)), MAX_BYTES, "bytes in use");
    return this.pieces.push(content) - 1;
  }

  private readView(at: number): Uint8Array {
    const { buffer, byteOffset, byteLength } = itemOf(this.file.document.bufferViews, at, "buffer view");
    const content = this.buffers.items[this.buffers.keep(buffer)].subarray(byteOffset, byteOffset + byteLength);
    if (content.length < byteLength) throw new GltfError(`it is cut short: its buffer view ${at} runs past its buffer`);
    return content;
  }

  private readBuffer(at: number): Uint8Array {
    const { byteLength } = itemOf(this.file.document.buffers, at, "buffer");
    const { uri } = this.file.uris.buffers[at];
    const content = (uri === undefined ? this.file.binary : this.resolve(uri)) ?? new Uint8Array();
    if (content.length >= byteLength) return content;
    const name = uri === undefined || uri.startsWith("data:") ? `its buffer ${at}` : `"${uri}"`;
    throw new GltfError(`${name} is cut short: it has ${content.length} of its ${byteLength} bytes`);
  }
}
