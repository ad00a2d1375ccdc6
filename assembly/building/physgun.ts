// Taking hold of a prop, and letting go. A player is a row. With `commits` false, a request is only checked.
import { face } from "../characters/orders";
import { aimRay, castAtWorld, Layer, ray } from "../geometry/cast";
import { clamp, ONE, UNIT } from "../maths/fixed";
import { Deed, Settings, Types } from "../pack/tables";
import { freeze, setMotion, unfreeze, weldedGrams } from "../physics/bodies";
import { findWelded, isWeldedToWorld, welded } from "../physics/links";
import { Physics } from "../physics/pack-tables";
import { readSpin, readVelocity, stateOf } from "../physics/pose";
import { Rigid } from "../physics/units";
import { vec } from "../physics/vec";
import { trigger } from "../rules/triggers";
import { isAllowed } from "../space/permissions";
import { Reasons } from "../state/events";
import { slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Players } from "../state/tables";
import { announce, PropEvents, PropReasons } from "./events";
import { centre, figureOf, tiltOf, yawOf } from "./figure";
import { distanceTo, faultOfReachingFigure, gaze, isLookingAtFigure, lookFrom } from "./reach";
import { bodyOf, faultOfProp, hasTool } from "./request";
import { faultOfMoving, findJoined, joined } from "./rights";
import { Building, Tool } from "./tables";

/** Between the eyes and the sphere round a held prop. */
const CLEARANCE = (3 * ONE) / 4;
/** A throw is the physgun's whole force for this part of a second. */
const THROW_DIVISOR = 8;
const MAX_ACCELERATION: i64 = 1024 * ONE;

const velocity = vec();
const change = vec();
const spin = vec();

export function heldBy(player: i32): i32 {
  return slotOf(Players.holding[player]);
}

export function nearestHold(slot: i32): i32 {
  return Types.radius[Entities.type[slot]] + CLEARANCE;
}

/** What the physgun's force gives a body and all that is welded to it, in cells a second per second. */
export function accelerationOf(slot: i32): i64 {
  return min(MAX_ACCELERATION, (<i64>Building.force[0] * 1000 * ONE) / max<i64>(1, weldedGrams(slot)));
}

/** What has to hold for as long as a prop is held, as well as when it is grabbed. */
export function faultOfHolding(player: i32, slot: i32): i32 {
  if (!hasTool(player, Tool.Physgun)) return PropReasons.noTool;
  let fault = faultOfProp(player, slot);
  if (fault == Reasons.none) fault = faultOfMoving(player, slot);
  if (fault != Reasons.none) return fault;
  if (!isAllowed(Deed.Grabbing, slot) || !isAllowed(Deed.Grabbing, bodyOf(player))) return PropReasons.noGrabbing;
  if (accelerationOf(slot) < Physics.gravity[0]) return PropReasons.tooHeavy;
  const underfoot = propUnder(bodyOf(player));
  for (let index = 0, count = findWelded(slot); index < count; index++) {
    if (welded[index] == underfoot) return PropReasons.stoodOn;
  }
  return isWeldedToWorld ? PropReasons.fixedToWorld : Reasons.none;
}

/** Nobody flies by lifting what they stand on. A prop that is beside the feet is met at once, and does not count. */
function propUnder(body: i32): i32 {
  if (Entities.z[body] <= 0) return NONE;
  const radius = Types.radius[Entities.type[body]];
  const z = Entities.z[body] + radius + ONE / 8;
  aimRay(Entities.location[body], Entities.x[body], Entities.y[body], z, 0, 0, -UNIT, ONE / 4, radius);
  return castAtWorld(Layer.Prop) && ray.distance > 0 ? ray.slot : NONE;
}

/** Whether another player holds it, or anything that is welded to it. */
export function isHeldByOther(player: i32, slot: i32): bool {
  let count = 0;
  for (let other = 0; other < Players.table.rows; other++) {
    if (other == player || Players.holding[other] == 0) continue;
    if (count == 0) count = findWelded(slot);
    for (let index = 0; index < count; index++) if (welded[index] == heldBy(other)) return true;
  }
  return false;
}

export function grab(player: i32, slot: i32, commits: bool): i32 {
  let fault = faultOfHolding(player, slot);
  if (fault != Reasons.none) return fault;
  if (isHeldByOther(player, slot)) return PropReasons.heldByOther;
  figureOf(slot);
  fault = faultOfReachingFigure();
  if (fault == Reasons.none && commits && heldBy(player) != slot) takeHold(player, slot);
  return fault;
}

