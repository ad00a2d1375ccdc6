import { squareRoot } from "./fixed";

/** A normal's length. It is finer than `UNIT`, so that a ramp is true from one side of a map to the other. */
export const NORMAL_BITS = 24;
export const NORMAL = 1 << NORMAL_BITS;

/** `value` times a fraction with `bits` fraction bits, to the nearest. */
export function portion(value: i32, fraction: i32, bits: i32): i32 {
  return <i32>((<i64>value * fraction + ((<i64>1) << (bits - 1))) >> bits);
}

/** A point, an offset or a normal in three dimensions. z is up. */
@final
@unmanaged
export class Triple {
  x: i32;
  y: i32;
  z: i32;

  set(x: i32, y: i32, z: i32): void {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  copy(other: Triple): void {
    this.set(other.x, other.y, other.z);
  }

  get isZero(): bool {
    return (this.x | this.y | this.z) == 0;
  }

  dot(other: Triple): i64 {
    return <i64>this.x * other.x + <i64>this.y * other.y + <i64>this.z * other.z;
  }

  /** How far it goes along a normal, rounded down. */
  along(normal: Triple): i32 {
    return <i32>(this.dot(normal) >> NORMAL_BITS);
  }

  /** Adds a length along a normal. */
  advance(normal: Triple, length: i32): void {
    this.x += portion(length, normal.x, NORMAL_BITS);
    this.y += portion(length, normal.y, NORMAL_BITS);
    this.z += portion(length, normal.z, NORMAL_BITS);
  }

  /** Becomes the normal that points the same way, or stays zero. Each part must be below 2^30. */
  normalise(): void {
    if (this.isZero) return;
    const shift = max(0, clz(abs(this.x) | abs(this.y) | abs(this.z)) - 2);
    this.set(this.x << shift, this.y << shift, this.z << shift);
    const length = squareRoot(this.dot(this));
    this.set(shareOf(this.x, length), shareOf(this.y, length), shareOf(this.z, length));
  }

  /** Becomes the normal that is square to two others, or zero if they are parallel. */
  cross(one: Triple, other: Triple): void {
    this.x = <i32>((<i64>one.y * other.z - <i64>one.z * other.y) / NORMAL);
    this.y = <i32>((<i64>one.z * other.x - <i64>one.x * other.z) / NORMAL);
    this.z = <i32>((<i64>one.x * other.y - <i64>one.y * other.x) / NORMAL);
    this.normalise();
  }
}

function shareOf(part: i32, length: i32): i32 {
  return <i32>(((<i64>part) << NORMAL_BITS) / length);
}

const MOST_TRIPLES = 64;
const TRIPLES = memory.data(MOST_TRIPLES * offsetof<Triple>(), 4);
let tripleCount = 0;

/** Hands out a triple in static memory, at start-up, for work within one call. */
export function triple(): Triple {
  assert(tripleCount < MOST_TRIPLES, "there are too many triples");
  return changetype<Triple>(TRIPLES + tripleCount++ * offsetof<Triple>());
}
