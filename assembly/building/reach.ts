// What a player's body can reach and see. `lookFrom` comes first.
import { aimFrom } from "../direct/aim";
import { eyesOf, pitchOf } from "../direct/body";
import { aimRay, castAtWorld, Layer, ray } from "../geometry/cast";
import { directionOf } from "../maths/angle";
import { ONE, UNIT_BITS } from "../maths/fixed";
import { NORMAL_BITS } from "../maths/triple";
import { stretch, xOf, yOf } from "../maths/vector";
import { Vec, vec } from "../physics/vec";
import { Reasons } from "../state/events";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";
import { PropReasons } from "./events";
import { bringOnto, centre, figureSlot, readCorner } from "./figure";
import { Building } from "./tables";

const OPAQUE = Layer.Static | Layer.Prop;
const FINER = NORMAL_BITS - UNIT_BITS;
/** A point this near to a surface is on it. */
const ON_SURFACE = ONE / 4;
/** A ray stops this short of its point, which may lie on the ground. */
const SHORT = ONE / 32;

export const eye = vec();
/** The direction of the view. */
export const gaze = vec();
const point = vec();
const towards = vec();
let viewer = NONE;

export function lookFrom(body: i32): void {
  viewer = body;
  eye.set(Entities.x[body], Entities.y[body], Entities.z[body] + eyesOf(body));
  const tilt = directionOf(pitchOf(body));
  const level = stretch(directionOf(Entities.facing[body]), xOf(tilt));
  gaze.set(xOf(level) << FINER, yOf(level) << FINER, yOf(tilt) << FINER);
}

export function distanceTo(place: Vec): i64 {
  return towards.copy(place).subtract(eye).length();
}

/** Whether anything in the layers is within a range along the view. `ray` says what. */
export function castGaze(range: i32, layers: i32): bool {
  const yaw = Entities.facing[viewer];
  aimFrom(Entities.location[viewer], <i32>eye.x, <i32>eye.y, <i32>eye.z, yaw, pitchOf(viewer), range);
  return castAtWorld(layers);
}

/** From the eyes to the nearest point of the figure. */
export function distanceToFigure(): i64 {
  return distanceTo(bringOnto(point.copy(eye)));
}

function isFigureInReach(): bool {
  return distanceToFigure() <= Building.reach[0];
}

export function isLookingAtFigure(): bool {
  return figureSlot != NONE && castGaze(Building.reach[0], OPAQUE) && ray.slot == figureSlot;
}

/** It must be in reach. Any of the view itself, its centre, its nearest point and its corners will do. */
function isFigureInSight(): bool {
  if (isLookingAtFigure() || seesPoint(centre) || seesPoint(bringOnto(point.copy(eye)))) return true;
  for (let corner = 0; corner < 8; corner++) if (seesPoint(readCorner(corner, point))) return true;
  return false;
}

export function faultOfReachingFigure(): i32 {
  if (!isFigureInReach()) return PropReasons.tooFar;
  return isFigureInSight() ? Reasons.none : PropReasons.unseen;
}

/** Why a point is not a spot on the static world that can be reached, if it is not. */
export function faultOfReachingSurface(place: Vec): i32 {
  const distance = <i32>distanceTo(place);
  if (distance > Building.reach[0] + ON_SURFACE) return PropReasons.tooFar;
  if (!castTowards(place, distance + ON_SURFACE, Layer.Static)) return PropReasons.noSurface;
  return ray.distance < distance - ON_SURFACE ? PropReasons.unseen : Reasons.none;
}

function seesPoint(place: Vec): bool {
  const range = <i32>distanceTo(place) - SHORT;
  return range <= 0 || !castTowards(place, range, OPAQUE) || (figureSlot != NONE && ray.slot == figureSlot);
}

function castTowards(place: Vec, range: i32, layers: i32): bool {
  towards.copy(place).subtract(eye).normalise();
  const x = <i32>(towards.x / (1 << FINER));
  const y = <i32>(towards.y / (1 << FINER));
  const z = <i32>(towards.z / (1 << FINER));
  aimRay(Entities.location[viewer], <i32>eye.x, <i32>eye.y, <i32>eye.z, x, y, z, range, 0);
  return castAtWorld(layers);
}
