// Animations are sampled once into a table of bone matrices, which the vertex shader reads. Each copy of a model then
// needs only a row number, so any number of them play different clips in one draw call.
import { DataTexture, DataUtils, HalfFloatType, LinearFilter, RGBAFormat, type Matrix4 } from "three";
import type { Timing } from "../../host/pack/look/look.ts";

const FRAMES_A_SECOND = 30;
/** The tallest texture that every WebGL2 device takes. */
const MAX_FRAMES = 2048;
/** The first row of the table. */
export const REST_FRAME = 0;

export interface Take extends Timing {
  readonly name: string;
  readonly seconds: number;
  /** A matrix for each bone. They may be reused by the next call. */
  poseAt(seconds: number): readonly Matrix4[];
}

export interface BakedClip {
  /** Its rows are `first` to `first + steps`. */
  readonly first: number;
  readonly steps: number;
  /** At its speed. */
  readonly seconds: number;
  readonly loop: boolean;
  /** The share of it that comes before an attack lands. */
  readonly impact: number;
}

export interface Rig {
  readonly bones: number;
  /** Half floats: for each frame, for each bone, three rows of its matrix. */
  readonly table: Uint16Array;
  readonly clips: ReadonlyMap<string, readonly BakedClip[]>;
}

export function bakeRig(rest: readonly Matrix4[], takes: readonly Take[]): Rig {
  const total = takes.reduce((sum, { seconds }) => sum + seconds, 0);
  const rate = Math.min(FRAMES_A_SECOND, (MAX_FRAMES - 1 - 2 * takes.length) / total);
  const rows = [rowOf(rest)];
  const clips = new Map<string, BakedClip[]>();
  for (const take of takes) {
    const { name, seconds, speed, loop = name === "idle" || name === "walk", impact = seconds / 2 } = take;
    const steps = Math.max(1, Math.ceil(seconds * rate));
    const clip = {
      first: rows.length,
      steps,
      seconds: seconds / speed,
      loop,
      impact: Math.min(1, impact / seconds || 0),
    };
    clips.set(name, [...(clips.get(name) ?? []), clip]);
    for (let step = 0; step <= steps; step++) rows.push(rowOf(take.poseAt((seconds * step) / steps)));
  }
  const table = new Uint16Array(rows.length * rows[0].length);
  rows.forEach((row, frame) => table.set(row, frame * row.length));
  return { bones: rest.length, table, clips };
}

/** The row of the table, with a fraction, that a clip has reached after so long. */
export function frameAfter(clip: BakedClip, seconds: number): number {
  const share = clip.seconds > 0 ? Math.max(0, seconds) / clip.seconds : 0;
  return clip.first + clip.steps * (clip.loop ? share % 1 : Math.min(1, share));
}

/** The same for a strike's progress, which is 1 as it lands and 2 when it is over. */
export function frameOfStrike({ first, steps, impact }: BakedClip, progress: number): number {
  return first + steps * (progress < 1 ? impact * progress : impact + (1 - impact) * (progress - 1));
}

/** The clip of that name which a copy plays. */
export function variantOf({ clips }: Rig, name: string, quirk: number): BakedClip | undefined {
  const variants = clips.get(name);
  return variants?.[Math.floor(((quirk * 37) % 1) * variants.length)];
}

/** Its filter blends each frame into the next. */
export function rigTexture({ bones, table }: Rig): DataTexture {
  const texture = new DataTexture(table, bones * 3, table.length / bones / 12, RGBAFormat, HalfFloatType);
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

function rowOf(matrices: readonly Matrix4[]): Uint16Array {
  const row = new Uint16Array(matrices.length * 12);
  for (let at = 0; at < row.length; at++) {
    row[at] = DataUtils.toHalfFloat(matrices[Math.floor(at / 12)].elements[(at % 4) * 4 + Math.floor((at % 12) / 4)]);
  }
  return row;
}
