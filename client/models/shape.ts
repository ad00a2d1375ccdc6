import type { BufferGeometry } from "three";
import type { Look, Model } from "../../host/pack/look/look.ts";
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

const imported = new WeakMap<Model, Promise<Shape>>();

export function shapeOfParts(model: Model, textures: Look["textures"]): Shape {
  const geometry = modelGeometry(model, textures);
  geometry.computeBoundingBox();
  return { geometry, height: geometry.boundingBox!.max.y, rig: keyframeRig(model) };
}

/** The code that reads glTF is fetched only now. A file that cannot be read gives a stand-in. */
export function shapeOfGltf(model: Model, { gltfs }: Look): Promise<Shape> {
  const load = async (): Promise<Shape> => {
    try {
      return await (await import("./gltf/import.ts")).importGltf(model, gltfs[model.gltf!]);
    } catch (error) {
      console.error(`${model.gltf} cannot be drawn:`, error);
      return shapeOfParts(standInObject(0.3), {});
    }
  };
  if (!imported.has(model)) imported.set(model, load());
  return imported.get(model)!;
}
