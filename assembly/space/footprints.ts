// The cells that a type with a footprint stands on.
import { CELL_BITS, clamp, HALF } from "../maths/fixed";
import { Vector, vector, xOf, yOf } from "../maths/vector";
import { Locations, Types } from "../pack/tables";

export function hasFootprint(type: i32): bool {
  return Types.footprintWidth[type] != 0;
}

/** The first cell of a stretch that is centred, as nearly as cells allow, on a coordinate. */
export function firstCell(centre: i32, cells: i32): i32 {
  return (centre - (cells - 1) * HALF) >> CELL_BITS;
}

/** A type with no footprint, and `NONE`, count as one cell. */
export function cellsAcross(type: i32): i32 {
  return type < 0 ? 1 : max(1, <i32>Types.footprintWidth[type]);
}

export function cellsDown(type: i32): i32 {
  return type < 0 ? 1 : max(1, <i32>Types.footprintHeight[type]);
}

/** The nearest point at which a type's footprint lies on whole cells of the map. */
export function snap(type: i32, location: i32, point: Vector): Vector {
  const x = snapAlong(xOf(point), cellsAcross(type), Locations.width[location]);
  return vector(x, snapAlong(yOf(point), cellsDown(type), Locations.height[location]));
}

function snapAlong(centre: i32, cells: i32, side: i32): i32 {
  const fitting = min(cells, side);
  return (clamp(firstCell(centre, fitting), 0, side - fitting) << CELL_BITS) + fitting * HALF;
}
