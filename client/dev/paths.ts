import { ONE } from "../../host/pack/compiled.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import type { GroundPen } from "./pen.ts";

/** The values of the `route` column. */
export const ROUTES = ["none", "wanted", "path", "partOfPath", "field", "arrived"] as const;
const MOST_PATHS = 300;
const MOST_CORNERS = 256;

export interface WalkedPath {
  /** From the entity, through its waypoint and along its legs. */
  readonly corners: readonly Point[];
  /** Where it is bound, if the corners are not the whole way. */
  readonly goal?: Point;
}

function pathOf(snapshot: Snapshot, row: number): WalkedPath | undefined {
  const value = (name: string): number => snapshot.column("entities", name)[row];
  const route = ROUTES[value("route")];
  if (route === "none" || route === "arrived") return undefined;
  const point = (x: string, y: string): Point => ({ x: value(x) / ONE, y: value(y) / ONE });
  const corners = [point("x", "y"), point("waypointX", "waypointY")];
  const [cells, nexts] = [snapshot.column("legs", "cell"), snapshot.column("legs", "next")];
  for (let leg = value("leg"); leg !== 0 && corners.length < MOST_CORNERS; leg = nexts[leg - 1]) {
    // A packed cell counts from the border round the map, which is one cell wide.
    corners.push({ x: (cells[leg - 1] & 0xffff) - 0.5, y: (cells[leg - 1] >> 16) - 0.5 });
  }
  return { corners, goal: route === "path" ? undefined : point("goalX", "goalY") };
}

/** The rows of the walkers in view. */
export function walkersInView({ camera }: GroundPen, snapshot: Snapshot, location: number): number[] {
  const [routes, locations, xs, ys] = ["route", "location", "x", "y"].map((name) => snapshot.column("entities", name));
  const rows: number[] = [];
  for (let row = 0; row < routes.length && rows.length < MOST_PATHS; row++) {
    if (routes[row] !== 0 && locations[row] === location && camera.sees(xs[row] / ONE, ys[row] / ONE, 2))
      rows.push(row);
  }
  return rows;
}

export function drawPaths(pen: GroundPen, snapshot: Snapshot, rows: readonly number[], stroke: string): void {
  const paths = rows.flatMap((row) => pathOf(snapshot, row) ?? []);
  pen.draw({ stroke, width: 2 }, () => paths.forEach(({ corners }) => pen.line(corners)));
  pen.draw({ fill: stroke }, () =>
    paths.forEach(({ corners }) => corners.slice(1).forEach((at) => pen.circle(at, 0.1))),
  );
  pen.draw({ stroke, dashed: true }, () =>
    paths.forEach(({ corners, goal }) => goal && pen.line([corners[corners.length - 1], goal])),
  );
}
