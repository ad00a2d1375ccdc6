import { Rise } from "../pack/space-tables";

/** An upright box, square to the map. As a shape it may be a ramp, whose top climbs from `minZ` to `maxZ`. */
@final
@unmanaged
export class Box {
  minX: i32;
  minY: i32;
  minZ: i32;
  maxX: i32;
  maxY: i32;
  maxZ: i32;
  rises: Rise;
  /** Whether it is one of the pack's solids, and not a cell, the floor or the map's edge. */
  isSolid: bool;
  /** Tells a shape from the others of its location. */
  key: i32;

  set(minX: i32, minY: i32, minZ: i32, maxX: i32, maxY: i32, maxZ: i32): void {
    this.minX = minX;
    this.minY = minY;
    this.minZ = minZ;
    this.maxX = maxX;
    this.maxY = maxY;
    this.maxZ = maxZ;
    this.rises = Rise.None;
    this.isSolid = false;
  }

  /** Touching counts. */
  meets(other: Box): bool {
    if (this.minX > other.maxX || other.minX > this.maxX) return false;
    return this.minY <= other.maxY && other.minY <= this.maxY && this.minZ <= other.maxZ && other.minZ <= this.maxZ;
  }
}
