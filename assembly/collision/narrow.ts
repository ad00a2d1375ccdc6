// The narrow phase: the manifold of two hulls. One that is moving is taken on to where it would meet the other, so
// that what merely passes by gets no contact, and the gaps are then measured back to where it is.
import { clamp, ONE } from "../maths/fixed";
import { NORMAL } from "../maths/triple";
import { rounded, Vec } from "../physics/vec";
import { MARGIN } from "./broad";
import { clipToFace } from "./clipping";
import { after, along, Form, Hull, ratio, signed, spare } from "./hull";
import { Manifold } from "./manifold";
import { apart, EDGES, onlyGraze, SECOND_FACES, separate } from "./separation";

/** More than a body at rest sinks into what holds it up. */
export const GRAZE = ONE / 32;
const MOST_ADVANCES = 6;
const FIRST_OWNS_FACE = 1 << 12;
const EDGE_FEATURE = 1 << 13;

const move = spare();
const start = spare();
const normal = spare();
const arm = spare();
const otherArm = spare();
const between = spare();

/** Of the pair that `approach` last took: how far off a point may be, and their gap before either moved. */
export let margin: i64 = 0;
export let startGap: i64 = 0;

/** The manifold is the first's. Gives whether it has any point. If only one is a sphere, it must be the first. */
export function collide(first: Hull, second: Hull, into: Manifold): bool {
  into.count = 0;
  if (approach(first, second)) touch(first, into);
  return retreat(first, into);
}

/** Gives whether they may touch in this tick, and then leaves the first and `apart` as they would be. */
export function approach(first: Hull, second: Hull): bool {
  start.copy(first.centre);
  move.copy(first.move).subtract(second.move);
  const slack = <i64>(MARGIN + first.spinReach + second.spinReach);
  margin = slack + abs(move.x) + abs(move.y) + abs(move.z);
  startGap = separate(first, second, margin);
  if (first.form == Form.Sphere && startGap <= margin && rollsOn(first, second)) return true;
  let left = <i64>NORMAL;
  for (let advances = 0; advances < MOST_ADVANCES && apart.gap > MARGIN; advances++) {
    const closing = -along(move, apart.normal);
    const closes = max(0, rounded(closing * left));
    if (apart.gap > closes + slack) return false;
    if (closes <= MARGIN) break;
    const time = min(left, ratio(apart.gap - MARGIN / 2, closing));
    first.centre.addScaled(move, time);
    left -= time;
    separate(first, second, margin);
  }
  return true;
}

/** A ball that comes level on to a box is met where it ends up, over the face, and not by the edge on its way. */
function rollsOn(ball: Hull, box: Hull): bool {
  if (box.form == Form.Sphere || box.form == Form.Plane) return false;
  const closing = -along(move, apart.normal);
  if (closing <= max(0, startGap)) return false;
  ball.centre.add(move);
  const gap = separate(ball, box, margin);
  const gapNow = gap - along(move, apart.normal);
  const depth = min<i64>(GRAZE, ball.halves.x / 4);
  const isLevel = gap <= 0 && gap > -depth + min(0, move.z) && gapNow > -depth;
  if (isLevel && abs(along(move, apart.normal)) < closing) return true;
  ball.centre.copy(start);
  separate(ball, box, margin);
  return false;
}

/** Puts the first back. Gives whether the manifold has any point. */
export function retreat(first: Hull, into: Manifold): bool {
  const advance = along(between.copy(first.centre).subtract(start), into.readNormal(normal));
  first.centre.copy(start);
  if (advance == 0) return into.count != 0;
  for (let index = 0; index < into.count; index++) {
    // What lies beside the other's face for now may be behind its plane, and is not inside it for that.
    into.point(index).gap = <i32>max(into.point(index).gap - advance, min(0, startGap));
  }
  return into.count != 0;
}

/** Fills a manifold from `apart`. */
export function touch(first: Hull, into: Manifold): void {
  const second = apart.against;
  into.count = 0;
  if (first.form == Form.Sphere) return touchSphere(first, second, into);
  // Less is let pass where a box may be resting on the very edge of another.
  const depth: i64 = abs(apart.normal.z) > NORMAL / 2 ? GRAZE / 4 : GRAZE;
  if (second.form != Form.Plane && onlyGraze(first, min(depth, min(first.leastHalf, second.leastHalf)))) return;
  if (apart.axis >= EDGES) return touchEdges(first, second, into);
  if (apart.axis >= SECOND_FACES) {
    return clipToFace(first, second, apart.axis - SECOND_FACES, apart.normal, margin, 0, into);
  }
  clipToFace(second, first, apart.axis, signed(normal.copy(apart.normal), -1), margin, FIRST_OWNS_FACE, into);
  into.reverse();
}

function touchSphere(ball: Hull, other: Hull, into: Manifold): void {
  arm.set(0, 0, 0).addScaled(apart.normal, -ball.halves.x);
  otherArm.copy(ball.centre).subtract(other.centre).add(arm).addScaled(apart.normal, -apart.gap);
  into.begin(apart.normal);
  into.add(arm, otherArm, apart.gap, 0);
}

function touchEdges(first: Hull, second: Hull, into: Manifold): void {
  const pair = apart.axis - EDGES;
  const own = pair / 3;
  const other = pair % 3;
  const ownEdge = findEdge(first, own, signed(normal.copy(apart.normal), -1), arm);
  const otherEdge = findEdge(second, other, apart.normal, otherArm);
  between.copy(second.centre).add(otherArm).subtract(first.centre).subtract(arm);
  const cosine = along(first.axis(own), second.axis(other));
  const byOwn = along(between, first.axis(own));
  const byOther = along(between, second.axis(other));
  const free = ratio(byOwn - rounded(cosine * byOther), max(1, NORMAL - rounded(cosine * cosine)));
  const ownPlace = clamp(free, -first.half(own), first.half(own));
  const otherPlace = clamp(rounded(cosine * ownPlace) - byOther, -second.half(other), second.half(other));
  arm.addScaled(first.axis(own), ownPlace);
  otherArm.addScaled(second.axis(other), otherPlace);
  into.begin(apart.normal);
  into.add(arm, otherArm, apart.gap, EDGE_FEATURE | (ownEdge << 4) | otherEdge);
}

/** The middle of the edge along an axis that lies furthest in a direction. Gives which of the twelve it is. */
function findEdge(box: Hull, axis: i32, direction: Vec, into: Vec): i32 {
  let edge = axis;
  into.set(0, 0, 0);
  for (let index = after(axis); index != axis; index = after(index)) {
    const backwards = box.axis(index).dot(direction) < 0;
    into.addScaled(box.axis(index), backwards ? -box.half(index) : box.half(index));
    edge = edge * 2 + i32(backwards);
  }
  return edge;
}
