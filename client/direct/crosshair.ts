import { Ray, Vector3 } from "three";
import type { Controls } from "../../host/game/game.ts";
import type { Target } from "../input/picker.ts";
import { bearingOf, directionOf, inScene, onMap, type Eye, type Spot } from "../scene/eye-camera.ts";
import type { Stage } from "../scene/stage.ts";
import { clearance } from "../terrain/obstacles.ts";

/** A point on a wall is taken this far before it, so that it lies in the open cell. */
const SHORT_CELLS = 0.02;
/** The body does not turn aside for a mark that is nearer than this. */
const NEAREST_MARK_CELLS = 2;

/** What is under the crosshair, as it was last drawn. */
export interface Mark extends Spot {
  /** From the eyes. */
  readonly distance: number;
  readonly target?: Target;
}

/** A camera that is behind the eyes looks past whatever is behind them too. */
export function markOf({ picker, staging }: Stage, lens: Eye, eyes: Spot): Mark {
  const ray = new Ray(inScene(lens), directionOf(lens));
  const ahead = Math.max(0, inScene(eyes).sub(ray.origin).dot(ray.direction));
  const toWall = clearance(staging.land, ray, ahead + lens.sight);
  ray.recast(Math.min(ahead, toWall));
  const range = Math.max(0, toWall - ahead);
  const { target, distance = range } = picker.first(ray, range) ?? {};
  return { ...onMap(ray.at(distance - SHORT_CELLS, new Vector3())), distance, target };
}

/**
 * Shots leave the eyes, and a camera over the shoulder is not there. This aims the body at the point `distance` ahead
 * of it on the camera's line, and turns its movement back by as much, so that it still walks the camera's way.
 */
export function converge(controls: Controls, lens: Spot, eyes: Spot, distance: number): Controls {
  const [way, offset] = [directionOf(controls), inScene(lens).sub(inScene(eyes))];
  const aside = offset.projectOnPlane(way);
  const { yaw, pitch } = bearingOf(aside.addScaledVector(way, Math.max(distance, NEAREST_MARK_CELLS)));
  const [cos, sin] = [Math.cos(yaw - controls.yaw), Math.sin(yaw - controls.yaw)];
  const { forward, strafe } = controls;
  const within = (value: number): number => Math.max(-1, Math.min(1, value));
  return {
    ...controls,
    yaw,
    pitch,
    forward: within(forward * cos + strafe * sin),
    strafe: within(strafe * cos - forward * sin),
  };
}
