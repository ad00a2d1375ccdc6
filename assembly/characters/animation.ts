// The logical animation clock. Clients pose a model from it, and strikes land by it.
import { clockOf } from "../state/handles";
import { Animation, Entities } from "../state/tables";

export function startAnimation(slot: i32, animation: Animation): void {
  Entities.animation[slot] = <u8>animation;
  Entities.animationStart[slot] = clockOf(slot);
}

/** Starts an animation unless it is already playing. */
export function playAnimation(slot: i32, animation: Animation): void {
  if (!isPlaying(slot, animation)) startAnimation(slot, animation);
}

export function isPlaying(slot: i32, animation: Animation): bool {
  return Entities.animation[slot] == <u8>animation;
}

export function animationTicks(slot: i32): i32 {
  return clockOf(slot) - Entities.animationStart[slot];
}
