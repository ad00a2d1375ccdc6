import { CELL_BITS, clamp } from "../maths/fixed";
import { Vector, vector, xOf, yOf } from "../maths/vector";
import { cellAt, centreOf } from "../navigation/cells";
import { fits } from "../navigation/clearance";
import { bodySizeOf, clearanceOf } from "../navigation/grid";
import { gridOf } from "../navigation/grids";
import { ANY_REGION, nearestCell } from "../navigation/regions";
import { Locations } from "../pack/tables";

/** The nearest point of a location's map. */
export function onMap(location: i32, x: i32, y: i32): Vector {
  const right = ((<i32>Locations.width[location]) << CELL_BITS) - 1;
  const bottom = ((<i32>Locations.height[location]) << CELL_BITS) - 1;
  return vector(clamp(x, 0, right), clamp(y, 0, bottom));
}

export function isOnMap(location: i32, x: i32, y: i32): bool {
  return onMap(location, x, y) == vector(x, y);
}

/** The point itself if a body fits there, and otherwise the middle of the nearest cell in which it does, if any. */
export function nearestFit(location: i32, point: Vector, radius: i32): Vector {
  const grid = gridOf(location, bodySizeOf(radius));
  if (fits(grid, xOf(point), yOf(point), clearanceOf(radius))) return point;
  const cell = nearestCell(grid, cellAt(xOf(point), yOf(point)), ANY_REGION);
  return cell == 0 ? point : centreOf(cell);
}
