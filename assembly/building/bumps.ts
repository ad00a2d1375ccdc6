// The `bumped` condition.
import { CELL_BITS, ONE } from "../maths/fixed";
import { bumpCount, bumps } from "../physics/exchange";
import { isRigid } from "../physics/pose";
import { trigger } from "../rules/triggers";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";
import { Building, HAS_BUILDING } from "./tables";

/** Settling and rolling are slower than this. */
const LEAST_SPEED = 2 * ONE;

/** After the bodies have moved. */
export function feelBumps(): void {
  for (let index = 0; HAS_BUILDING && index < bumpCount; index++) {
    const bump = bumps[index];
    if (bump.speed < LEAST_SPEED) continue;
    feel(bump.slot, bump.other, bump.speed);
    feel(bump.other, bump.slot, bump.speed);
  }
}

function feel(slot: i32, other: i32, speed: i32): void {
  if (slot != NONE && isRigid(slot)) trigger(Building.onBumped[Entities.type[slot]], slot, other, speed >> CELL_BITS);
}
