import { MathUtils, type Group } from "three";
import { packValue } from "../../host/pack/compiled.ts";
import type { Model } from "../../host/pack/look/look.ts";
import { idle } from "../crowd/playheads.ts";
import { restingPose } from "../models/batch.ts";
import { Batches } from "../models/batches.ts";
import { STAND_IN_GUN } from "../models/stand-ins.ts";
import type { Clock } from "../play/clock.ts";
import type { OrbitCamera } from "../scene/camera.ts";
import { linear } from "../scene/colors.ts";
import { onMap, type Spot } from "../scene/eye-camera.ts";
import type { Uniforms } from "../scene/patch.ts";
import type { Staging } from "../scene/stage.ts";

/** It is drawn this small and this near, inside the body's own radius, so that no wall cuts into it. */
const SHRINK = 0.2;
/** Rightwards, upwards and forwards of the eyes, before it is shrunk. */
const GRIP = { right: 0.34, up: -0.34, forward: 0.72 };
const MUZZLE = { up: -0.25, forward: 1.3 };
const KICK_SECONDS = 0.07;
const BOBS_A_CELL = 1.5;

/** How what is held is carried. */
export interface Carriage {
  /** Cells a second over the ground. Zero in the air. */
  readonly pace: number;
  readonly color: string;
}

/** What the player sees themselves hold, in the first person. */
export class Hand {
  /** With none, the hand is empty. */
  model?: Model;
  private readonly batches: Batches;
  private readonly camera: OrbitCamera;
  private kick = 0;
  private stride = 0;
  private sway = 0;

  constructor({ pack, cast, camera }: Staging, uniforms: Uniforms) {
    this.camera = camera;
    const { held } = pack.look.controls;
    const shoots = cast[packValue(pack, "settings", "playerType", 0) - 1]?.hitscan;
    this.model = held ? pack.look.models[held] : shoots ? STAND_IN_GUN : undefined;
    this.batches = new Batches(pack.look, uniforms, "characters");
    this.group.matrixAutoUpdate = false;
  }

  get group(): Group {
    return this.batches.group;
  }

  /** Where a shot seems to start. */
  get muzzle(): Spot {
    const { lens } = this.camera;
    return onMap(lens.localToWorld(lens.position.clone().set(this.right, MUZZLE.up, -MUZZLE.forward)));
  }

  recoil(): void {
    this.kick = 1;
  }

  /** Without a `carriage` it is not seen. */
  draw(carriage: Carriage | undefined, { seconds, elapsed }: Clock): void {
    const batch = carriage && this.model && this.batches.of(this.model);
    if (batch) {
      this.move(carriage.pace, elapsed);
      const pose = { ...restingPose(linear(carriage.color)), facing: -Math.PI / 2 };
      idle(batch.rig, seconds, pose);
      batch.add(pose);
    }
    this.batches.commit();
    for (const mesh of this.group.children) mesh.castShadow = false;
  }

  /** An upright screen has less room at the side. */
  private get right(): number {
    return GRIP.right * Math.min(1, this.camera.lens.aspect);
  }

  private move(pace: number, elapsed: number): void {
    const { group } = this;
    this.kick *= Math.exp(-elapsed / KICK_SECONDS);
    this.stride += pace * elapsed * BOBS_A_CELL;
    this.sway = MathUtils.damp(this.sway, Math.min(1, pace / 5), 8, elapsed);
    const [across, down] = [Math.sin(this.stride) * 0.014, Math.abs(Math.cos(this.stride)) * 0.016];
    group.position.set(this.right + across * this.sway, GRIP.up - down * this.sway, this.kick * 0.09 - GRIP.forward);
    group.position.multiplyScalar(SHRINK);
    group.rotation.set(this.kick * 0.12, 0.04, 0);
    group.scale.setScalar(SHRINK);
    group.updateMatrix();
    group.matrix.premultiply(this.camera.lens.matrixWorld);
    group.matrixWorldNeedsUpdate = true;
  }
}
