import type { TiledMap } from "./map.ts";
import type { MapObject, Point } from "./objects.ts";
import { outlineOf } from "./outline.ts";

export type Area = [x: number, y: number, width: number, height: number];

type Edge = readonly [Point, Point];
/** The cells of a row from `left` up to, but not including, `right`. */
type Run = readonly [left: number, right: number];

/**
 * The cells of the map whose centres an object covers. A line, or a shape so thin that it covers none, has the cells
 * that it passes through.
 */
export function areasOf(map: TiledMap, object: MapObject): Area[] {
  const corners = outlineOf(map, object);
  const loop = corners.map((corner, at): Edge => [corner, corners[(at + 1) % corners.length]]);
  const isLine = object.shape === "polyline" && corners.length > 1;
  const covered = isLine ? [] : scan(map, object, loop, insideRuns);
  return covered.length > 0 ? covered : scan(map, object, isLine ? loop.slice(0, -1) : loop, crossedRuns);
}

/** Equal runs in neighbouring rows join into one area. */
function scan(map: TiledMap, { element }: MapObject, edges: readonly Edge[], runsAt: typeof insideRuns): Area[] {
  const { width, height } = map.bounds;
  const top = Math.max(0, Math.floor(edges.reduce((least, [a, b]) => Math.min(least, a[1], b[1]), Infinity)));
  const bottom = Math.min(
    height - 1,
    edges.reduce((most, [a, b]) => Math.max(most, a[1], b[1]), -Infinity),
  );
  const [areas, latest] = [[] as Area[], new Map<number, Area>()];
  for (let y = top; y <= bottom; y++) {
    map.documents.spend(Math.ceil(edges.length / 4), element);
    for (const run of runsAt(edges, y)) {
      const [left, right] = [Math.max(0, run[0]), Math.min(width, run[1])];
      if (!(left < right)) continue;
      const above = latest.get(left);
      if (above?.[2] === right - left && above[1] + above[3] === y) above[3]++;
      else {
        map.documents.spend(64, element);
        latest.set(left, (areas[areas.length] = [left, y, right - left, 1]));
      }
    }
  }
  return areas;
}

function insideRuns(edges: readonly Edge[], row: number): Run[] {
  const y = row + 0.5;
  const crossings = edges.filter(([a, b]) => a[1] <= y !== b[1] <= y).map((edge) => Math.ceil(xAt(edge, y) - 0.5));
  return crossings.sort((a, b) => a - b).flatMap((x, at): Run[] => (at % 2 ? [[crossings[at - 1], x]] : []));
}

function crossedRuns(edges: readonly Edge[], row: number): Run[] {
  return edges.flatMap((edge): Run[] => {
    const [[ax, ay], [bx, by]] = edge;
    const [top, bottom] = [Math.max(row, Math.min(ay, by)), Math.min(row + 1, Math.max(ay, by))];
    if (ay === by ? Math.floor(ay) !== row : top >= bottom) return [];
    const ends = ay === by ? [ax, bx] : [xAt(edge, top), xAt(edge, bottom)];
    const left = Math.floor(Math.min(...ends));
    return [[left, Math.max(left + 1, Math.ceil(Math.max(...ends)))]];
  });
}

function xAt([[ax, ay], [bx, by]]: Edge, y: number): number {
  return ax + ((y - ay) * (bx - ax)) / (by - ay);
}
