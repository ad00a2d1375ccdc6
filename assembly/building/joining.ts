// Welding, hinging and tying props together, and taking them apart.
import { Command } from "../commands/bundle";
import { Deed } from "../pack/tables";
import { addHinge, addRope, addWeld, removeJoints } from "../physics/joints";
import { countJoints, jointBetween } from "../physics/links";
import { Joints } from "../physics/state-tables";
import { Joint, MAX_ROPE } from "../physics/units";
import { Vec, vec } from "../physics/vec";
import { trigger } from "../rules/triggers";
import { isAllowed } from "../space/permissions";
import { Reasons } from "../state/events";
import { slotOfId } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";
import { announce, PropEvents, PropReasons } from "./events";
import { bringOnto, centre, figureOf } from "./figure";
import { isHeldByOther } from "./physgun";
import { faultOfReachingFigure, faultOfReachingSurface } from "./reach";
import { bodyOf, faultOfProp, hasTool, readPoint } from "./request";
import { faultOfHandling, faultOfMoving, isOwned } from "./rights";
import { Building, Tool } from "./tables";

const MOST_JOINTS = 32;

/** Where each thing is among the words of `attach`. */
enum Word {
  Kind,
  Target,
  Other,
  Point,
  OtherPoint = 6,
  Axis = 9,
}

const point = vec();
const otherPoint = vec();
const axis = vec();

export function attach(player: i32, given: Command, commits: bool): i32 {
  if (given.word(Word.Kind) >= <u32>Joint.Rope) return Reasons.malformed;
  const kind = <Joint>(given.word(Word.Kind) + 1);
  if (!hasTool(player, <Tool>(Tool.Weld + kind - Joint.Weld))) return PropReasons.noTool;
  const first = slotOfId(given.word(Word.Target));
  const second = slotOfId(given.word(Word.Other));
  let fault = faultOfEnd(player, first);
  if (fault == Reasons.none && given.word(Word.Other) != 0) fault = faultOfEnd(player, second);
  if (fault == Reasons.none) fault = faultOfPair(kind, first, second);
  if (fault == Reasons.none) fault = faultOfPoints(given, kind, first, second);
  if (fault != Reasons.none || !commits) return fault;
  if (addJoint(given, kind, first, second) == NONE) return PropReasons.tooFar;
  announce(PropEvents.attached, player, first, second).name = PropReasons.weld + kind - Joint.Weld;
  trigger(Building.onAttached[Entities.type[first]], first, bodyOf(player)).player = player + 1;
  if (second != NONE) trigger(Building.onAttached[Entities.type[second]], second, bodyOf(player)).player = player + 1;
  return Reasons.none;
}

function faultOfEnd(player: i32, slot: i32): i32 {
  let fault = faultOfProp(player, slot);
  if (fault == Reasons.none) fault = faultOfMoving(player, slot);
  if (fault != Reasons.none) return fault;
  if (isHeldByOther(player, slot)) return PropReasons.heldByOther;
  if (!isAllowed(Deed.Building, slot)) return Reasons.noBuilding;
  return countJoints(slot) < MOST_JOINTS ? Reasons.none : PropReasons.tooManyJoints;
}

/** Two things can have several ropes between them. */
function faultOfPair(kind: Joint, first: i32, second: i32): i32 {
  if (first == second) return PropReasons.sameProp;
  if (kind != Joint.Rope && jointBetween(first, second, kind) != NONE) return PropReasons.alreadyJoined;
  if (Joints.table.rows < Joints.table.capacity) return Reasons.none;
  for (let joint = 0; joint < Joints.table.rows; joint++) if (Joints.first[joint] == 0) return Reasons.none;
  return PropReasons.noJointRoom;
}

/** Both ends must be in reach, but only one in sight, since a player picks one and then walks round to the other. */
function faultOfPoints(given: Command, kind: Joint, first: i32, second: i32): i32 {
  const fault = pick(first, readPoint(given, Word.Point, point));
  readPoint(given, Word.OtherPoint, otherPoint);
  if (second == NONE && kind != Joint.Rope) return fault;
  const otherFault = second == NONE ? faultOfReachingSurface(otherPoint) : pick(second, otherPoint);
  if (fault == PropReasons.tooFar || axis.copy(otherPoint).subtract(point).length() > MAX_ROPE) {
    return PropReasons.tooFar;
  }
  return second != NONE && fault == Reasons.none && otherFault == PropReasons.unseen ? fault : otherFault;
}

/** Brings a point onto a prop, or to its centre if none was given. Gives why the prop cannot be reached. */
function pick(slot: i32, place: Vec): i32 {
  figureOf(slot);
  if ((place.x | place.y | place.z) == 0) place.copy(centre);
  else bringOnto(place);
  return faultOfReachingFigure();
}

function addJoint(given: Command, kind: Joint, first: i32, second: i32): i32 {
  if (kind == Joint.Weld) return addWeld(first, second, point);
  if (kind == Joint.Rope) return addRope(first, second, point, otherPoint);
  axis.set(signedIn(given, Word.Axis), signedIn(given, Word.Axis + 1), signedIn(given, Word.Axis + 2));
  return addHinge(first, second, point, axis);
}

/** The sign is in the lowest bit. */
function signedIn(given: Command, index: i32): i32 {
  const word = <i32>(given.word(index) & 0xff);
  return word & 1 ? -((word + 1) >> 1) : word >> 1;
}

/** Any tool that joins can undo any joint. What is nobody's is safe where building is forbidden. */
export function detach(player: i32, slot: i32, commits: bool): i32 {
  if (!hasTool(player, Tool.Weld) && !hasTool(player, Tool.Hinge) && !hasTool(player, Tool.Rope)) {
    return PropReasons.noTool;
  }
  let fault = faultOfProp(player, slot);
  if (fault == Reasons.none) fault = faultOfHandling(player, slot);
  if (fault != Reasons.none) return fault;
  if (!isOwned(slot) && !isAllowed(Deed.Building, slot)) return Reasons.noBuilding;
  const count = countJoints(slot);
  if (count == 0) return PropReasons.noJoints;
  figureOf(slot);
  fault = faultOfReachingFigure();
  if (fault != Reasons.none || !commits) return fault;
  removeJoints(slot);
  announce(PropEvents.detached, player, slot).value = count;
  return Reasons.none;
}
