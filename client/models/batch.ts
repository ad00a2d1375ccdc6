import type { Color, Mesh, QuaternionLike } from "three";
import type { Model } from "../../host/pack/look/look.ts";
import { Instances } from "../scene/instances.ts";
import type { ModelMaterials } from "./materials.ts";
import { REST_FRAME, type Rig } from "./rig.ts";
import type { Shape } from "./shape.ts";

/** One copy of a model. A caller that draws thousands fills in the same object for each. */
export interface Pose {
  x: number;
  y: number;
  z: number;
  facing: number;
  /** How a model that tumbles is turned about its origin, in the scene's axes. */
  turn: QuaternionLike;
  /** Radians through the walk cycle, and how much of it shows, from 0 to 1. */
  stride: number;
  walking: number;
  /** An index into `STRIKES`, and its progress: 0 at the start, 1 at the impact and 2 back at rest. */
  strike: number;
  strikeProgress: number;
  /** Which strike of its combo that is. */
  combo: number;
  fallen: number;
  /** The share of its height that it has lost by crouching. */
  stoop: number;
  /** Negative while it lives. */
  deadSeconds: number;
  /** For a model with clips: the row of its rig's table, the row that it is fading from, and how much of that is left. */
  frame: number;
  formerFrame: number;
  fade: number;
  flash: number;
  /** From 0 to 1. It picks the copy's size, shade and rhythm. */
  quirk: number;
  tint: Color;
}

export const UPRIGHT: QuaternionLike = { x: 0, y: 0, z: 0, w: 1 };

export function restingPose(tint: Color): Pose {
  const still = { stride: 0, walking: 0, strike: 0, strikeProgress: 0, combo: 0, fallen: 0, deadSeconds: -1, flash: 0 };
  return {
    x: 0,
    y: 0,
    z: 0,
    facing: 0,
    turn: UPRIGHT,
    quirk: 0.5,
    tint,
    frame: REST_FRAME,
    formerFrame: REST_FRAME,
    fade: 0,
    stoop: 0,
    ...still,
  };
}

/** A model lower than this casts too small a shadow to be worth drawing. */
const LEAST_SHADOW_HEIGHT = 0.4;

const ATTRIBUTES = ["place", "motion", "state", "tint"];

/** Every copy of one model. It draws nothing until it has a shape. */
export class ModelBatch {
  /** In cells, at the model's scale. */
  height: number;
  /** Its longest side. */
  span: number;
  rig?: Rig;
  private instances?: Instances;
  /** The built-in movements stand in for the clips that a model lacks. Each is 1 or 0. */
  private builtIn = { idle: 1, walk: 1, attack: 1 };

  constructor(
    readonly model: Model,
    readonly tumbles = false,
  ) {
    this.span = this.height = (model.height ?? 1) * model.scale;
  }

  take({ geometry, height, rig, skin }: Shape, materials: ModelMaterials): Mesh {
    const lacks = (clip: string): number => Number(!rig?.clips.has(clip));
    this.builtIn = { idle: Number(!skin), walk: lacks("walk"), attack: lacks("attack") };
    this.height = height * this.model.scale;
    this.rig = rig;
    const { min, max } = geometry.boundingBox ?? {};
    this.span = Math.max(height, min && max && !skin ? Math.max(max.x - min.x, max.z - min.z) : 0) * this.model.scale;
    const attributes = [...ATTRIBUTES, ...(rig ? ["clip"] : []), ...(this.tumbles ? ["turn"] : [])];
    this.instances = new Instances(geometry, materials.surface, attributes);
    const { mesh } = this.instances;
    mesh.customDepthMaterial = materials.shadow;
    mesh.castShadow = (this.tumbles ? this.span : this.height) >= LEAST_SHADOW_HEIGHT;
    mesh.receiveShadow = true;
    return mesh;
  }

  add(pose: Pose): void {
    const { instances, builtIn } = this;
    if (!instances) return;
    const { scale, variety } = this.model;
    const size = scale * (1 + variety * (pose.quirk * 2 - 1));
    const shade = 1 + variety * (((pose.quirk * 61) % 1) * 3 - 1.5);
    instances
      .put(pose.x, pose.z, pose.y, pose.facing)
      .put(
        pose.stride,
        pose.walking * builtIn.walk,
        pose.strikeProgress * builtIn.attack,
        pose.strike + pose.stoop * 0.45,
      )
      .put(size, pose.fallen, pose.flash, pose.quirk * 100)
      .put(pose.tint.r, pose.tint.g, pose.tint.b, shade);
    if (this.rig) instances.put(pose.frame, pose.formerFrame, pose.fade, pose.frame === REST_FRAME ? builtIn.idle : 0);
    if (this.tumbles) instances.put(pose.turn.x, pose.turn.y, pose.turn.z, pose.turn.w);
  }

  commit(): void {
    this.instances?.commit();
  }
}
