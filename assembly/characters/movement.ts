// Moves every character one tick, in passes that each do one thing to all of them.
// This file owns the columns `x`, `y`, `driftX`, `driftY`, `strideX` and `strideY`.
import { walkAmongProps } from "../collision/walkers";
import { capsuleOf } from "../direct/body";
import { capsule } from "../direct/capsule";
import { shoveCapsule, stepCapsule } from "../direct/steered";
import { clamp } from "../maths/fixed";
import { vector, xOf, yOf } from "../maths/vector";
import { scratch } from "../memory/scratch";
import { fits } from "../navigation/clearance";
import { clearanceOf, Grid } from "../navigation/grid";
import { gridFor } from "../navigation/grids";
import { MAX_STEP, Types } from "../pack/tables";
import { HAS_RIGID } from "../physics/pack-tables";
import { trigger } from "../rules/triggers";
import { forgetNeighbours, Sorted, sortNeighbours } from "../space/neighbour-grid";
import { awake, awakeCount } from "../state/awake";
import { NONE } from "../state/pool";
import { Animation, Entities } from "../state/tables";
import { playAnimation } from "./animation";
import { forgetCrowds } from "./arrival";
import { knockBack } from "./knockback";
import { batch, BATCH, fetchBatch, freezeMovers, Met, Mover, movers, Stance } from "./movers";
import { mindNeighbours } from "./pairs";
import { followProgress } from "./progress";
import { slide } from "./slide";
import { clearLimits, deflectMoves, shortenMoves } from "./spacing";
import { decide, DRIFT_UNIT } from "./steering";

const nearWalls = scratch<i32>(Entities.table.capacity + 1);
let nearWallCount = 0;

export function moveCharacters(): void {
  const count = awakeCount;
  sortNeighbours(false);
  forgetCrowds();
  clearLimits();
  freezeMovers();
  mindNeighbours();
  decideMoves(count);
  deflectMoves();
  for (let index = 0; index < nearWallCount; index++) meetWalls(nearWalls[index]);
  shortenMoves();
  if (HAS_RIGID) for (let index = 0; index < count; index++) meetProps(Sorted.slot[index], movers[index]);
  for (let first = 0; first < count; first += BATCH) finishBatch(first, fetchBatch(first));
  forgetNeighbours();
}

/** It also lists those who are near a wall, with no branch, because they are too scattered to predict. */
function decideMoves(count: i32): void {
  let listed = 0;
  for (let index = 0; index < count; index++) {
    inline.always(decide(index));
    nearWalls[listed] = index;
    listed += i32((movers[index].met & Met.NearWall) != 0);
  }
  nearWallCount = listed;
}

function finishBatch(first: i32, count: i32): void {
  for (let index = 0; index < count; index++) {
    const slot = awake[first + index];
    const mover = batch[index];
    inline.always(finishMove(slot, mover));
    if (HAS_RIGID) noteStride(slot, mover);
  }
}

function meetWalls(index: i32): void {
  const mover = movers[index];
  if ((mover.dx | mover.dy) == 0) return;
  const grid = gridFor(Sorted.slot[index]);
  // A capsule can be where the grid has no room, and has its own way to meet walls.
  if (mover.met & Met.Capsule && !isOnRoute(grid, mover)) return;
  const end = slide(grid, mover.x, mover.y, mover.dx, mover.dy, clearanceOf(mover.radius));
  if (xOf(end) != mover.x + mover.dx || yOf(end) != mover.y + mover.dy) mover.met |= <u16>Met.Wall;
  mover.dx = xOf(end) - mover.x;
  mover.dy = yOf(end) - mover.y;
}

function meetProps(slot: i32, mover: Mover): void {
  if (mover.stance == <u8>Stance.Fixed || mover.met & Met.Capsule) return;
  const wanted = vector(mover.x + mover.dx, mover.y + mover.dy);
  const end = walkAmongProps(slot, wanted);
  if (end != wanted) mover.met |= <u16>Met.Wall;
  mover.dx = xOf(end) - mover.x;
  mover.dy = yOf(end) - mover.y;
}

function isOnRoute(grid: Grid, mover: Mover): bool {
  return mover.stance == <u8>Stance.Walking && fits(grid, mover.x, mover.y, clearanceOf(mover.radius));
}

function finishMove(slot: i32, mover: Mover): void {
  if (mover.stance != <u8>Stance.Fixed) {
    if (mover.met & (Met.Shortened | Met.Wall | Met.Capsule)) checkWalls(slot, mover);
    Entities.x[slot] = mover.x + mover.dx;
    Entities.y[slot] = mover.y + mover.dy;
    if (mover.stance == <u8>Stance.Walking) {
      playAnimation(slot, Animation.Walk);
      followProgress(slot, mover);
    } else {
      Entities.driftX[slot] = <i16>clamp(mover.dx / DRIFT_UNIT, -32767, 32767);
      Entities.driftY[slot] = <i16>clamp(mover.dy / DRIFT_UNIT, -32767, 32767);
    }
  }
  if ((Entities.pushX[slot] | Entities.pushY[slot]) != 0) knockBack(slot);
}

function noteStride(slot: i32, mover: Mover): void {
  const moves = mover.stance != <u8>Stance.Fixed;
  Entities.strideX[slot] = moves ? clamp(mover.dx, -MAX_STEP, MAX_STEP) : 0;
  Entities.strideY[slot] = moves ? clamp(mover.dy, -MAX_STEP, MAX_STEP) : 0;
}

function checkWalls(slot: i32, mover: Mover): void {
  if (mover.met & Met.Capsule) return moveAsCapsule(slot, mover);
  if (mover.met & Met.Wall) trigger(Types.onTouchWorld[Entities.type[slot]], slot, NONE);
  // Part of a move that went round a corner may end in that corner. A smaller part may still be clear of it.
  const grid = gridFor(slot);
  while ((mover.dx | mover.dy) != 0 && !fits(grid, mover.x + mover.dx, mover.y + mover.dy, clearanceOf(mover.radius))) {
    mover.dx /= 2;
    mover.dy /= 2;
  }
}

function moveAsCapsule(slot: i32, mover: Mover): void {
  const player = capsuleOf(slot);
  const walks = mover.stance == <u8>Stance.Walking;
  const moved = walks ? stepCapsule(player, slot, mover.dx, mover.dy) : shoveCapsule(player, slot, mover.dx, mover.dy);
  if (walks && capsule.touchedWall) mover.met |= <u16>Met.Wall;
  mover.dx = xOf(moved);
  mover.dy = yOf(moved);
}
