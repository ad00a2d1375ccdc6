// A convex outline that is cut down to the points of a manifold. There is one at a time.
import { MOST_POINTS } from "./manifold";

const MOST_CORNERS = 12;
/** Lines 0 to 3 are the edges of the face that is cut, and the rest are the sides that cut it. */
const FIRST_SIDE = 4;

/** In the frame of the face that cuts, with `w` along its normal. */
@final
@unmanaged
export class Corner {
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
export let count = 0;

export function cornerAt(index: i32, list: usize = corners): Corner {
  return changetype<Corner>(list + <usize>index * offsetof<Corner>());
}

export function setCount(wanted: i32): void {
  count = wanted;
}

export function cut(side: i32, byU: i64, byV: i64, limit: i64): void {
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

export function dropAbove(limit: i64): void {
  for (let index = count - 1; index >= 0; index--) {
    if (cornerAt(index).w > limit) cornerAt(index).copy(cornerAt(--count));
  }
}

/** Keeps the deepest, the furthest from that, and the furthest to each side of the line between them. */
export function keepWidest(): void {
  if (count <= MOST_POINTS) return;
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
