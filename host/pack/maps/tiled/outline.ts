// Where objects are, in the location's cells.
import type { TiledMap } from "./map.ts";
import type { MapObject, Point } from "./objects.ts";

const ROUND_CORNERS = 128;
/** Rounding hides the last digits of sines, so that a quarter turn lands exactly on the grid. */
const STEPS_PER_CELL = 65536;

/** The corners of its shape, or its one point. */
export function outlineOf(map: TiledMap, object: MapObject): Point[] {
  return cornersOf(object).map((corner) => inCells(map, object, corner));
}

/** The middle of its shape, or where a polyline starts. */
export function centreOf(map: TiledMap, object: MapObject): Point {
  const corners = object.shape === "ellipse" || object.shape === "capsule" ? boxOf(object) : cornersOf(object);
  if (object.shape === "polyline") return inCells(map, object, corners[0]);
  const middle = (axis: 0 | 1): number => {
    const values = corners.map((corner) => corner[axis]);
    return (values.reduce((a, b) => Math.min(a, b)) + values.reduce((a, b) => Math.max(a, b))) / 2;
  };
  return inCells(map, object, [middle(0), middle(1)]);
}

function cornersOf(object: MapObject): readonly Point[] {
  const { shape, points, size } = object;
  if (shape === "ellipse") return rounded(size, [size[0] / 2, size[1] / 2]);
  if (shape === "capsule") return rounded(size, [Math.min(...size) / 2, Math.min(...size) / 2]);
  if (points.length > 0) return points;
  return shape === "point" ? [[0, 0]] : boxOf(object);
}

function boxOf({ size: [width, height], tile }: MapObject): Point[] {
  const [left, top] = tile ? [-tile.anchor[0] * width, -tile.anchor[1] * height] : [0, 0];
  return [
    [left, top],
    [left + width, top],
    [left + width, top + height],
    [left, top + height],
  ];
}

/** A box whose corners are quarters of an ellipse. */
function rounded([width, height]: Point, [across, down]: Point): Point[] {
  return Array.from({ length: ROUND_CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * (corner + 0.5)) / ROUND_CORNERS;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return [(cos > 0 ? width - across : across) + across * cos, (sin > 0 ? height - down : down) + down * sin];
  });
}

function inCells({ tileSize, bounds }: TiledMap, { pivot, rotation }: MapObject, [x, y]: Point): Point {
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  const cells = (pixels: number, axis: 0 | 1): number =>
    Math.round(((pivot[axis] + pixels) / tileSize[axis]) * STEPS_PER_CELL) / STEPS_PER_CELL;
  return [cells(x * cos - y * sin, 0) - bounds.x, cells(x * sin + y * cos, 1) - bounds.y];
}
