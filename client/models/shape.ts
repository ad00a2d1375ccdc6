import type { BufferGeometry } from "three";
import type { Look, Model } from "../../host/pack/look/look.ts";
import { sameNumbers } from "../scene/same-numbers.ts";
import type { Layers } from "../textures/layers.ts";
import { modelGeometry } from "./geometry.ts";
import { keyframeRig } from "./keyframes.ts";
import type { Rig } from "./rig.ts";
import { standInObject } from "./stand-ins.ts";

/** A model, ready to draw. It holds nothing of any renderer's, so it can outlive a stage. */
export interface Shape {
  readonly geometry: BufferGeometry;
  /** Before the model's scale. */
  readonly height: number;
  /** Whether it is longer than it is tall, so that it falls on its side and not backwards. */
  readonly long?: boolean;
  readonly rig?: Rig;
  /** Present if it came from a glTF file. */
  readonly skin?: Layers & { readonly twoSided: boolean };
}

interface Import {
  readonly file: Uint8Array;
  shape: Shape | Promise<Shape>;
}

/** By definition, so that a model which a reload has not changed is not read again, and never leaves the picture. */
const imported = new Map<string, Import>();
let importedFor: Look | undefined;

export function shapeOfParts(model: Model, textures: Look["textures"]): Shape {
  const geometry = modelGeometry(model, textures);
  geometry.computeBoundingBox();
  return { geometry, height: geometry.boundingBox!.max.y, rig: keyframeRig(model) };
}

/** A promise only while its file is being read. */
export function shapeOfGltf(model: Model, look: Look): Shape | Promise<Shape> {
  if (importedFor !== look) keepUnchanged(look);
  const [definition, file] = [JSON.stringify(model), look.gltfs[model.gltf!]];
  if (!imported.has(definition)) {
    const entry: Import = { file, shape: readShape(model, file).then((shape) => (entry.shape = shape)) };
    imported.set(definition, entry);
  }
  return imported.get(definition)!.shape;
}

function keepUnchanged(look: Look): void {
  const files = new Map(Object.values(look.models).map((model) => [JSON.stringify(model), look.gltfs[model.gltf!]]));
  for (const [definition, { file }] of imported) {
    const now = files.get(definition);
    if (!now || !sameNumbers(now, file)) imported.delete(definition);
  }
  importedFor = look;
}

/** The code that reads glTF is fetched only now. A file that cannot be read gives a stand-in. */
async function readShape(model: Model, file: Uint8Array): Promise<Shape> {
  try {
    return await (await import("./gltf/import.ts")).importGltf(model, file);
  } catch (error) {
    console.error(`${model.gltf} cannot be drawn:`, error);
    return shapeOfParts(standInObject(0.3), {});
  }
}
