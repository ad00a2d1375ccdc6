// What a pack says about rigid bodies. Both tables are empty in a pack that has no rigid type.
import { ONE } from "../maths/fixed";
import { integer, packTable } from "../memory/declare";

export const MIN_HALF_EXTENT = ONE / 64;
const MAX_HALF_EXTENT = 8 * ONE;
export const MIN_GRAMS = 10;
const MAX_GRAMS = 100_000_000;

export enum Shape {
  None,
  Box,
  Sphere,
}

/** Its one row gives the state's columns for rigid bodies their width. */
export namespace Physics {
  export const table = packTable("physics", 0, 1);
  /** Downwards, in cells a second per second. */
  export const gravity = integer<i32>("gravity", 0, 100 * ONE);
}

/** A row for each type, in the same order. That of a type which is not rigid is blank. */
export namespace Rigids {
  export const table = packTable("rigids", 0, 65534);
  export const shape = integer<u8>("shape", 0, Shape.Sphere);
  /** Along the body's own axes: x is forward, y is across and z is up. All three are a sphere's radius. */
  export const halfX = integer<i32>("halfX", 0, MAX_HALF_EXTENT);
  export const halfY = integer<i32>("halfY", 0, MAX_HALF_EXTENT);
  export const halfZ = integer<i32>("halfZ", 0, MAX_HALF_EXTENT);
  export const grams = integer<i32>("grams", 0, MAX_GRAMS);
  /** Two bodies meet with the mean of their frictions and the greater bounce. The world takes the body's own. */
  export const friction = integer<i32>("friction", 0, 4 * ONE);
  export const bounce = integer<i32>("bounce", 0, ONE);
  /** Whether it starts frozen. */
  export const frozen = integer<u8>("frozen", 0, 1);
  export const sleeps = integer<u8>("sleeps", 0, 1);
}

export const HAS_RIGID = Physics.table.capacity != 0;

export function isRigidType(type: i32): bool {
  return HAS_RIGID && Rigids.shape[type] != <u8>Shape.None;
}
