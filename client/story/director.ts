import { MathUtils } from "three";
import type { CutsceneView } from "../../host/story/views.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { Framing, OrbitCamera } from "../scene/camera.ts";

const { clamp, degToRad, euclideanModulo, lerp, smoothstep } = MathUtils;
const RETURN_SECONDS = 0.8;

/** Moves the camera through a cutscene's shots, and gives it back to the player as they had it. */
export class Director {
  private shot?: { readonly id: string; readonly from: Framing };
  private returning?: { readonly from: Framing; seconds: number };

  /** With `still`, every move is a cut. */
  constructor(
    private readonly camera: OrbitCamera,
    private readonly still: () => boolean,
  ) {}

  /** `blend` is how much of the latest tick is being shown. */
  film({ shot, shotId, ticks, ticksLeft }: CutsceneView, subject: Point, blend: number): void {
    const [yaw, pitch] = [-degToRad(shot.bearing), degToRad(shot.pitch)];
    const to = { x: subject.x, y: subject.y, yaw, pitch, distance: shot.distance };
    const { framing } = this.camera;
    if (this.shot?.id !== shotId) this.shot = { id: shotId, from: Number.isFinite(framing.x) ? framing : to };
    this.returning = undefined;
    const progress = shot.cut || this.still() ? 1 : clamp((ticks - ticksLeft + blend) / ticks, 0, 1);
    this.camera.direct(between(this.shot.from, to, progress));
  }

  /** Call it in every frame that has no cutscene. */
  rest(home: Point, elapsedSeconds: number): void {
    const { camera } = this;
    if (this.shot) this.returning = { from: camera.framing, seconds: 0 };
    this.shot = undefined;
    if (!this.returning) return;
    const progress = this.still() ? 1 : Math.min(1, (this.returning.seconds += elapsedSeconds) / RETURN_SECONDS);
    const { pose } = camera;
    camera.direct(between(this.returning.from, { ...pose, x: home.x, y: home.y }, progress));
    if (progress === 1) [camera.pose, this.returning] = [pose, undefined];
  }

  /** No move crosses from one location to another. */
  forget(): void {
    this.shot = this.returning = undefined;
  }
}

function between(from: Framing, to: Framing, progress: number): Framing {
  const share = smoothstep(progress, 0, 1);
  const shorterTurn = euclideanModulo(to.yaw - from.yaw + Math.PI, 2 * Math.PI) - Math.PI;
  const [x, y, pitch, distance] = (["x", "y", "pitch", "distance"] as const).map((key) =>
    lerp(from[key], to[key], share),
  );
  return { x, y, pitch, distance, yaw: from.yaw + shorterTurn * share };
}
