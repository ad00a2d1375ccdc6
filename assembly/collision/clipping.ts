// Where a box meets a face of another: its own nearest face, cut to the outline of that one.
import { ONE } from "../maths/fixed";
import { Vec } from "../physics/vec";
import { after, along, blend, Hull, partOf, signed, spare } from "./hull";
import { Manifold, MOST_POINTS } from "./manifold";
import { greatest } from "./separation";

/** A corner that is this little outside the outline is kept, so that those of a neat stack keep their names. */
const OVERHANG = ONE / 256;
const MOST_CORNERS = 12;
/** Lines 0 to 3 are the edges of the face that is cut, and the rest are the sides of the outline. */
const FIRST_SIDE = 4;

/** In the frame of the face that cuts, with `w` along its normal. */
@final
@unmanaged
class Corner {
  u: i64;
  v: i64;
  w: i64;
  /** The lines that it lies between. */
  from: i32;
  to: i32;

  @inline set(u: i64, v: i64, w: i64, from: i32, to: i32): void {
    this.u = u;
    this.v = v;
    this.w = w;
    this.from = from;
    this.to = to;
  }

  @inline copy(other: Corner): void {
    this.set(other.u, other.v, other.w, other.from, other.to);
  }
}

let corners = memory.data(MOST_CORNERS * offsetof<Corner>(), 8);
let cutCorners = memory.data(MOST_CORNERS * offsetof<Corner>(), 8);
let count = 0;

const outwards = spare();
const offset = spare();
const leaning = spare();
const middle = spare();
const across = spare();
const down = spare();
const onFace = spare();
const onBox = spare();

function cornerAt(index: i32, list: usize = corners): Corner {
  return changetype<Corner>(list + <usize>index * offsetof<Corner>());
}

/**
 * Fills a manifold of `box` against the face of `owner` that lies along an axis, on the side that `normal` points to.
 * Points further off than `margin` are left out. `name` is the highest bits of their features.
 */
export function clipToFace(
  box: Hull,
  owner: Hull,
  axis: i32,
  normal: Vec,
  margin: i64,
  name: i32,
  into: Manifold,
): void {
  const u = owner.axis(after(axis));
  const v = owner.axis(after(after(axis)));
  const side = owner.axis(axis).dot(normal);
  into.begin(signed(outwards.copy(owner.axis(axis)), side));
  offset.copy(box.centre).subtract(owner.centre);
  const faces = name | ((axis * 2 + i32(side < 0)) << 9) | (takeNearestFace(box, u, v) << 6);
  cutToOutline(owner.half(after(axis)) + OVERHANG, owner.half(after(after(axis))) + OVERHANG);
  const height = owner.half(axis);
  dropAbove(height + margin);
  if (count > MOST_POINTS) keepWidest();
  for (let index = 0; index < count; index++) {
    const corner = cornerAt(index);
    blend(onFace, u, corner.u, v, corner.v, outwards, height);
    onBox
      .copy(onFace)
      .subtract(offset)
      .addScaled(outwards, corner.w - height);
    into.add(onBox, onFace, corner.w - height, faces | (corner.from << 3) | corner.to);
  }
}

/** Gives which of the box's faces it is. */
function takeNearestFace(box: Hull, u: Vec, v: Vec): i32 {
  box.inward(leaning.copy(outwards));
  const axis = greatest(middle.set(abs(leaning.x), abs(leaning.y), abs(leaning.z)));
  const backwards = partOf(leaning, axis) > 0;
  toFrame(middle.copy(offset).addScaled(box.axis(axis), backwards ? -box.half(axis) : box.half(axis)), u, v);
  toFrame(across.set(0, 0, 0).addScaled(box.axis(after(axis)), box.half(after(axis))), u, v);
  toFrame(down.set(0, 0, 0).addScaled(box.axis(after(after(axis))), box.half(after(after(axis)))), u, v);
  cornerAt(0).set(middle.x + across.x + down.x, middle.y + across.y + down.y, middle.z + across.z + down.z, 3, 0);
  cornerAt(1).set(middle.x - across.x + down.x, middle.y - across.y + down.y, middle.z - across.z + down.z, 0, 1);
  cornerAt(2).set(middle.x - across.x - down.x, middle.y - across.y - down.y, middle.z - across.z - down.z, 1, 2);
  cornerAt(3).set(middle.x + across.x - down.x, middle.y + across.y - down.y, middle.z + across.z - down.z, 2, 3);
  count = 4;
  return axis * 2 + i32(backwards);
}

