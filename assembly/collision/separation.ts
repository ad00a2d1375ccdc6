// The direction in which two hulls are furthest apart, or overlap least.
import { clamp, ONE } from "../maths/fixed";
import { NORMAL, NORMAL_BITS } from "../maths/triple";
import { rootOf, rounded, Vec } from "../physics/vec";
import { after, along, Form, Hull, partOf, ratio, setPart, signed, slope, spare, VEC_BYTES } from "./hull";

/** An axis is one of the first box's three, one of the second's, or square to one of each: 6 + 3 × first + second. */
export const SECOND_FACES = 3;
export const EDGES = 6;

// A later kind of axis must be better by this much, so that a resting pair keeps to one.
const FACE_BIAS = ONE / 256;
const EDGE_BIAS = ONE / 128;
/** The cosines of a third of a degree, of two degrees and of three. */
const PARALLEL = NORMAL - 256;
const FLUSH = NORMAL - 10_000;
const NEARLY_A_FACE = NORMAL - 23_000;

@final
@unmanaged
class Separation {
  /** No more than the true distance. */
  gap: i64;
  axis: i32;
  /** From the second towards the first. */
  normal: Vec;
  /** The second, or the slope of a ramp. */
  against: Hull;
}

export const apart = changetype<Separation>(memory.data(offsetof<Separation>(), 8));
apart.normal = spare();

const COSINES = memory.data(3 * <i32>VEC_BYTES, 8);
const offset = spare();
const firstOffset = spare();
const secondOffset = spare();
const firstGaps = spare();
const secondGaps = spare();
const nearest = spare();
const edgeNormal = spare();

/** One of the first box's axes, along the second's. */
function cosines(index: i32): Vec {
  return changetype<Vec>(COSINES + <usize>index * VEC_BYTES);
}

/** Fills in `apart`. It may stop at any gap beyond `enough`. If only one is a sphere, it must be the first. */
export function separate(first: Hull, second: Hull, enough: i64): i64 {
  if (second.form != Form.Ramp) return separateFrom(first, second, enough);
  const fromBounds = separateFrom(first, second, enough);
  if (fromBounds > enough || separateFrom(first, slope, enough) >= fromBounds - FACE_BIAS) return apart.gap;
  return separateFrom(first, second, enough);
}

function separateFrom(first: Hull, second: Hull, enough: i64): i64 {
  apart.against = second;
  offset.copy(first.centre).subtract(second.centre);
  if (first.form != Form.Sphere) separateBoxes(first, second, enough);
  else if (second.form == Form.Sphere) leave(offset, first.halves.x + second.halves.x);
  else separateSphere(first.halves.x, second);
  return apart.gap;
}

function leave(way: Vec, radius: i64): void {
  const normal = apart.normal.copy(way).normalise();
  if ((way.x | way.y | way.z) == 0) normal.z = NORMAL;
  apart.gap = along(way, normal) - radius;
}

function separateSphere(radius: i64, box: Hull): void {
  const local = box.inward(offset);
  const halves = box.halves;
  nearest.set(beyond(local.x, halves.x), beyond(local.y, halves.y), beyond(local.z, halves.z));
  if (i32(nearest.x != 0) + i32(nearest.y != 0) + i32(nearest.z != 0) > 1) {
    leave(nearest, radius);
    box.outward(apart.normal);
    return;
  }
  const axis = greatest(secondGaps.set(abs(local.x), abs(local.y), abs(local.z)).subtract(halves));
  apart.gap = partOf(secondGaps, axis) - radius;
  signed(apart.normal.copy(box.axis(axis)), partOf(local, axis));
}

function beyond(place: i64, half: i64): i64 {
  return place - clamp(place, -half, half);
}

/** Which part of a vector is. In a tie it is the last, which for an upright box is up. */
export function greatest(parts: Vec): i32 {
  if (parts.z >= max(parts.x, parts.y)) return 2;
  return i32(parts.y >= parts.x);
}

function separateBoxes(first: Hull, second: Hull, enough: i64): void {
  measureFaces(first, second);
  const own = greatest(firstGaps);
  const other = greatest(secondGaps);
  if (second.form != Form.Plane && partOf(firstGaps, own) > partOf(secondGaps, other) + FACE_BIAS) {
    apart.axis = own;
    apart.gap = partOf(firstGaps, own);
    signed(apart.normal.copy(first.axis(own)), partOf(firstOffset, own));
  } else {
    apart.axis = SECOND_FACES + other;
    apart.gap = partOf(secondGaps, other);
    signed(apart.normal.copy(second.axis(other)), partOf(secondOffset, other));
  }
  // With an axis in common, whatever is square to two edges is a face's normal.
  if (apart.gap > enough || second.form == Form.Plane) return;
  if (max(alignment(0), max(alignment(1), alignment(2))) < PARALLEL) tryEdges(first, second);
}

