// A box or a sphere at its place in the world: a prop, a piece of the world, or a character as props feel it.
import { Box } from "../geometry/box";
import { NORMAL, NORMAL_BITS } from "../maths/triple";
import { MIN_HALF_EXTENT, Rigids, Shape } from "../physics/pack-tables";
import { Quaternion } from "../physics/quaternion";
import { rounded, Vec } from "../physics/vec";

export enum Form {
  Box,
  Sphere,
  /** The floor or the map's edge: a box so large that only one face matters. */
  Plane,
  /** The bounds of a ramp, which is what they have in common with `slope`. */
  Ramp,
  Character,
}

export const VEC_BYTES = offsetof<Vec>();
/** Stands in for the sides of a shape that has no end. */
const FAR = 1 << 28;

/** Its vectors follow its fields. */
@final
@unmanaged
export class Hull {
  form: Form;
  /** The round in which it is expected to move, and how far its spin may then take any point of it. */
  movesIn: i32;
  spinReach: i32;
  /** The round in which its touches were found, and that in which one of them was deep. */
  askedIn: i32;
  pressedIn: i32;
  /** The round in which it goes too fast to stop another's core. */
  hurriesIn: i32;

  @inline get centre(): Vec {
    return this.vector(0);
  }

  /** Along its own axes. All three are a sphere's radius. */
  @inline get halves(): Vec {
    return this.vector(1);
  }

  /** Zero outside the physics step. */
  @inline get move(): Vec {
    return this.vector(2);
  }

  @inline axis(index: i32): Vec {
    return this.vector(3 + index);
  }

  @inline half(index: i32): i64 {
    return partOf(this.halves, index);
  }

  @inline get leastHalf(): i64 {
    return min(this.halves.x, min(this.halves.y, this.halves.z));
  }

  /** How far it reaches from its centre in a direction. */
  reach(direction: Vec): i64 {
    if (this.form == Form.Sphere) return this.halves.x;
    return rounded(
      this.halves.x * abs(along(this.axis(0), direction)) +
        this.halves.y * abs(along(this.axis(1), direction)) +
        this.halves.z * abs(along(this.axis(2), direction)),
    );
  }

  /** How far it reaches along each of the world's axes, rounded up. */
  extents(into: Vec): Vec {
    const halves = this.halves;
    if (this.form == Form.Sphere) return into.copy(halves);
    const x = this.axis(0);
    const y = this.axis(1);
    const z = this.axis(2);
    return into.set(
      rounded(halves.x * abs(x.x) + halves.y * abs(y.x) + halves.z * abs(z.x)) + 1,
      rounded(halves.x * abs(x.y) + halves.y * abs(y.y) + halves.z * abs(z.y)) + 1,
      rounded(halves.x * abs(x.z) + halves.y * abs(y.z) + halves.z * abs(z.z)) + 1,
    );
  }

  /** Takes a vector from the world's axes to its own, in place. */
  @inline inward(vector: Vec): Vec {
    return vector.set(along(vector, this.axis(0)), along(vector, this.axis(1)), along(vector, this.axis(2)));
  }

  outward(vector: Vec): Vec {
    return blend(vector, this.axis(0), vector.x, this.axis(1), vector.y, this.axis(2), vector.z);
  }

  /** Takes the shape of a rigid type. The turn must have been normalised. */
  shapeAs(type: i32, turn: Quaternion): void {
    this.form = Rigids.shape[type] == <u8>Shape.Sphere ? Form.Sphere : Form.Box;
    const half = max(MIN_HALF_EXTENT, Rigids.halfX[type]);
    if (this.form == Form.Sphere) {
      this.halves.set(half, half, half);
      return this.face(NORMAL, 0);
    }
    this.halves.set(half, max(MIN_HALF_EXTENT, Rigids.halfY[type]), max(MIN_HALF_EXTENT, Rigids.halfZ[type]));
    this.orient(turn.x, turn.y, turn.z, turn.w);
  }

  /** Stands it upright, with its own x along a level direction. */
  face(x: i64, y: i64): void {
    this.axis(0).set(x, y, 0);
    this.axis(1).set(-y, x, 0);
    this.axis(2).set(0, 0, NORMAL);
  }

  fill(box: Box, form: Form): void {
    const minX = max(box.minX, -FAR);
    const minY = max(box.minY, -FAR);
    const minZ = max(box.minZ, -FAR);
    const maxX = min(box.maxX, FAR);
    const maxY = min(box.maxY, FAR);
    const maxZ = min(box.maxZ, FAR);
    this.form = form;
    this.halves.set((maxX - minX) >> 1, (maxY - minY) >> 1, (maxZ - minZ) >> 1);
    this.centre.set(maxX, maxY, maxZ).subtract(this.halves);
    this.face(NORMAL, 0);
  }

  private orient(x: i64, y: i64, z: i64, w: i64): void {
    this.axis(0).set(NORMAL - twice(y * y + z * z), twice(x * y + z * w), twice(x * z - y * w));
    this.axis(1).set(twice(x * y - z * w), NORMAL - twice(x * x + z * z), twice(y * z + x * w));
    this.axis(2).set(twice(x * z + y * w), twice(y * z - x * w), NORMAL - twice(x * x + y * y));
  }

  @inline private vector(index: i32): Vec {
    return changetype<Vec>(changetype<usize>(this) + offsetof<Hull>() + <usize>index * VEC_BYTES);
  }
}

export const HULL_BYTES = offsetof<Hull>() + 6 * VEC_BYTES;

/** The box whose top is the slope of the one ramp that is being looked at. Its x runs uphill. */
export const slope = changetype<Hull>(memory.data(<i32>HULL_BYTES, 8));

function twice(product: i64): i64 {
  return rounded(2 * product);
}

export function along(vector: Vec, direction: Vec): i64 {
  return rounded(vector.dot(direction));
}

export function partOf(vector: Vec, index: i32): i64 {
  return load<i64>(changetype<usize>(vector) + <usize>index * 8);
}

export function setPart(vector: Vec, index: i32, value: i64): void {
  store<i64>(changetype<usize>(vector) + <usize>index * 8, value);
}

/** The axis after one, going round. */
export function after(index: i32): i32 {
  return (9 >> (index * 2)) & 3;
}

/** Reverses it, in place, if `sign` is negative. */
export function signed(vector: Vec, sign: i64): Vec {
  return sign < 0 ? vector.set(-vector.x, -vector.y, -vector.z) : vector;
}

/** A length along each of three directions. */
export function blend(into: Vec, u: Vec, alongU: i64, v: Vec, alongV: i64, w: Vec, alongW: i64): Vec {
  return into.set(
    rounded(u.x * alongU + v.x * alongV + w.x * alongW),
    rounded(u.y * alongU + v.y * alongV + w.y * alongW),
    rounded(u.z * alongU + v.z * alongV + w.z * alongW),
  );
}

/** `part` over `whole`, with the fraction bits of a direction. */
export function ratio(part: i64, whole: i64): i64 {
  return (part << NORMAL_BITS) / whole;
}

const MOST_VECTORS = 64;
const VECTORS = memory.data(MOST_VECTORS * <i32>VEC_BYTES, 8);
let vectorCount = 0;

/** Hands out a vector in static memory, at start-up, for work within one call. */
export function spare(): Vec {
  assert(vectorCount < MOST_VECTORS, "collision has too many vectors");
  return changetype<Vec>(VECTORS + vectorCount++ * <i32>VEC_BYTES);
}
