// What becomes of a rigid body as its entity comes, goes, moves and changes.
import { push, PUSH_RATE } from "../characters/knockback";
import { capsuleOf } from "../direct/body";
import { clamp } from "../maths/fixed";
import { Vector, vector, xOf, yOf } from "../maths/vector";
import { MAX_STEP, Placements, Settings, Types } from "../pack/tables";
import { addVelocity, endBody, freeze, startBody, weldedGrams } from "../physics/bodies";
import { isRigidType, Rigids } from "../physics/pack-tables";
import { isRigid, readVelocity, stateOf } from "../physics/pose";
import { Rigid } from "../physics/units";
import { vec } from "../physics/vec";
import { loosen, wakeAround } from "../physics/waking";
import { isAlive } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Players, Posture } from "../state/tables";
import { yawOf } from "./figure";
import { HAS_BUILDING } from "./tables";

/** A push sends a body of up to this mass off as fast as it does a walker, and a heavier one more slowly. */
const PUSHED_GRAMS: i64 = 20_000;

/** What an entity carries from one type into the next. */
const velocity = vec();
let bottom = 0;
let wasRigid = false;

export function beginBody(slot: i32): void {
  if (isRigidType(Entities.type[slot])) startBody(slot);
}

/** Stands any entity with its underside at a height. A rigid one is upright and at rest, with no joints. */
export function standAt(slot: i32, z: i32, facing: i32): void {
  endBody(slot);
  Entities.z[slot] = z;
  Entities.facing[slot] = <u16>facing;
  beginBody(slot);
}

export function bottomOf(slot: i32): i32 {
  return isRigid(slot) ? max(0, Entities.z[slot] - Rigids.halfZ[Entities.type[slot]]) : Entities.z[slot];
}

/** Faces what a rule has spawned as its maker does. A rigid body that is made `beside` it is at its height, too. */
export function standLike(slot: i32, maker: i32, beside: bool): void {
  standAt(slot, beside && isRigid(slot) ? bottomOf(maker) : 0, Entities.facing[maker]);
}

/** For an authored entity that has been brought back to where the pack put it. */
export function standAsPlaced(slot: i32, placement: i32): void {
  if (isRigid(slot)) standAt(slot, Placements.z[placement], Placements.facing[placement]);
}

/** Before a teleport. Gives whether it was frozen. */
export function liftBody(slot: i32): bool {
  if (!isRigid(slot)) return false;
  const wasFrozen = stateOf(slot) == Rigid.Frozen;
  Entities.facing[slot] = yawOf(slot);
  endBody(slot);
  Entities.z[slot] = 0;
  return wasFrozen;
}

/** After one. What waits in limbo is frozen, so that no tick looks at it. */
export function landBody(slot: i32, frozen: bool): void {
  beginBody(slot);
  if (frozen || Entities.location[slot] + 1 == Settings.limbo[0]) freeze(slot);
}

/**
 * Before a change to `type`. From one rigid type to another, a body keeps its pose, its motion and its joints.
 * The remains of what was destroyed cannot be packed up.
 */
export function leaveType(slot: i32, type: i32): void {
  if (HAS_BUILDING && !isAlive(slot)) Entities.placedFrom[slot] = 0;
  wasRigid = isRigid(slot);
  if (wasRigid) wakeAround(slot);
  if (wasRigid == isRigidType(type)) return;
  bottom = bottomOf(slot);
  if (!wasRigid) return readStride(slot);
  readVelocity(slot, velocity);
  liftBody(slot);
  if (Types.direct[type] && isOwnBody(slot)) Entities.z[slot] = bottom;
}

/** After that change, once the entity has its place. */
export function enterType(slot: i32): void {
  const type = Entities.type[slot];
  if (!isRigidType(type)) {
    if (wasRigid) takeStride(slot);
  } else if (wasRigid) {
    loosen(slot);
    wakeAround(slot);
    if (Rigids.frozen[type]) freeze(slot);
  } else {
    Entities.pushX[slot] = Entities.pushY[slot] = Entities.strideX[slot] = Entities.strideY[slot] = 0;
    standAt(slot, bottom, Entities.facing[slot]);
    addVelocity(slot, <i32>velocity.x, <i32>velocity.y, <i32>velocity.z);
  }
}

function isOwnBody(slot: i32): bool {
  return Entities.player[slot] != 0 && Players.body[Entities.player[slot] - 1] == Entities.handle[slot];
}

/** Its last step among the crowd, a capsule's own motion, and the speed of any knockback. */
function readStride(slot: i32): void {
  const rate = <i64>Settings.ticksPerSecond[0];
  const player = capsuleOf(slot);
  velocity.set(Entities.strideX[slot], Entities.strideY[slot], 0);
  if (player != NONE) {
    velocity.set(
      velocity.x + Players.velocityX[player],
      velocity.y + Players.velocityY[player],
      Players.velocityZ[player],
    );
  }
  const x = velocity.x * rate + Entities.pushX[slot] * PUSH_RATE;
  velocity.set(x, velocity.y * rate + Entities.pushY[slot] * PUSH_RATE, velocity.z * rate);
}

/** A capsule flies on, and a walker slides to a stop as from a knockback. */
function takeStride(slot: i32): void {
  const player = capsuleOf(slot);
  const type = Entities.type[slot];
  if (player != NONE) {
    Players.velocityX[player] = perTick(velocity.x);
    Players.velocityY[player] = perTick(velocity.y);
    Players.velocityZ[player] = perTick(velocity.z);
    Players.stance[player] |= <u8>Posture.Airborne;
  } else if (Types.step[type] != 0 && !Types.projectile[type]) {
    push(slot, vector(<i32>velocity.x / PUSH_RATE, <i32>velocity.y / PUSH_RATE));
  }
}

function perTick(speed: i64): i32 {
  return clamp(<i32>speed / <i32>Settings.ticksPerSecond[0], -MAX_STEP, MAX_STEP);
}

/** The impulse of a knockback by an offset. */
export function pushBody(slot: i32, offset: Vector): void {
  const grams = max(PUSHED_GRAMS, weldedGrams(slot));
  const x = <i32>((<i64>xOf(offset) * PUSH_RATE * PUSHED_GRAMS) / grams);
  addVelocity(slot, x, <i32>((<i64>yOf(offset) * PUSH_RATE * PUSHED_GRAMS) / grams), 0);
}