function measureFaces(first: Hull, second: Hull): void {
  first.inward(firstOffset.copy(offset));
  second.inward(secondOffset.copy(offset));
  const halves = second.halves;
  let x: i64 = 0;
  let y: i64 = 0;
  let z: i64 = 0;
  for (let index = 0; index < 3; index++) {
    const row = second.inward(cosines(index).copy(first.axis(index)));
    const half = first.half(index);
    const reach = rounded(halves.x * abs(row.x) + halves.y * abs(row.y) + halves.z * abs(row.z));
    setPart(firstGaps, index, abs(partOf(firstOffset, index)) - half - reach);
    x += half * abs(row.x);
    y += half * abs(row.y);
    z += half * abs(row.z);
  }
  secondGaps.x = abs(secondOffset.x) - halves.x - rounded(x);
  secondGaps.y = abs(secondOffset.y) - halves.y - rounded(y);
  secondGaps.z = abs(secondOffset.z) - halves.z - rounded(z);
}

function alignment(index: i32): i64 {
  const row = cosines(index);
  return max(abs(row.x), max(abs(row.y), abs(row.z)));
}

function tryEdges(first: Hull, second: Hull): void {
  let best = apart.gap + EDGE_BIAS;
  let pair = -1;
  for (let own = 0; own < 3; own++) {
    for (let other = 0; other < 3; other++) {
      // It is short of the gap by the sine of the angle between the edges.
      const scaled = inline.always(scaledGap(first, second, own, other));
      if (scaled <= min(0, best)) continue;
      const cosine = partOf(cosines(own), other);
      const sineSquared = <i64>NORMAL * NORMAL - cosine * cosine;
      if (!exceeds(scaled, best, sineSquared)) continue;
      best = ratio(scaled, rootOf(sineSquared));
      pair = own * 3 + other;
    }
  }
  if (pair < 0) return;
  edgeNormal.cross(first.axis(pair / 3), second.axis(pair % 3), NORMAL_BITS).normalise();
  signed(edgeNormal, edgeNormal.dot(offset));
  // A face gives several points where two edges give one, on which a box would rock.
  if (along(edgeNormal, apart.normal) > NEARLY_A_FACE && best <= EDGE_BIAS * 4) return;
  apart.gap = best;
  apart.axis = EDGES + pair;
  apart.normal.copy(edgeNormal);
}

/** Whether `scaled` over a sine is more than `best`, found without a root. */
function exceeds(scaled: i64, best: i64, sineSquared: i64): bool {
  const bound = rounded(best * (sineSquared >> NORMAL_BITS)) * abs(best);
  return scaled * abs(scaled) > bound;
}

function scaledGap(first: Hull, second: Hull, own: i32, other: i32): i64 {
  const next = after(own);
  const last = after(next);
  const byNext = partOf(cosines(next), other);
  const byLast = partOf(cosines(last), other);
  const distance = abs(partOf(firstOffset, last) * byNext - partOf(firstOffset, next) * byLast);
  const ownReach = first.half(next) * abs(byLast) + first.half(last) * abs(byNext);
  const one = after(other);
  const two = after(one);
  const row = cosines(own);
  return rounded(
    distance - ownReach - second.half(one) * abs(partOf(row, two)) - second.half(two) * abs(partOf(row, one)),
  );
}

/**
 * Whether the two boxes last separated have faces that are flush, across the normal, and overlap there by less than
 * `depth`. One is then sliding on to the other from a neighbour, and must not trip on its edge.
 */
export function onlyGraze(first: Hull, depth: i64): bool {
  for (let index = 0; index < 3; index++) {
    const row = cosines(index);
    const other = greatest(nearest.set(abs(row.x), abs(row.y), abs(row.z)));
    if (partOf(nearest, other) < FLUSH || abs(along(first.axis(index), apart.normal)) > NORMAL / 4) continue;
    if (max(partOf(firstGaps, index), partOf(secondGaps, other)) > -depth) return true;
  }
  return false;
}
