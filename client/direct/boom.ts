import { MathUtils, Ray, Vector3 } from "three";
import { directionOf, inScene, onMap, type Bearing, type Spot } from "../scene/eye-camera.ts";
import type { Land } from "../terrain/land.ts";
import { clearance } from "../terrain/obstacles.ts";

/** Where the camera would be, from the eyes, in cells. */
const SEAT = { behind: 3.8, right: 0.75, above: 0.3 };
/** It keeps the first of these from walls, or a later one from a wall that the eyes are already nearer to. */
const MARGINS = [0.22, 0.06, 0];
const EXTENSION_RATE = 7;

/** Holds the third person's camera over a shoulder. It comes in at once before a wall, and goes back out gently. */
export class Boom {
  /** In cells. */
  length = 0;

  /** Where the camera is. */
  extend(land: Land, eyes: Spot, bearing: Bearing, elapsedSeconds: number): Spot {
    const right = new Vector3(-Math.sin(bearing.yaw), 0, Math.cos(bearing.yaw));
    const way = directionOf(bearing).multiplyScalar(-SEAT.behind).addScaledVector(right, SEAT.right);
    way.y += SEAT.above;
    const [full, ray] = [way.length(), new Ray(inScene(eyes), way.normalize())];
    const clear = MARGINS.reduce((range, margin) => clearance(land, ray, range, margin), full);
    this.length = Math.min(clear, MathUtils.damp(this.length, full, EXTENSION_RATE, elapsedSeconds));
    return onMap(ray.at(this.length, new Vector3()));
  }
}
