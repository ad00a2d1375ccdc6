// Direct control as the host sees it: the words of an input, and the state of the body that it moves.
import { idsOf, ONE, type KernelPack } from "../pack/compiled.ts";
import type { EntityId } from "./command-types.ts";

export const Buttons = { jump: 1, crouch: 2, fire: 4 } as const;
/** A body waits unmoved for this many ticks without an input, and from then on coasts. */
export const BRIDGED_TICKS = 4;
export const MAX_INPUTS_PER_TICK = 2;

const AXIS_STEPS = 127;
const TURN = 65536;
const RADIAN = TURN / (2 * Math.PI);
const Posture = { crouched: 1, airborne: 2 } as const;

/** The largest value of each word: sequence, forward, strafe, yaw, pitch, buttons and seenTick. */
export const INPUT_LIMITS = [0xffff, 2 * AXIS_STEPS, 2 * AXIS_STEPS, TURN - 1, TURN / 2, 0xff, 2 ** 31 - 1] as const;

/** All that an input can change. Its numbers are exact, so writing back what was read restores the state. */
export interface CapsuleMotion {
  /** Its feet, in cells. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** In cells a second. */
  readonly velocityX: number;
  readonly velocityY: number;
  readonly velocityZ: number;
  /** In radians. */
  readonly yaw: number;
  readonly pitch: number;
  readonly crouched: boolean;
  readonly grounded: boolean;
}

export interface Capsule extends CapsuleMotion {
  readonly entity: EntityId;
  readonly location: string;
  /** Above its feet. */
  readonly eyes: number;
  /** The sequence number of the latest input that a tick took, and the ticks since, as far as `BRIDGED_TICKS`. */
  readonly lastInput: number;
  readonly silentTicks: number;
  /** Whether an order has charge of it. */
  readonly steered: boolean;
  /** Whether it heeds no input, being dead or in a cutscene. It still falls. */
  readonly frozen: boolean;
}

export type Analogue = "axis" | "yaw" | "pitch";

export function packAnalogue(field: Analogue, value: number): number {
  if (field === "yaw") return Math.round((value % (2 * Math.PI)) * RADIAN) & (TURN - 1);
  const [scale, most] = field === "axis" ? [AXIS_STEPS, AXIS_STEPS] : [RADIAN, TURN / 4];
  const steps = Math.min(Math.round(Math.abs(value) * scale), most);
  // The sign goes in the lowest bit, so that small values make small words.
  return value < 0 && steps > 0 ? 2 * steps - 1 : 2 * steps;
}

function ticksPerSecond(pack: KernelPack): number {
  return pack.tables.settings?.columns.ticksPerSecond?.[0] ?? 1;
}

/** The words are those of `CapsuleWords` in assembly/direct/seam.ts. */
export function decodeCapsule(pack: KernelPack, words: Int32Array): Capsule {
  const rate = ticksPerSecond(pack);
  return {
    x: words[0] / ONE,
    y: words[1] / ONE,
    z: words[2] / ONE,
    velocityX: (words[3] * rate) / ONE,
    velocityY: (words[4] * rate) / ONE,
    velocityZ: (words[5] * rate) / ONE,
    yaw: words[6] / RADIAN,
    pitch: words[7] / RADIAN,
    crouched: (words[8] & Posture.crouched) !== 0,
    grounded: (words[8] & Posture.airborne) === 0,
    entity: words[9],
    location: idsOf(pack, "locations")[words[10]],
    eyes: words[11] / ONE,
    lastInput: words[12],
    silentTicks: words[13],
    steered: words[14] !== 0,
    frozen: words[15] !== 0,
  };
}

export function encodeCapsule(pack: KernelPack, motion: CapsuleMotion): number[] {
  const perTick = ONE / ticksPerSecond(pack);
  return [
    ...[motion.x, motion.y, motion.z].map((cells) => cells * ONE),
    ...[motion.velocityX, motion.velocityY, motion.velocityZ].map((speed) => speed * perTick),
    motion.yaw * RADIAN,
    motion.pitch * RADIAN,
    (motion.crouched ? Posture.crouched : 0) | (motion.grounded ? 0 : Posture.airborne),
  ].map(Math.round);
}
