import { Frustum, MathUtils, Matrix4, PerspectiveCamera, Ray, Vector3 } from "three";
import { DISTANCES } from "../../host/pack/look/meaning.ts";
import type { Point } from "../../host/simulation/queries.ts";

const { clamp, damp, degToRad, radToDeg } = MathUtils;
const PITCHES = { lowest: degToRad(28), first: degToRad(47), highest: degToRad(85) };
/** Across the screen's shorter side. */
const FIELD_OF_VIEW = degToRad(36);
const TALLEST_FIELD_OF_VIEW = degToRad(54);
/** Nothing is drawn beyond this many times the distance to the focus. */
export const SIGHT = 2.3;
/** A focus that moves farther than this at once is cut to, not followed. */
const CUT_CELLS = 24;
/** A cutscene's close-up sees as far as a camera at this distance does. */
const LEAST_DIRECTED_DEPTH = 18;

/** What the player has chosen. Angles are radians. */
export interface CameraPose {
  readonly yaw: number;
  readonly pitch: number;
  readonly distance: number;
}

/** Where a cutscene puts the camera. It is not held to a player's limits. */
export interface Framing extends CameraPose, Point {}

/** Circles a point on the ground. The map's x and y are the scene's x and z. Screen positions are CSS pixels. */
export class OrbitCamera {
  readonly lens = new PerspectiveCamera();
  readonly focus = new Vector3(Infinity, 0, Infinity);
  /** At zero, the top of the map is up the screen. */
  yaw = 0;
  pitch = PITCHES.first;
  distance = DISTANCES.first;
  width = 1;
  height = 1;
  private wantedDistance = DISTANCES.first;
  private tremor = 0;
  /** The player's own pose, while a cutscene has the camera. */
  private kept?: CameraPose;
  private readonly frustum = new Frustum();
  private readonly toClip = new Matrix4();
  private readonly scratch = new Vector3();

  get pose(): CameraPose {
    return this.kept ?? { yaw: this.yaw, pitch: this.pitch, distance: this.wantedDistance };
  }

  /** Goes there at once, or as near as it may. */
  set pose({ yaw, pitch, distance }: CameraPose) {
    this.kept = undefined;
    this.yaw = yaw % (2 * Math.PI);
    this.pitch = clamp(pitch, PITCHES.lowest, PITCHES.highest);
    this.distance = this.wantedDistance = clamp(distance, DISTANCES.nearest, DISTANCES.farthest);
  }

  /** The distance that the fog and the end of the view are measured by. */
  get depth(): number {
    return this.kept ? Math.max(this.distance, Math.min(LEAST_DIRECTED_DEPTH, this.kept.distance)) : this.distance;
  }

  /** How far it sees, while it is at eye level. */
  get sight(): number | undefined {
    return undefined;
  }

  get directed(): boolean {
    return this.kept !== undefined;
  }

  get framing(): Framing {
    return { x: this.focus.x, y: this.focus.z, yaw: this.yaw, pitch: this.pitch, distance: this.distance };
  }

  /** Takes the camera from the player until `pose` is set. */
  direct({ x, y, yaw, pitch, distance }: Framing): void {
    this.kept = this.pose;
    this.focus.set(x, 0.8, y);
    [this.yaw, this.pitch, this.distance, this.wantedDistance] = [yaw, pitch, distance, distance];
  }

  /** How many cells a pixel spans at the focus. */
  get cellsPerPixel(): number {
    return (2 * this.distance * Math.tan(degToRad(this.lens.fov) / 2)) / this.height;
  }

  resize(width: number, height: number): void {
    [this.width, this.height] = [width, height];
    this.lens.aspect = width / height;
    const upright = 2 * Math.atan(Math.tan(FIELD_OF_VIEW / 2) / Math.min(1, this.lens.aspect));
    this.lens.fov = radToDeg(Math.min(upright, TALLEST_FIELD_OF_VIEW));
  }

  orbit(yaw: number, pitch: number): void {
    if (this.kept) return;
    this.yaw += yaw;
    this.pitch = clamp(this.pitch + pitch, PITCHES.lowest, PITCHES.highest);
  }

  zoom(factor: number): void {
    if (this.kept) return;
    this.wantedDistance = clamp(this.wantedDistance * factor, DISTANCES.nearest, DISTANCES.farthest);
  }

  shake(strength: number): void {
    this.tremor = Math.max(this.tremor, strength);
  }

  /** The next point to follow is cut to, however near it is. */
  cut(): void {
    this.focus.setX(Infinity);
  }

