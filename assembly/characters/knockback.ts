// This file owns the columns `pushX` and `pushY`.
import { walkAmongProps } from "../collision/walkers";
import { capsuleOf } from "../direct/body";
import { shoveCapsule } from "../direct/steered";
import { clamp, ONE, scale, UNIT } from "../maths/fixed";
import { Vector, vector, xOf, yOf } from "../maths/vector";
import { gridFor } from "../navigation/grids";
import { clearanceFor } from "../navigation/routes";
import { Settings, Types } from "../pack/tables";
import { HAS_RIGID } from "../physics/pack-tables";
import { trigger } from "../rules/triggers";
import { isAlive } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, MAX_PUSH } from "../state/tables";
import { slide } from "./slide";

/** A knockback covers what is left of it at this rate, each second. */
export const PUSH_RATE = 5;

/** Adds to a character's knockback, which plays out over the next ticks. */
export function push(slot: i32, offset: Vector): void {
  Entities.pushX[slot] = clamp(Entities.pushX[slot] + xOf(offset), -MAX_PUSH, MAX_PUSH);
  Entities.pushY[slot] = clamp(Entities.pushY[slot] + yOf(offset), -MAX_PUSH, MAX_PUSH);
}

export function knockBack(slot: i32): void {
  const last = max(abs(Entities.pushX[slot]), abs(Entities.pushY[slot])) < ONE / 8;
  const fraction = last ? UNIT : (UNIT * PUSH_RATE) / <i32>Settings.ticksPerSecond[0];
  const dx = scale(Entities.pushX[slot], fraction);
  const dy = scale(Entities.pushY[slot], fraction);
  Entities.pushX[slot] -= dx;
  Entities.pushY[slot] -= dy;
  if (capsuleOf(slot) == NONE) shoveWalker(slot, dx, dy);
  else shoveCapsule(capsuleOf(slot), slot, dx, dy);
}

function shoveWalker(slot: i32, dx: i32, dy: i32): void {
  const slid = slide(gridFor(slot), Entities.x[slot], Entities.y[slot], dx, dy, clearanceFor(slot));
  const end = HAS_RIGID ? walkAmongProps(slot, slid) : slid;
  if (end != vector(Entities.x[slot] + dx, Entities.y[slot] + dy) && isAlive(slot)) {
    trigger(Types.onTouchWorld[Entities.type[slot]], slot, NONE);
  }
  Entities.x[slot] = xOf(end);
  Entities.y[slot] = yOf(end);
}
