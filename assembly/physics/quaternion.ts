// Orientations, as quaternions of length `NORMAL`. One takes a body's own axes to the world's.
import { UNIT_BITS } from "../maths/fixed";
import { directionOf } from "../maths/angle";
import { NORMAL, NORMAL_BITS } from "../maths/triple";
import { xOf, yOf } from "../maths/vector";
import { rootOf, rounded, Vec } from "./vec";

@final
@unmanaged
export class Quaternion {
  x: i64;
  y: i64;
  z: i64;
  w: i64;

  @inline set(x: i64, y: i64, z: i64, w: i64): Quaternion {
    this.x = x;
    this.y = y;
    this.z = z;
    this.w = w;
    return this;
  }

  @inline copy(other: Quaternion): Quaternion {
    return this.set(other.x, other.y, other.z, other.w);
  }

  /** Becomes the opposite of a turn. */
  @inline invert(other: Quaternion): Quaternion {
    return this.set(-other.x, -other.y, -other.z, other.w);
  }

  /** Becomes a turn about the world's x (0), y (1) or z (2), by an angle with 65,536 to the turn. */
  about(axis: i32, angle: i32): Quaternion {
    const half = directionOf((angle & 0xffff) >> 1);
    const sine = (<i64>yOf(half)) << (NORMAL_BITS - UNIT_BITS);
    const cosine = (<i64>xOf(half)) << (NORMAL_BITS - UNIT_BITS);
    return this.set(axis == 0 ? sine : 0, axis == 1 ? sine : 0, axis == 2 ? sine : 0, cosine).normalise();
  }

  /** Becomes the turn `inner` and then the turn `outer`. Either may be this one. */
  multiply(outer: Quaternion, inner: Quaternion): Quaternion {
    return this.set(
      rounded(outer.w * inner.x + outer.x * inner.w + outer.y * inner.z - outer.z * inner.y),
      rounded(outer.w * inner.y + outer.y * inner.w + outer.z * inner.x - outer.x * inner.z),
      rounded(outer.w * inner.z + outer.z * inner.w + outer.x * inner.y - outer.y * inner.x),
      rounded(outer.w * inner.w - outer.x * inner.x - outer.y * inner.y - outer.z * inner.z),
    );
  }

  /** Zero becomes no turn. No part ends up beyond `NORMAL`. */
  normalise(): Quaternion {
    const squared = this.x * this.x + this.y * this.y + this.z * this.z + this.w * this.w;
    if (squared == 0) return this.set(0, 0, 0, NORMAL);
    const excess = rounded(squared) - NORMAL;
    // Near the right length, one step of Newton's method is exact, and needs no division.
    const factor = abs(excess) < 2048 ? NORMAL - excess / 2 : (<i64>NORMAL * NORMAL) / rootOf(squared);
    return this.set(partOf(this.x, factor), partOf(this.y, factor), partOf(this.z, factor), partOf(this.w, factor));
  }

  /** Turns further about the world's axes, by a small angle in radians with the fraction bits of a direction. */
  advance(x: i64, y: i64, z: i64): Quaternion {
    return this.set(
      this.x + rounded((x * this.w + y * this.z - z * this.y) >> 1),
      this.y + rounded((y * this.w + z * this.x - x * this.z) >> 1),
      this.z + rounded((z * this.w + x * this.y - y * this.x) >> 1),
      this.w - rounded((x * this.x + y * this.y + z * this.z) >> 1),
    ).normalise();
  }

  /** Takes a vector from the body's axes to the world's, in place. */
  rotate(vector: Vec): Vec {
    return turned(vector, this.x, this.y, this.z, this.w);
  }

  /** Takes a vector from the world's axes to the body's, in place. */
  unrotate(vector: Vec): Vec {
    return turned(vector, this.x, this.y, this.z, -this.w);
  }
}

function partOf(part: i64, factor: i64): i64 {
  return min<i64>(max<i64>(rounded(part * factor), -NORMAL), NORMAL);
}

function turned(vector: Vec, x: i64, y: i64, z: i64, w: i64): Vec {
  const crossX = rounded(2 * (y * vector.z - z * vector.y));
  const crossY = rounded(2 * (z * vector.x - x * vector.z));
  const crossZ = rounded(2 * (x * vector.y - y * vector.x));
  return vector.set(
    vector.x + rounded(w * crossX + y * crossZ - z * crossY),
    vector.y + rounded(w * crossY + z * crossX - x * crossZ),
    vector.z + rounded(w * crossZ + x * crossY - y * crossX),
  );
}

const MOST_QUATERNIONS = 32;
const QUATERNIONS = memory.data(MOST_QUATERNIONS * offsetof<Quaternion>(), 8);
let quaternionCount = 0;

/** Hands out a quaternion in static memory, at start-up, for work within one call. */
export function quaternion(): Quaternion {
  assert(quaternionCount < MOST_QUATERNIONS, "there are too many quaternions");
  return changetype<Quaternion>(QUATERNIONS + quaternionCount++ * offsetof<Quaternion>());
}
