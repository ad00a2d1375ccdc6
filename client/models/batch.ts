import type { Color, Mesh } from "three";
import type { Model } from "../../host/pack/look/look.ts";
import { Instances } from "../scene/instances.ts";
import { modelGeometry } from "./geometry.ts";
import type { ModelMaterials } from "./materials.ts";

/** One copy of a model. A caller that draws thousands fills in the same object for each. */
export interface Pose {
  x: number;
  y: number;
  z: number;
  facing: number;
  /** Radians through the walk cycle, and how much of it shows, from 0 to 1. */
  stride: number;
  walking: number;
  /** An index into `STRIKES`, and its progress: 0 at the start, 1 at the impact and 2 back at rest. */
  strike: number;
  strikeProgress: number;
  fallen: number;
  flash: number;
  /** From 0 to 1. It picks the copy's size, shade and rhythm. */
  quirk: number;
  tint: Color;
}

export function restingPose(tint: Color): Pose {
  const still = { stride: 0, walking: 0, strike: 0, strikeProgress: 0, fallen: 0, flash: 0 };
  return { x: 0, y: 0, z: 0, facing: 0, quirk: 0.5, tint, ...still };
}

/** A model lower than this casts too small a shadow to be worth drawing. */
const LEAST_SHADOW_HEIGHT = 0.4;

/** Every copy of one model. */
export class ModelBatch {
  /** In cells, at the model's scale. */
  readonly height: number;
  private readonly instances: Instances;

  constructor(
    readonly model: Model,
    materials: ModelMaterials,
  ) {
    const geometry = modelGeometry(model);
    geometry.computeBoundingBox();
    this.height = geometry.boundingBox!.max.y * model.scale;
    this.instances = new Instances(geometry, materials.surface, ["place", "motion", "state", "tint"]);
    this.mesh.customDepthMaterial = materials.shadow;
    this.mesh.castShadow = this.height >= LEAST_SHADOW_HEIGHT;
    this.mesh.receiveShadow = true;
  }

  get mesh(): Mesh {
    return this.instances.mesh;
  }

  add(pose: Pose): void {
    const { scale, variety } = this.model;
    const size = scale * (1 + variety * (pose.quirk * 2 - 1));
    const shade = 1 + variety * (((pose.quirk * 61) % 1) * 3 - 1.5);
    this.instances
      .put(pose.x, pose.z, pose.y, pose.facing)
      .put(pose.stride, pose.walking, pose.strikeProgress, pose.strike)
      .put(size, pose.fallen, pose.flash, pose.quirk * 100)
      .put(pose.tint.r, pose.tint.g, pose.tint.b, shade);
  }

  commit(): void {
    this.instances.commit();
  }
}
