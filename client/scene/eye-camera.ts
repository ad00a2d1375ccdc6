import { MathUtils, Vector3 } from "three";
import type { Point } from "../../host/simulation/queries.ts";
import { OrbitCamera, type Area } from "./camera.ts";

const { degToRad, radToDeg } = MathUtils;
/** Nearer than any wall can come to the middle of a body. */
const NEAR_CELLS = 0.04;
/** A field of view is given across a screen of this shape. A wider one shows more. */
const USUAL_ASPECT = 16 / 9;
const TALLEST_FIELD_OF_VIEW = degToRad(105);
/** How much of the view the minimap shows, as a share of how far it reaches. */
const CONE_SHARE = 0.4;

/** A place on the map, and how high above its floor. */
export interface Spot extends Point {
  readonly z: number;
}

/** Radians: `yaw` from +x towards +y, as an entity's facing is, and `pitch` upwards. */
export interface Bearing {
  readonly yaw: number;
  readonly pitch: number;
}

export interface Eye extends Spot, Bearing {
  /** How many cells away the fog is complete. */
  readonly sight: number;
  /** Degrees. */
  readonly fieldOfView: number;
}

/** In the scene's axes. */
export function directionOf({ yaw, pitch }: Bearing): Vector3 {
  return new Vector3(Math.cos(yaw) * Math.cos(pitch), Math.sin(pitch), Math.sin(yaw) * Math.cos(pitch));
}

export function bearingOf({ x, y, z }: Vector3): Bearing {
  return { yaw: Math.atan2(z, x), pitch: Math.atan2(y, Math.hypot(x, z)) };
}

export function inScene({ x, y, z }: Spot): Vector3 {
  return new Vector3(x, z, y);
}

export function onMap({ x, y, z }: Vector3): Spot {
  return { x, y: z, z: y };
}

/** Looks out from an eye. With none, and during a cutscene, it circles a point as any other camera does. */
export class EyeCamera extends OrbitCamera {
  eye?: Eye;

  override get sight(): number | undefined {
    return this.open?.sight;
  }

  override follow(point: Point, elapsedSeconds: number): void {
    const { open: eye, lens } = this;
    if (!eye) return super.follow(point, elapsedSeconds);
    const shorterSide = Math.tan(degToRad(eye.fieldOfView) / 2) / USUAL_ASPECT;
    lens.fov = radToDeg(Math.min(2 * Math.atan(shorterSide / Math.min(1, lens.aspect)), TALLEST_FIELD_OF_VIEW));
    this.yaw = -eye.yaw - Math.PI / 2;
    this.focus.set(point.x, 0.8, point.y);
    lens.position.set(eye.x, eye.z, eye.y);
    // A shake only rolls the picture, so the crosshair stays on its mark.
    lens.rotation.set(eye.pitch, this.yaw, (Math.random() - 0.5) * this.calm(elapsedSeconds) * 0.06, "YXZ");
    this.expose(NEAR_CELLS, eye.sight);
  }

  /** At eye level, what is on the map may stand at any height, so only the distance and the way count. */
  override sees(x: number, y: number, radius: number): boolean {
    const { open: eye } = this;
    if (!eye) return super.sees(x, y, radius);
    const [east, south] = [x - eye.x, y - eye.y];
    if (east * east + south * south > (eye.sight + radius) ** 2) return false;
    const seesBehind = Math.abs(eye.pitch) + degToRad(this.lens.fov) / 2 > Math.PI / 2;
    return seesBehind || east * Math.cos(eye.yaw) + south * Math.sin(eye.yaw) > -radius;
  }

  override footprint(): Point[] {
    const { open: eye, lens } = this;
    if (!eye) return super.footprint();
    const half = Math.atan(Math.tan(degToRad(lens.fov) / 2) * lens.aspect);
    const reach = eye.sight * CONE_SHARE;
    const rim = [-1, -0.5, 0, 0.5, 1].map((share) => eye.yaw + half * share);
    return [eye, ...rim.map((way) => ({ x: eye.x + Math.cos(way) * reach, y: eye.y + Math.sin(way) * reach }))];
  }

  /** All round, so that turning moves no shadow. */
  override area(): Area {
    const { open: eye } = this;
    return eye ? { x: eye.x, y: eye.y, reach: eye.sight } : super.area();
  }

  private get open(): Eye | undefined {
    return this.directed ? undefined : this.eye;
  }
}
