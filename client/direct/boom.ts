import { MathUtils, Ray, Vector3 } from "three";
import { entryIntoBox, type Box } from "../building/box.ts";
import { directionOf, inScene, onMap, type Bearing, type Spot } from "../scene/eye-camera.ts";
import type { Land } from "../terrain/land.ts";
import { clearance } from "../terrain/obstacles.ts";

/** Where the camera would be, from the eyes, in cells. */
const SEAT = { behind: 3.8, right: 0.75, above: 0.3 };
/** It keeps the first of these from walls, or a later one from a wall that the eyes are already nearer to. */
const MARGINS = [0.22, 0.06, 0];
const EXTENSION_RATE = 7;
/** Nothing farther from the eyes than this is in its way. */
export const BOOM_CELLS = Math.hypot(SEAT.behind, SEAT.right, SEAT.above) + MARGINS[0];

/** Holds the third person's camera over a shoulder. It comes in at once before a wall, and goes back out gently. */
export class Boom {
  /** In cells. */
  length = 0;

  /** Where the camera is. */
  extend(land: Land, eyes: Spot, bearing: Bearing, elapsedSeconds: number, props: readonly Box[] = []): Spot {
    const right = new Vector3(-Math.sin(bearing.yaw), 0, Math.cos(bearing.yaw));
    const way = directionOf(bearing).multiplyScalar(-SEAT.behind).addScaledVector(right, SEAT.right);
    way.y += SEAT.above;
    const [full, ray] = [way.length(), new Ray(inScene(eyes), way.normalize())];
    const toProps = (margin: number): number[] =>
      props.map((box) => entryIntoBox({ ...box, half: box.half.clone().addScalar(margin) }, ray));
    const clear = MARGINS.reduce(
      (range, margin) => Math.min(clearance(land, ray, range, margin), ...toProps(margin)),
      full,
    );
    this.length = Math.min(clear, MathUtils.damp(this.length, full, EXTENSION_RATE, elapsedSeconds));
    return onMap(ray.at(this.length, new Vector3()));
  }
}