function toFrame(vector: Vec, u: Vec, v: Vec): void {
  vector.set(along(vector, u), along(vector, v), along(vector, outwards));
}

function cutToOutline(halfU: i64, halfV: i64): void {
  const reachU = abs(across.x) + abs(down.x);
  const reachV = abs(across.y) + abs(down.y);
  if (middle.x + reachU > halfU) cut(0, 1, 0, halfU);
  if (reachU - middle.x > halfU) cut(1, -1, 0, halfU);
  if (middle.y + reachV > halfV) cut(2, 0, 1, halfV);
  if (reachV - middle.y > halfV) cut(3, 0, -1, halfV);
}

function cut(side: i32, byU: i64, byV: i64, limit: i64): void {
  if (count == 0) return;
  let kept = 0;
  let last = cornerAt(count - 1);
  let before = last.u * byU + last.v * byV - limit;
  for (let index = 0; index < count && kept < MOST_CORNERS - 1; index++) {
    const corner = cornerAt(index);
    const now = corner.u * byU + corner.v * byV - limit;
    if (before > 0 != now > 0) cross(last, corner, before, now, FIRST_SIDE + side, cornerAt(kept++, cutCorners));
    if (now <= 0) cornerAt(kept++, cutCorners).copy(corner);
    last = corner;
    before = now;
  }
  const used = corners;
  corners = cutCorners;
  cutCorners = used;
  count = kept;
}

function cross(one: Corner, other: Corner, before: i64, now: i64, side: i32, into: Corner): void {
  const share = (before << 30) / (before - now);
  into.set(
    one.u + (((other.u - one.u) * share) >> 30),
    one.v + (((other.v - one.v) * share) >> 30),
    one.w + (((other.w - one.w) * share) >> 30),
    before > 0 ? side : one.to,
    before > 0 ? one.to : side,
  );
}

function dropAbove(limit: i64): void {
  for (let index = count - 1; index >= 0; index--) {
    if (cornerAt(index).w > limit) cornerAt(index).copy(cornerAt(--count));
  }
}

/** Keeps the deepest, the furthest from that, and the furthest to each side of the line between them. */
function keepWidest(): void {
  // Of corners that lie all but level, the slant picks the same one every tick.
  moveToFront(0, 7, 3, -1024);
  const first = cornerAt(0);
  let furthest = 1;
  for (let index = 2; index < count; index++) {
    if (spanOf(first, cornerAt(index)) > spanOf(first, cornerAt(furthest))) furthest = index;
  }
  swap(1, furthest);
  const byU = cornerAt(1).v - first.v;
  const byV = first.u - cornerAt(1).u;
  moveToFront(2, byU, byV, 0);
  moveToFront(3, -byU, -byV, 0);
  count = MOST_POINTS;
}

/** It is a little longer one way than another, which settles the ties of a regular outline. */
function spanOf(one: Corner, other: Corner): i64 {
  const u = other.u - one.u;
  const v = other.v - one.v;
  return u * u + v * v + ((u * u) >> 4);
}

/** Of the corners from `place` on, the one that lies furthest in a direction goes there. */
function moveToFront(place: i32, byU: i64, byV: i64, byW: i64): void {
  let best = place;
  let most = i64.MIN_VALUE;
  for (let index = place; index < count; index++) {
    const corner = cornerAt(index);
    const score = corner.u * byU + corner.v * byV + corner.w * byW;
    if (score <= most) continue;
    best = index;
    most = score;
  }
  swap(place, best);
}

function swap(one: i32, other: i32): void {
  const held = cornerAt(0, cutCorners);
  held.copy(cornerAt(one));
  cornerAt(one).copy(cornerAt(other));
  cornerAt(other).copy(held);
}
