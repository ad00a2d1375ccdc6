import type { Point } from "../../host/simulation/queries.ts";
import type { OrbitCamera } from "../scene/camera.ts";
import type { Stage } from "../scene/stage.ts";
import { onLand } from "./orders.ts";

/** The camera crosses this share of its distance from the ground each second. */
const PAN_RATE = 0.8;
const EDGE_PIXELS = 8;

/** Holds what a free camera looks at. With no spot, the camera follows. */
export interface Gaze {
  spot?: Point;
}

/** Moves a free camera over the land. */
export class Panner {
  /** Which edges of the window the mouse is at: each of x and y is -1, 0 or 1. */
  edge: Point = { x: 0, y: 0 };

  constructor(
    private readonly gaze: Gaze,
    private readonly camera: OrbitCamera,
    private readonly stage: () => Stage,
    signal: AbortSignal,
  ) {
    const leave = (): void => void (this.edge = { x: 0, y: 0 });
    addEventListener("pointermove", (event) => (this.edge = edgeOf(event)), { signal });
    addEventListener("blur", leave, { signal });
    document.documentElement.addEventListener("pointerleave", leave, { signal });
  }

  lookAt(point: Point): void {
    this.gaze.spot = onLand(this.stage().staging.land, point);
  }

  /** `heading` is on the screen. */
  pan(heading: Point, elapsedSeconds: number): void {
    if (heading.x === 0 && heading.y === 0) return;
    const { focus, distance } = this.camera;
    const { x, y } = this.gaze.spot ?? { x: focus.x, y: focus.z };
    const [way, cells] = [this.camera.onMap(heading), distance * PAN_RATE * elapsedSeconds];
    this.lookAt({ x: x + way.x * cells, y: y + way.y * cells });
  }

  /** The ground keeps to the pointer, so the camera does not ease. */
  slide(from: Point, to: Point): void {
    const { focus } = this.camera;
    const [grabbed, reached] = [this.camera.groundAt(from), this.camera.groundAt(to)];
    this.lookAt({ x: focus.x + grabbed.x - reached.x, y: focus.z + grabbed.y - reached.y });
    focus.setX(this.gaze.spot!.x).setZ(this.gaze.spot!.y);
  }
}

function edgeOf({ clientX, clientY, pointerType, buttons, target }: PointerEvent): Point {
  const inMenu = target instanceof Element && target.closest("dialog") !== null;
  const side = (at: number, size: number): number => Number(at >= size - EDGE_PIXELS) - Number(at < EDGE_PIXELS);
  if (pointerType !== "mouse" || buttons !== 0 || inMenu) return { x: 0, y: 0 };
  return { x: side(clientX, innerWidth), y: side(clientY, innerHeight) };
}
