// The part of glTF 2.0 that is drawn. Parsing drops every other key, so a parsed document holds no URI.
import { z } from "zod";

/** Its message says what is wrong with the file. */
export class GltfError extends Error {}

const SUPPORTED_EXTENSIONS = ["KHR_mesh_quantization", "KHR_texture_transform", "KHR_materials_unlit"];
export const COMPONENT_BYTES: Readonly<Record<number, number>> = {
  5120: 1,
  5121: 1,
  5122: 2,
  5123: 2,
  5125: 4,
  5126: 4,
};
export const COMPONENTS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };

const index = z.int().min(0);
const numbers = (length: number) => z.array(z.number()).length(length).optional();
const list = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);
const name = z.string().normalize().optional();
const componentType = z.literal(Object.keys(COMPONENT_BYTES).map(Number));
const slice = z.object({ bufferView: index, byteOffset: index.default(0) });

const accessor = slice.partial({ bufferView: true }).extend({
  componentType,
  type: z.enum(Object.keys(COMPONENTS) as (keyof typeof COMPONENTS)[]),
  count: index.min(1),
  normalized: z.boolean().optional(),
  min: z.array(z.number()).max(16).optional(),
  max: z.array(z.number()).max(16).optional(),
  sparse: z.object({ count: index, indices: slice.extend({ componentType }), values: slice }).optional(),
});

const transform = z.object({
  offset: numbers(2),
  scale: numbers(2),
  rotation: z.number().optional(),
  texCoord: index.optional(),
});
const textureUse = z.object({
  index,
  texCoord: index.max(1).optional(),
  extensions: z.object({ KHR_texture_transform: transform.optional() }).optional(),
});

const material = z
  .object({
    pbrMetallicRoughness: z
      .object({ baseColorFactor: numbers(4), baseColorTexture: textureUse.optional() })
      .prefault({}),
    emissiveFactor: numbers(3),
    // Only whether there is one matters: the factor then lights a part of the surface, and is not drawn.
    emissiveTexture: z.object({}).optional(),
    alphaMode: z.enum(["OPAQUE", "MASK", "BLEND"]).optional(),
    alphaCutoff: z.number().optional(),
    doubleSided: z.boolean().optional(),
  })
  .transform(({ emissiveTexture, emissiveFactor, ...rest }) => ({
    ...rest,
    emissiveFactor: emissiveTexture ? undefined : emissiveFactor,
  }));

const attributes = z
  .object({
    POSITION: index,
    NORMAL: index,
    TEXCOORD_0: index,
    TEXCOORD_1: index,
    COLOR_0: index,
    JOINTS_0: index,
    WEIGHTS_0: index,
  })
  .partial();
const primitive = z.object({
  attributes,
  indices: index.optional(),
  material: index.optional(),
  mode: index.max(6).optional(),
});

const node = z.object({
  name,
  children: list(index),
  mesh: index.optional(),
  skin: index.optional(),
  matrix: numbers(16),
  translation: numbers(3),
  rotation: numbers(4),
  scale: numbers(3),
});

const animation = z.object({
  name,
  channels: list(z.object({ sampler: index, target: z.object({ node: index.optional(), path: z.string() }) })),
  samplers: list(
    z.object({ input: index, output: index, interpolation: z.enum(["LINEAR", "STEP", "CUBICSPLINE"]).optional() }),
  ),
});

const document = z.object({
  scene: index.default(0),
  scenes: list(z.object({ nodes: list(index) })),
  nodes: list(node),
  meshes: list(z.object({ primitives: list(primitive) })),
  skins: list(z.object({ joints: z.array(index).min(1), inverseBindMatrices: index.optional() })),
  animations: list(animation),
  materials: list(material),
  textures: list(z.object({ source: index.optional(), sampler: index.optional() })),
  samplers: list(z.object({ magFilter: index.optional() })),
  images: list(z.object({ bufferView: index.optional() })),
  accessors: list(accessor),
  bufferViews: list(
    z.object({ buffer: index, byteOffset: index.default(0), byteLength: index, byteStride: index.max(252).optional() }),
  ),
  buffers: list(z.object({ byteLength: index })),
});

const located = list(z.object({ uri: z.string().optional() }));
const header = z.object({
  asset: z.object({ version: z.string() }),
  extensionsRequired: list(z.string()),
  buffers: located,
  images: located,
});

export type Document = z.output<typeof document>;
export type Accessor = Document["accessors"][number];
/** Where a document's buffers and images are, by their indexes. */
export type Uris = Pick<z.output<typeof header>, "buffers" | "images">;

export function parseDocument(text: string): { document: Document; uris: Uris } {
  const json = parseJson(text);
  const { version } = parse(header.pick({ asset: true }), json).asset;
  if (!version.startsWith("2.")) throw new GltfError(`it is glTF ${version.slice(0, 20)}, and only 2.0 can be read`);
  const { extensionsRequired, buffers, images } = parse(header, json);
  const needed = extensionsRequired.find((extension) => !SUPPORTED_EXTENSIONS.includes(extension));
  if (needed !== undefined) {
    throw new GltfError(
      `it needs the extension ${needed.slice(0, 80)}, which is not supported; export it without that`,
    );
  }
  return { document: parse(document, json), uris: { buffers, images } };
}

/** The item that an index in the document refers to. */
export function itemOf<Item>(items: readonly Item[], at: number, noun: string): Item {
  if (at >= items.length) throw new GltfError(`it refers to ${noun} ${at}, and has only ${items.length}`);
  return items[at];
}

export function within(count: number, limit: number, noun: string): void {
  if (count > limit) throw new GltfError(`it has ${count} ${noun}, and the limit is ${limit}`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new GltfError("it is not a glTF file, or it is cut short: its JSON cannot be read");
  }
}

function parse<Schema extends z.ZodType>(schema: Schema, json: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  throw new GltfError(
    `it is not valid glTF at ${error.issues[0].path.join(".") || "the top"}: ${error.issues[0].message}`,
  );
}
