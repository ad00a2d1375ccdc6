// Where two shapes touch, or soon may.
import { Vec } from "../physics/vec";

export const MOST_POINTS = 4;

@final
@unmanaged
export class Point {
  /** On the body's surface, from its centre, along the world's axes. */
  x: i32;
  y: i32;
  z: i32;
  /** On the other's surface, from its centre. */
  otherX: i32;
  otherY: i32;
  otherZ: i32;
  /** Along the normal. It is negative where they overlap. */
  gap: i32;
  /** Sixteen bits that name the faces, edges and corners that meet here, whichever of the two was asked about. */
  feature: i32;

  copy(other: Point): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), offsetof<Point>());
  }
}

/** Its points follow its fields. */
@final
@unmanaged
export class Manifold {
  /** The slot of a prop or a character, or `NONE` for the world. */
  other: i32;
  /** Which piece of the world, or zero. */
  key: i32;
  /** From the other towards the body. */
  normalX: i32;
  normalY: i32;
  normalZ: i32;
  count: i32;
  isCharacter: bool;

  @inline point(index: i32): Point {
    return changetype<Point>(changetype<usize>(this) + POINTS_AT + <usize>index * offsetof<Point>());
  }

  /** Empties it. */
  begin(normal: Vec): void {
    this.normalX = <i32>normal.x;
    this.normalY = <i32>normal.y;
    this.normalZ = <i32>normal.z;
    this.count = 0;
  }

  @inline readNormal(into: Vec): Vec {
    return into.set(this.normalX, this.normalY, this.normalZ);
  }

  @inline add(arm: Vec, otherArm: Vec, gap: i64, feature: i32): void {
    const point = this.point(this.count++);
    point.x = <i32>arm.x;
    point.y = <i32>arm.y;
    point.z = <i32>arm.z;
    point.otherX = <i32>otherArm.x;
    point.otherY = <i32>otherArm.y;
    point.otherZ = <i32>otherArm.z;
    point.gap = <i32>gap;
    point.feature = feature;
  }

  /** The last point takes its place. */
  remove(index: i32): void {
    this.count--;
    this.point(index).copy(this.point(this.count));
  }

  /** Makes it the other's. */
  reverse(): void {
    this.normalX = -this.normalX;
    this.normalY = -this.normalY;
    this.normalZ = -this.normalZ;
    for (let index = 0; index < this.count; index++) {
      const point = this.point(index);
      const x = point.x;
      const y = point.y;
      const z = point.z;
      point.x = point.otherX;
      point.y = point.otherY;
      point.z = point.otherZ;
      point.otherX = x;
      point.otherY = y;
      point.otherZ = z;
    }
  }
}

const POINTS_AT: usize = 32;
export const MANIFOLD_BYTES = POINTS_AT + <usize>MOST_POINTS * offsetof<Point>();

@final
@unmanaged
export class Manifolds {
  [key: number]: Manifold;

  @inline @operator("[]") private read(index: i32): Manifold {
    return changetype<Manifold>(changetype<usize>(this) + <usize>index * MANIFOLD_BYTES);
  }
}
