// The last guard against tunnelling. Contacts stop nearly everything, but a spin, a blow within the tick or a crushing
// weight can beat them. So a body's centre is swept too, and kept outside whatever is still or slow. While the centre
// is on the right side of a wall, the contacts push the rest of the body back to that side.
import { findShapes, Layer, shapes } from "../geometry/shapes";
import { ONE } from "../maths/fixed";
import { NORMAL } from "../maths/triple";
import { groupOf } from "../physics/exchange";
import { Vec } from "../physics/vec";
import { doomed } from "../state/handles";
import { Entities } from "../state/tables";
import { boundsAlong, findProps, hullOf, nearProps } from "./broad";
import { Form, Hull, partOf, ratio, slope, spare } from "./hull";
import { pieceOf } from "./pieces";

/** Along each axis, in a tick. */
export const LONGEST_MOVE: i64 = 5 * ONE;
/** It stops this much short, to leave room for rounding. */
const SKIN = 4;

const from = spare();
const to = spare();
const reach = spare();
const localFrom = spare();
const localTo = spare();
let enters: i64 = 0;
let stops: i64 = 0;
let leaves: i64 = 0;

/** Whether they move as one body in this step. */
export function areWelded(slot: i32, other: i32): bool {
  return groupOf[slot] != 0 && groupOf[slot] == groupOf[other];
}

/** How near a body's centre may come to anything. */
export function coreOf(hull: Hull): i64 {
  return hull.leastHalf / 2;
}

/** The share of a move, out of `NORMAL`, that is free. Props that hurry in this `round` are left out. */
export function freeShare(slot: i32, move: Vec, round: i32, ignored: i32): i64 {
  const location = Entities.location[slot];
  const core = coreOf(hullOf(slot));
  to.copy(from.copy(hullOf(slot).centre)).add(move);
  const path = boundsAlong(from, move, reach.set(core, core, core), 0);
  let share = <i64>NORMAL;
  for (let index = 0, count = findShapes(location, path, Layer.Static | Layer.Footprint); index < count; index++) {
    share = min(share, shareBefore(pieceOf(shapes[index]), core));
  }
  for (let index = 0, count = findProps(location, path); index < count; index++) {
    const other = nearProps[index];
    if (other == slot || other == ignored || doomed[other] || areWelded(slot, other)) continue;
    const hull = hullOf(other);
    if (hull.form != Form.Character && hull.hurriesIn != round) share = min(share, shareBefore(hull, core));
  }
  return share;
}

/**
 * For two props that have both moved. Takes where one's centre was in the other's axes. Gives whether it has since
 * gone into or through the other, and then sets `back` to the way to where it went in.
 */
export function hasCrossed(hull: Hull, other: Hull, was: Vec, back: Vec): bool {
  other.outward(from.copy(was)).add(other.centre);
  to.copy(hull.centre);
  const share = shareBefore(other, coreOf(hull));
  back.set(0, 0, 0).addScaled(from.subtract(to), NORMAL - share);
  return share < NORMAL;
}

/** A centre that is already too near may come no nearer, and one that is inside is free to leave. */
function shareBefore(hull: Hull, core: i64): i64 {
  const isRamp = hull.form == Form.Ramp;
  const girth = min(core, isRamp ? max(clearanceOf(hull), clearanceOf(slope)) : clearanceOf(hull));
  if (girth < 0) return NORMAL;
  enters = -1;
  leaves = NORMAL + 1;
  return passes(hull, girth) && (!isRamp || passes(slope, girth)) ? stops : NORMAL;
}

/** A sphere counts as the cube inside it. */
function halfOf(hull: Hull, axis: i32): i64 {
  return hull.form == Form.Sphere ? (hull.halves.x * 9) / 16 : hull.half(axis);
}

function clearanceOf(hull: Hull): i64 {
  hull.inward(localFrom.copy(from).subtract(hull.centre));
  const level = max(abs(localFrom.x) - halfOf(hull, 0), abs(localFrom.y) - halfOf(hull, 1));
  return max(level, abs(localFrom.z) - halfOf(hull, 2));
}

function passes(hull: Hull, girth: i64): bool {
  hull.inward(localFrom.copy(from).subtract(hull.centre));
  hull.inward(localTo.copy(to).subtract(hull.centre));
  for (let axis = 0; axis < 3; axis++) {
    const half = halfOf(hull, axis) + girth;
    const before = partOf(localFrom, axis);
    const after = partOf(localTo, axis);
    if (!crosses(before - half, after - half) || !crosses(-before - half, -after - half)) return false;
  }
  return true;
}

/** Takes how far the two ends are outside a plane. Gives whether any of the move may still be in the shape. */
function crosses(before: i64, after: i64): bool {
  if (before < 0 == after < 0) return before < 0;
  const time = ratio(before, before - after);
  if (before < 0) {
    leaves = min(leaves, time);
  } else if (time > enters) {
    enters = time;
    stops = ratio(max(0, before - SKIN), before - after);
  }
  return enters <= leaves;
}
