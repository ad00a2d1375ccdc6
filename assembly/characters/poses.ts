// How an object stands: a door open or shut, a lever up or down. This file owns `pose` and `poseStart`.
import { noteFootprint } from "../navigation/edits";
import { Types } from "../pack/tables";
import { clockOf } from "../state/handles";
import { Entities } from "../state/tables";

/** `pose` is a row plus one. */
export function setPose(slot: i32, pose: i32): void {
  if (<i32>Entities.pose[slot] == pose) return;
  Entities.pose[slot] = <u8>pose;
  Entities.poseStart[slot] = clockOf(slot);
  if (Types.passablePose[Entities.type[slot]] != 0) noteFootprint(slot, !isPassable(slot));
}

export function isPassable(slot: i32): bool {
  return Entities.pose[slot] != 0 && Entities.pose[slot] == Types.passablePose[Entities.type[slot]];
}