function takeHold(player: i32, slot: i32): void {
  const body = bodyOf(player);
  release(player, Reasons.none);
  if (!isLookingAtFigure()) face(body, Entities.x[slot], Entities.y[slot]);
  Players.holding[player] = Entities.handle[slot];
  hold(player, <i32>distanceTo(centre), yawOf(slot) - Entities.facing[body], tiltOf(slot), true);
  const count = findWelded(slot);
  // Unfreezing searches the welds again, so it works from a copy.
  for (let index = 0; index < count; index++) joined[index] = welded[index];
  for (let index = 0; index < count; index++) unfreeze(joined[index]);
  announce(PropEvents.grabbed, player, slot, body);
  trigger(Building.onGrabbed[Entities.type[slot]], slot, body).player = player + 1;
}

export function hold(player: i32, distance: i32, yaw: i32, pitch: i32, commits: bool): i32 {
  const slot = heldBy(player);
  if (slot == NONE) return PropReasons.notHolding;
  if (!commits) return Reasons.none;
  Players.holdDistance[player] = clamp(distance, nearestHold(slot), max(nearestHold(slot), Building.reach[0]));
  Players.holdYaw[player] = <u16>yaw;
  Players.holdPitch[player] = <u16>pitch;
  return Reasons.none;
}

/** It keeps its motion. `reason` is none if the player chose to. */
export function release(player: i32, reason: i32): void {
  if (Players.holding[player] != 0) announce(PropEvents.released, player, heldBy(player)).name = reason;
  forgetHold(player);
}

function forgetHold(player: i32): void {
  Players.holding[player] = 0;
  Players.holdDistance[player] = 0;
  Players.holdYaw[player] = Players.holdPitch[player] = 0;
  Players.holdStrain[player] = 0;
}

/** The tool may have been put away, or a friendship ended, earlier in this tick. */
function faultOfUsingHold(player: i32): i32 {
  return heldBy(player) == NONE ? PropReasons.notHolding : faultOfHolding(player, heldBy(player));
}

export function throwHeld(player: i32, commits: bool): i32 {
  const fault = faultOfUsingHold(player);
  if (fault != Reasons.none || !commits) return fault;
  const slot = heldBy(player);
  lookFrom(bodyOf(player));
  change.set(0, 0, 0).addScaled(gaze, <i64>Building.throwStep[0] * Settings.ticksPerSecond[0]);
  change.subtract(readVelocity(slot, velocity)).limit(accelerationOf(slot) / THROW_DIVISOR);
  setMotion(slot, velocity.add(change), readSpin(slot, spin));
  forgetHold(player);
  announce(PropEvents.thrown, player, slot);
  return Reasons.none;
}

/** Freezing is building: it could wall in a place as well as placing could. */
export function freezeHeld(player: i32, commits: bool): i32 {
  const fault = faultOfUsingHold(player);
  if (fault != Reasons.none) return fault;
  const slot = heldBy(player);
  if (!isAllowed(Deed.Building, slot)) return Reasons.noBuilding;
  if (!commits) return Reasons.none;
  freeze(slot);
  forgetHold(player);
  announce(PropEvents.frozen, player, slot);
  return Reasons.none;
}

export function unfreezeJoined(player: i32, slot: i32, commits: bool): i32 {
  if (!hasTool(player, Tool.Physgun)) return PropReasons.noTool;
  let fault = faultOfProp(player, slot);
  if (fault == Reasons.none) fault = faultOfMoving(player, slot);
  if (fault != Reasons.none) return fault;
  if (!isAllowed(Deed.Grabbing, slot) || !isAllowed(Deed.Grabbing, bodyOf(player))) return PropReasons.noGrabbing;
  figureOf(slot);
  fault = faultOfReachingFigure();
  if (fault != Reasons.none) return fault;
  let isAnyFrozen = false;
  for (let index = 0, count = findJoined(slot); index < count; index++) {
    if (stateOf(joined[index]) != Rigid.Frozen) continue;
    isAnyFrozen = true;
    if (commits) unfreeze(joined[index]);
  }
  if (isAnyFrozen && commits) announce(PropEvents.unfrozen, player, slot);
  return isAnyFrozen ? Reasons.none : PropReasons.notFrozen;
}
