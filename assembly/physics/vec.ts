// Vectors whose parts have room for products. Directions have `NORMAL_BITS` fraction bits.
import { NORMAL, NORMAL_BITS } from "../maths/triple";

/** Takes the fraction bits of a direction off a product, to the nearest. */
export function rounded(product: i64): i64 {
  return (product + NORMAL / 2) >> NORMAL_BITS;
}

/** Rounded down, by Newton's method from above. */
export function rootOf(value: i64): i64 {
  if (value <= 0) return 0;
  const half = (64 - clz(value)) >> 1;
  let root = (((<i64>1) << half) + (value >> half) + 1) >> 1;
  for (let next = (root + value / root) >> 1; next < root; next = (root + value / root) >> 1) root = next;
  return root;
}

@final
@unmanaged
export class Vec {
  x: i64;
  y: i64;
  z: i64;

  @inline set(x: i64, y: i64, z: i64): Vec {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  @inline copy(other: Vec): Vec {
    return this.set(other.x, other.y, other.z);
  }

  @inline add(other: Vec): Vec {
    return this.set(this.x + other.x, this.y + other.y, this.z + other.z);
  }

  @inline subtract(other: Vec): Vec {
    return this.set(this.x - other.x, this.y - other.y, this.z - other.z);
  }

  @inline dot(other: Vec): i64 {
    return this.x * other.x + this.y * other.y + this.z * other.z;
  }

  /** Becomes a cross product, less `bits` fraction bits. */
  @inline cross(one: Vec, other: Vec, bits: i64): Vec {
    const half = (<i64>1) << (bits - 1);
    return this.set(
      (one.y * other.z - one.z * other.y + half) >> bits,
      (one.z * other.x - one.x * other.z + half) >> bits,
      (one.x * other.y - one.y * other.x + half) >> bits,
    );
  }

  /** Adds another times a factor that has the fraction bits of a direction. */
  @inline addScaled(other: Vec, factor: i64): Vec {
    return this.set(
      this.x + rounded(other.x * factor),
      this.y + rounded(other.y * factor),
      this.z + rounded(other.z * factor),
    );
  }

  /** Of any vector. Past 2^30 it is good to 30 bits. */
  length(): i64 {
    const shift = max<i64>(0, 34 - clz(abs(this.x) | abs(this.y) | abs(this.z)));
    const x = this.x >> shift;
    const y = this.y >> shift;
    const z = this.z >> shift;
    return rootOf(x * x + y * y + z * z) << shift;
  }

  /** Becomes the direction that points the same way, or stays zero. */
  normalise(): Vec {
    const spare = clz(abs(this.x) | abs(this.y) | abs(this.z)) - 34;
    if (spare >= 0) this.set(this.x << spare, this.y << spare, this.z << spare);
    else this.set(this.x >> -spare, this.y >> -spare, this.z >> -spare);
    const length = max<i64>(1, rootOf(this.dot(this)));
    return this.set((this.x * NORMAL) / length, (this.y * NORMAL) / length, (this.z * NORMAL) / length);
  }

  /** Shortens it to `most`, which is below 2^31, if it is longer. */
  limit(most: i64): Vec {
    if (<u64>(abs(this.x) | abs(this.y) | abs(this.z)) <= <u64>(most >> 1) || this.length() <= most) return this;
    this.normalise();
    return this.set((this.x * most) / NORMAL, (this.y * most) / NORMAL, (this.z * most) / NORMAL);
  }

  /** Becomes a direction that is square to another. */
  squareTo(direction: Vec): Vec {
    if (abs(direction.z) > NORMAL / 2) return this.set(direction.z, 0, -direction.x).normalise();
    return this.set(-direction.y, direction.x, 0).normalise();
  }
}

const MOST_VECS = 96;
const VECS = memory.data(MOST_VECS * offsetof<Vec>(), 8);
let vecCount = 0;

/** Hands out a vector in static memory, at start-up, for work within one call. */
export function vec(): Vec {
  assert(vecCount < MOST_VECS, "there are too many vectors");
  return changetype<Vec>(VECS + vecCount++ * offsetof<Vec>());
}
