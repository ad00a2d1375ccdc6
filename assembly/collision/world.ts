// A prop against the world. That is made of many shapes side by side, and a face that lies against another shape is
// not there to be met: a prop slides over the seams.
import { Box } from "../geometry/box";
import { shapes } from "../geometry/shapes";
import { clamp, ONE } from "../maths/fixed";
import { NORMAL } from "../maths/triple";
import { Rise } from "../pack/space-tables";
import { Vec } from "../physics/vec";
import { clipToFace } from "./clipping";
import { along, Form, Hull, partOf, setPart, slope, spare } from "./hull";
import { Manifold } from "./manifold";
import { approach, GRAZE, margin, retreat, touch } from "./narrow";
import { pieceOf } from "./pieces";
import { apart } from "./separation";

/** A point this near a face is on it. Faces that differ by less are flush. */
const SEAM = ONE / 256;
/** How far outside a face another shape is looked for. */
const PROBE = 16;
const LEAST_LEAN = NORMAL / 64;

const normal = spare();
const offset = spare();
const local = spare();
const nearer = spare();
const arm = spare();
const inside = spare();
const probe = spare();

/** Against one of the `count` shapes that were found last. Gives whether the manifold has any point. */
export function collideWithShape(hull: Hull, index: i32, count: i32, into: Manifold): bool {
  const piece = pieceOf(shapes[index]);
  into.count = 0;
  if (approach(hull, piece) && !(piece.form == Form.Ramp && meetSlope(hull, piece, into))) {
    touch(hull, into);
    if (piece.form != Form.Plane && into.count != 0) {
      dropHidden(piece, apart.against, count, into);
      if (into.count == 0 && piece.form == Form.Box && hull.form == Form.Box) tryOpenFaces(hull, piece, count, into);
    }
  }
  return retreat(hull, into);
}

/** A box that is all above a slope meets only that, and never the thin end. Gives whether this settles it. */
function meetSlope(hull: Hull, ramp: Hull, into: Manifold): bool {
  if (hull.form != Form.Box) return false;
  const up = slope.axis(2);
  const gap = along(offset.copy(hull.centre).subtract(ramp.centre), up) - hull.reach(up);
  if (gap < min(0, apart.gap) - GRAZE) return false;
  clipToFace(hull, slope, 2, up, margin, 0, into);
  const bottom = hull.centre.z - hull.extents(offset).z;
  return into.count != 0 || bottom >= ramp.centre.z - ramp.halves.z - GRAZE;
}

/** The way out may have been through a hidden face only because the box is thin. */
function tryOpenFaces(hull: Hull, piece: Hull, count: i32, into: Manifold): void {
  offset.copy(hull.centre).subtract(piece.centre);
  for (let axis = 2; axis >= 0 && into.count == 0; axis--) {
    if (abs(partOf(offset, axis)) <= piece.half(axis)) continue;
    clipToFace(hull, piece, axis, offset, margin, 0, into);
    dropHidden(piece, piece, count, into);
  }
}

/** The points' arms are from the centre of `met`. */
function dropHidden(piece: Hull, met: Hull, count: i32, manifold: Manifold): void {
  manifold.readNormal(normal);
  for (let index = manifold.count - 1; index >= 0; index--) {
    const point = manifold.point(index);
    local.set(point.otherX, point.otherY, point.otherZ).add(met.centre).subtract(piece.centre);
    if (!isHidden(piece, local, count)) continue;
    // A corner that has sunk a little into the floor still meets the wall, so it looks again nearer the centre.
    if (isHidden(piece, nearer.copy(local).addScaled(arm.set(point.x, point.y, point.z), -NORMAL / 2), count)) {
      manifold.remove(index);
    }
  }
}

/** Whether a face that `local` lies on, and that `normal` leans out of, is covered where it is nearest to `place`. */
function isHidden(piece: Hull, place: Vec, count: i32): bool {
  for (let axis = 0; axis < 3; axis++) {
    const limit = max(0, piece.half(axis) - SEAM);
    setPart(inside, axis, clamp(partOf(place, axis), -limit, limit));
  }
  for (let axis = 0; axis < 3; axis++) {
    const lean = partOf(normal, axis);
    const sign: i64 = lean < 0 ? -1 : 1;
    if (abs(lean) < LEAST_LEAN || partOf(local, axis) * sign < piece.half(axis) - SEAM) continue;
    setPart(probe.copy(inside), axis, (piece.half(axis) + PROBE) * sign);
    probe.add(piece.centre);
    for (let index = 0; index < count; index++) if (holds(shapes[index], probe)) return true;
  }
  return false;
}

function holds(box: Box, point: Vec): bool {
  if (point.x < box.minX || point.x > box.maxX || point.y < box.minY || point.y > box.maxY) return false;
  if (point.z < box.minZ || point.z > box.maxZ) return false;
  if (box.rises == Rise.None) return true;
  const alongX = box.rises == Rise.East || box.rises == Rise.West;
  const length = <i64>(alongX ? box.maxX - box.minX : box.maxY - box.minY);
  const place = alongX ? point.x - box.minX : point.y - box.minY;
  const climbed = box.rises == Rise.East || box.rises == Rise.South ? place : length - place;
  return (point.z - box.minZ) * length <= climbed * (box.maxZ - box.minZ);
}
