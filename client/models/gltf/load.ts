import { LoadingManager, Texture } from "three";
import { GLTFLoader, type GLTF, type GLTFLoaderPlugin, type GLTFParser } from "three/addons/loaders/GLTFLoader.js";
import { GltfError, type Document } from "../../../host/pack/look/gltf/document.ts";
import { embedGltf, readGltf } from "../../../host/pack/look/gltf/embed.ts";

const NEAREST = 9728;

export interface Loaded extends GLTF {
  /** Whether its textures ask for square pixels. */
  readonly crisp: boolean;
}

/** A compiled pack may be hostile, so its file is checked and rebuilt as the compiler would. That leaves no URI in it. */
export async function loadGltf(bytes: Uint8Array, clips: ReadonlySet<string>): Promise<Loaded> {
  const file = readGltf(bytes);
  const rebuilt = embedGltf(file, clips, refuse);
  const loader = new GLTFLoader(new LoadingManager().setURLModifier(refuse)).register(decodeImages);
  const crisp = file.document.samplers.some(({ magFilter }) => magFilter === NEAREST);
  return { ...(await loader.parseAsync(rebuilt.buffer, "")), crisp };
}

function refuse(): never {
  throw new GltfError("it refers to another file");
}

/** The loader's own way goes through a URL. */
function decodeImages(parser: GLTFParser): GLTFLoaderPlugin {
  const { textures, images } = parser.json as Document;
  const decoded = new Map<number, Promise<ImageBitmap>>();
  const decode = async (view: number): Promise<ImageBitmap> => {
    const blob = new Blob([(await parser.getDependency("bufferView", view)) as ArrayBuffer]);
    return createImageBitmap(blob, { premultiplyAlpha: "none", colorSpaceConversion: "none" });
  };
  const loadTexture = async (index: number): Promise<Texture> => {
    const view = images[textures[index].source!].bufferView!;
    if (!decoded.has(view)) decoded.set(view, decode(view));
    return new Texture(await decoded.get(view));
  };
  return { name: "decodeImages", loadTexture };
}
