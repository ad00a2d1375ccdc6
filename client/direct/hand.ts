import { Group, MathUtils } from "three";
import { packValue } from "../../host/pack/compiled.ts";
import type { Model } from "../../host/pack/look/look.ts";
import { idle } from "../crowd/playheads.ts";
import { restingPose, type ModelBatch } from "../models/batch.ts";
import { Batches } from "../models/batches.ts";
import { STAND_IN_ARM, STAND_IN_GUN } from "../models/stand-ins.ts";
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
const SWING_SECONDS = 0.38;
const RAISE_SECONDS = 0.07;
/** An arm and its item are drawn this much of their size, so that they leave room to build. */
const ITEM_SIZE = 0.78;
const SHOWN_RADIANS = 0.7;
/** Anything longer is held as a miniature. */
const LONGEST_CELLS = { tool: 0.7, other: 0.26 };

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
  readonly group = new Group();
  private readonly batches: Batches;
  private readonly arm: Batches;
  /** Present in a game whose players hold items. */
  private item?: { readonly tool: boolean };
  /** What the pack shows in a hand that has no item. */
  private readonly bare?: Model;
  private tip = MUZZLE;
  private lowered = 0;
  /** How far through a swing it is, from 0 to 1. */
  private swung = 1;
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
    this.arm = new Batches(pack.look, uniforms, "characters");
    this.bare = held ? this.model : undefined;
    this.group.add(this.batches.group, this.arm.group);
    this.group.matrixAutoUpdate = false;
  }

  /** Where a shot seems to start. */
  get muzzle(): Spot {
    const { lens } = this.camera;
    return onMap(lens.localToWorld(lens.position.clone().set(this.right, this.tip.up, -this.tip.forward)));
  }

  recoil(): void {
    this.kick = 1;
  }

  swing(): void {
    this.swung = 0;
  }

  /** Takes the model of the selected item. A new one is raised into view. */
  wield(model: Model | undefined, tool: boolean): void {
    if (this.item && (model ?? this.bare) !== this.model) this.lowered = 1;
    [this.model, this.item] = [model ?? this.bare, { tool }];
  }

  /** Without a `carriage` it is not seen. */
  draw(carriage: Carriage | undefined, { seconds, elapsed }: Clock): void {
    const batch = carriage && this.model && this.batches.of(this.model);
    const { wielding } = this;
    if (carriage) {
      this.move(carriage.pace, elapsed);
      const pose = { ...restingPose(linear(carriage.color)), facing: -Math.PI / 2 };
      if (wielding) this.arm.of(STAND_IN_ARM).add(pose);
      if (batch) {
        this.fit(batch, wielding ? this.item : undefined);
        idle(batch.rig, seconds, pose);
        batch.add(pose);
      }
    }
    this.batches.commit();
    this.arm.commit();
    this.group.traverse((mesh) => (mesh.castShadow = false));
  }

  /** Whether it is an arm with an item or with nothing, and not the pack's own model of what is held. */
  private get wielding(): boolean {
    return this.item !== undefined && (!this.model || this.model !== this.bare);
  }

  /** How far down a swing has come. It comes down fast, and goes back slowly. */
  private get chop(): number {
    return Math.sin(Math.PI * this.swung ** 0.55);
  }

  /** A tool points ahead. Any other item is shown from its corner, on top of the fist. */
  private fit({ span, height }: ModelBatch, item: Hand["item"]): void {
    const { scale, position, rotation } = this.batches.group;
    const size = item ? Math.min(1, LONGEST_CELLS[item.tool ? "tool" : "other"] / span) : 1;
    const shown = item?.tool === false;
    scale.setScalar(size);
    position.set(0, shown ? 0.07 : 0, shown ? -0.02 : 0);
    rotation.set(-0.6 * this.chop, shown ? SHOWN_RADIANS : 0.25 * this.chop, 0);
    const length = size * ITEM_SIZE;
    this.tip = item ? { up: GRIP.up + height * length * 0.7, forward: GRIP.forward + span * length * 0.8 } : MUZZLE;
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
    this.lowered *= Math.exp(-elapsed / RAISE_SECONDS);
    this.swung = Math.min(1, this.swung + elapsed / SWING_SECONDS);
    const { chop } = this;
    group.position.add({ x: -0.12 * chop, y: 0.05 * chop - 0.35 * this.lowered, z: -0.16 * chop });
    group.position.multiplyScalar(SHRINK);
    group.rotation.set(this.kick * 0.12, 0.04 + chop * 0.15, chop * 0.3);
    group.scale.setScalar(SHRINK * (this.wielding ? ITEM_SIZE : 1));
    group.updateMatrix();
    group.matrix.premultiply(this.camera.lens.matrixWorld);
    group.matrixWorldNeedsUpdate = true;
  }
}
