// Where a pack's solids are, and how high its zones reach.
import { ONE } from "../maths/fixed";
import { integer, optional, packTable } from "../memory/declare";
import { MAX_HEIGHT } from "./tables";

/** The way that a ramp goes up. East is +x, and south is +y. */
export enum Rise {
  None,
  East,
  South,
  West,
  North,
}

/** Boxes and ramps, which lie inside their maps. A ramp's top climbs from `minZ` to `maxZ`, and its base is flat. */
export namespace Solids {
  export const table = packTable("solids", 0, 65535);
  export const minX = integer<i32>("minX", 0, 2048 * ONE);
  export const minY = integer<i32>("minY", 0, 2048 * ONE);
  export const minZ = integer<i32>("minZ", 0, MAX_HEIGHT);
  export const maxX = integer<i32>("maxX", 1, 2048 * ONE);
  export const maxY = integer<i32>("maxY", 1, 2048 * ONE);
  export const maxZ = integer<i32>("maxZ", 1, MAX_HEIGHT);
  export const rises = integer<u8>("rises", 0, Rise.North);
  /** Whether those who walk the grid must go round the cells that it overlaps. */
  export const obstructs = integer<u8>("obstructs", 0, 1);
}

/** The zones that cover a run from a height up to its next band. A run's bands are consecutive rows, and they rise. */
export namespace ZoneBands {
  export const table = packTable("zoneBands", 0, 1 << 20);
  export const bottom = integer<i32>("bottom");
  export const zones = optional<u16>("zones", "zoneSets");
}
