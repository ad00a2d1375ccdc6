import type { Point } from "../../host/simulation/queries.ts";
import type { OrbitCamera } from "../scene/camera.ts";
import type { Goal } from "./goals.ts";

/** Pixels kept clear at the sides, and at the top and bottom, where the HUD is. */
const MARGIN = { x: 34, y: 64 };

/** A goal's mark on the screen, in pixels. */
export interface Signpost extends Point, Pick<Goal, "kind" | "color"> {
  /** Present while the goal is out of view: the way to it, in degrees clockwise from the right. */
  readonly away?: { readonly degrees: number };
}

/** Over the goal, or on an ellipse inside the screen's edges, which keeps it out of the HUD's corners. */
export function signpost(camera: OrbitCamera, goal: Goal, top: number): Signpost {
  const { kind, color } = goal;
  const [middleX, middleY] = [camera.width / 2, camera.height / 2];
  const [reachX, reachY] = [middleX - MARGIN.x, middleY - MARGIN.y];
  const at = camera.project(goal.x, goal.y, top);
  const seen = camera.sight ? camera.frames(goal.x, goal.y, top) : camera.sees(goal.x, goal.y, 0);
  if (seen && Math.abs(at.x - middleX) < reachX && Math.abs(at.y - middleY) < reachY) {
    return { kind, color, x: Math.round(at.x), y: Math.round(at.y) };
  }
  const way = camera.towards(goal);
  const length = Math.hypot(way.x / reachX, way.y / (reachY * 0.85)) || 1;
  const away = {
    degrees: Math.round((Math.atan2(way.y, way.x) * 180) / Math.PI),
  };
  return { kind, color, x: Math.round(middleX + way.x / length), y: Math.round(middleY + way.y / length), away };
}
