// The physgun's pull. It only ever changes a prop's velocity, by no more than its force allows, and the solver does
// the moving, so whatever stops a loose prop stops a held one.
import { standsOnHeld } from "../collision/riders";
import { Layer, ray } from "../geometry/cast";
import { CELL_BITS, ONE } from "../maths/fixed";
import { NORMAL_BITS } from "../maths/triple";
import { Settings, Types } from "../pack/tables";
import { isLoose, setMotion } from "../physics/bodies";
import { carry } from "../physics/exchange";
import { firstJoint, nextJoint } from "../physics/links";
import { HAS_RIGID } from "../physics/pack-tables";
import { readSpin, readTurn, readVelocity } from "../physics/pose";
import { quaternion } from "../physics/quaternion";
import { Joints } from "../physics/state-tables";
import { Joint } from "../physics/units";
import { rootOf, Vec, vec } from "../physics/vec";
import { Reasons } from "../state/events";
import { NONE } from "../state/pool";
import { Entities, Players } from "../state/tables";
import { PropReasons } from "./events";
import { centre, figureOf } from "./figure";
import { accelerationOf, faultOfHolding, heldBy, nearestHold, release } from "./physgun";
import { castGaze, distanceToFigure, eye, gaze, lookFrom } from "./reach";
import { bodyOf, faultOfActing } from "./request";
import { Building } from "./tables";

/** The multiple of what is left that it closes each second, if ticks are that frequent. */
const EAGERNESS = 12;
/** In radians a second. */
const TOP_SPIN = 12 * ONE;
/** It is dropped after a second this far from its place and getting no nearer, or at once this far out of reach. */
const STUCK_DISTANCE = 2 * ONE;
const SLACK = 4 * ONE;

const gap = vec();
const wanted = vec();
const velocity = vec();
const spin = vec();
const goal = quaternion();
const part = quaternion();

/** After the players have moved, and before the bodies do. */
export function pullHeld(): void {
  for (let player = 0; HAS_RIGID && player < Players.table.rows; player++) {
    if (Players.holding[player] == 0) continue;
    let fault = faultOfActing(player);
    if (fault == Reasons.none) fault = faultOfHolding(player, heldBy(player));
    if (fault == Reasons.none) fault = pull(player, heldBy(player));
    if (fault != Reasons.none) release(player, fault);
  }
}

function pull(player: i32, slot: i32): i32 {
  if (!isLoose(slot)) return PropReasons.stuck;
  if (standsOnHeld(player)) return PropReasons.stoodOn;
  lookFrom(bodyOf(player));
  figureOf(slot);
  if (distanceToFigure() > Building.reach[0] + SLACK) return PropReasons.tooFar;
  // Looking at the ground or a wall brings it up to that, and does not strain to put it beyond.
  let distance = Players.holdDistance[player];
  if (castGaze(distance, Layer.Static)) distance = max(nearestHold(slot), ray.distance);
  gap.copy(eye).addScaled(gaze, distance).subtract(centre);
  readVelocity(slot, velocity);
  if (noteStrain(player)) return PropReasons.stuck;

  const acceleration = accelerationOf(slot);
  approach(velocity, acceleration, <i64>Building.holdStep[0] * Settings.ticksPerSecond[0]);
  readSpin(slot, spin);
  if (!isHinged(slot)) {
    readTurnLeft(player, slot);
    approach(spin, (acceleration * ONE) / max(ONE / 2, Types.radius[Entities.type[slot]]), TOP_SPIN);
  }
  setMotion(slot, velocity, spin);
  carry(slot);
  return Reasons.none;
}

/** Gives whether it has been stuck for too long. */
function noteStrain(player: i32): bool {
  const closing = wanted.copy(gap).normalise().dot(velocity) >> NORMAL_BITS;
  const isStuck = gap.length() > STUCK_DISTANCE && closing < ONE / 4;
  Players.holdStrain[player] = isStuck ? Players.holdStrain[player] + 1 : 0;
  return Players.holdStrain[player] >= Settings.ticksPerSecond[0];
}

/** Changes a velocity, or a spin, towards that which closes `gap` and can still stop in time. */
function approach(motion: Vec, acceleration: i64, top: i64): void {
  const rate = <i64>Settings.ticksPerSecond[0];
  const eagerness = min<i64>(EAGERNESS, rate);
  const stoppable = rootOf(acceleration * gap.length());
  wanted.set(gap.x * eagerness, gap.y * eagerness, gap.z * eagerness).limit(min(top, stoppable));
  motion.add(wanted.subtract(motion).limit(acceleration / rate));
}

/** Sets `gap` to the shorter turn from how it is to how it should be, as an axis times about its angle. */
function readTurnLeft(player: i32, slot: i32): void {
  goal.about(2, <i32>Entities.facing[bodyOf(player)] + <i32>Players.holdYaw[player]);
  goal.multiply(goal, part.about(1, -(<i32>Players.holdPitch[player])));
  goal.multiply(goal, part.invert(readTurn(slot, part)));
  const divisor: i64 = (goal.w < 0 ? -1 : 1) << (NORMAL_BITS - CELL_BITS - 1);
  gap.set(goal.x / divisor, goal.y / divisor, goal.z / divisor);
}

/** A door is swung by its middle, and turns as its hinge lets it. */
function isHinged(slot: i32): bool {
  for (let joint = firstJoint(slot); joint != NONE; joint = nextJoint(joint, slot)) {
    if (Joints.kind[joint] == <u8>Joint.Hinge) return true;
  }
  return false;
}