  follow(point: Point, elapsedSeconds: number): void {
    const { focus, lens } = this;
    const { x, y } = this.kept ? this.framing : point;
    if (Math.hypot(x - focus.x, y - focus.z) > CUT_CELLS) focus.set(x, 0.8, y);
    focus.x = damp(focus.x, x, 7, elapsedSeconds);
    focus.z = damp(focus.z, y, 7, elapsedSeconds);
    this.distance = damp(this.distance, this.wantedDistance, 12, elapsedSeconds);
    lens.position.setFromSphericalCoords(this.distance, Math.PI / 2 - this.pitch, this.yaw).add(focus);
    lens.lookAt(focus);
    lens.position.addScaledVector(this.scratch.randomDirection(), this.calm(elapsedSeconds) * 0.4);
    this.expose(this.distance / 8, this.depth * SIGHT);
  }

  /** Turns a direction on the screen, rightwards and downwards, into one on the map. */
  onMap({ x, y }: Point): Point {
    const [sin, cos] = [Math.sin(this.yaw), Math.cos(this.yaw)];
    return { x: x * cos + y * sin, y: y * cos - x * sin };
  }

  /** The way on the screen from the focus to a point of the map, even one behind the camera. */
  towards({ x, y }: Point): Point {
    const [sin, cos, east, south] = [Math.sin(this.yaw), Math.cos(this.yaw), x - this.focus.x, y - this.focus.z];
    return { x: east * cos - south * sin, y: (east * sin + south * cos) * Math.sin(this.pitch) };
  }

  /** Whether any of a ball that is centred on the ground is in view. */
  sees(x: number, y: number, radius: number): boolean {
    for (const { normal, constant } of this.frustum.planes) {
      if (normal.x * x + normal.z * y + constant < -radius) return false;
    }
    return true;
  }

  /** Whether a point is in the picture, if nothing hides it. */
  frames(x: number, y: number, height: number): boolean {
    return this.frustum.containsPoint(this.scratch.set(x, height, y));
  }

  /** Where a point is on the screen. */
  project(x: number, y: number, height: number): Point {
    const clip = this.scratch.set(x, height, y).applyMatrix4(this.toClip);
    return { x: ((1 + clip.x) * this.width) / 2, y: ((1 - clip.y) * this.height) / 2 };
  }

  rayThrough(screen: Point): Ray {
    const far = new Vector3((screen.x / this.width) * 2 - 1, 1 - (screen.y / this.height) * 2, 1).unproject(this.lens);
    return new Ray(this.lens.position.clone(), far.sub(this.lens.position).normalize());
  }

  /** The ground under a screen position, or the farthest that is drawn in its direction. */
  groundAt(screen: Point): Point {
    const { origin, direction } = this.rayThrough(screen);
    const toGround = direction.y < 0 ? -origin.y / direction.y : Infinity;
    const length = Math.min(toGround, this.lens.far / direction.dot(this.lens.getWorldDirection(this.scratch)));
    return { x: origin.x + direction.x * length, y: origin.z + direction.z * length };
  }

  /** The corners of the ground in view. */
  footprint(): Point[] {
    const { width, height } = this;
    const corners = [0, 0, width, 0, width, height, 0, height];
    return [0, 2, 4, 6].map((at) => this.groundAt({ x: corners[at], y: corners[at + 1] }));
  }

  /** A square round the ground in view. Its size changes in steps, so that maps drawn over it do not shimmer. */
  area(): Area {
    const corners = this.footprint();
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const [x, y] = [(Math.min(...xs) + Math.max(...xs)) / 2, (Math.min(...ys) + Math.max(...ys)) / 2];
    const reach = Math.max(Math.max(...xs) - x, Math.max(...ys) - y);
    return { x, y, reach: Math.ceil(reach / 4 + 0.5) * 4 };
  }

  /** Lets a shake die down, and gives what is left of it. */
  protected calm(elapsedSeconds: number): number {
    return (this.tremor = damp(this.tremor, 0, 9, elapsedSeconds));
  }

  /** Call it once the lens is in place. */
  protected expose(near: number, far: number): void {
    const lens = Object.assign(this.lens, { near, far });
    lens.updateProjectionMatrix();
    lens.updateMatrixWorld();
    this.frustum.setFromProjectionMatrix(this.toClip.multiplyMatrices(lens.projectionMatrix, lens.matrixWorldInverse));
  }
}

export interface Area extends Point {
  /** From the centre to a side. */
  readonly reach: number;
}
