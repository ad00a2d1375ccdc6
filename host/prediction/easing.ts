// Turns predicted ticks into a body that is smooth to look from.
import type { Frame, OwnBody } from "../game/game.ts";
import type { Capsule } from "../simulation/capsule.ts";
import type { Point3 } from "../simulation/queries.ts";
import type { Trail } from "./trail.ts";

/** Half of what is left of a correction, a step or a change of stance goes in this time. */
const HALF_LIFE_MS = 50;
/** A correction is a teleport if it is longer than this many cells, plus what the body covers in that time. */
const SNAP_CELLS = 1.5;
const SNAP_SECONDS = 0.5;
/** What is left of a correction is dropped once it is too small to see. */
const UNSEEN_CELLS = 1e-4;
const ZERO: Point3 = { x: 0, y: 0, z: 0 };

export function distanceBetween(one: Point3, other: Point3): number {
  return Math.hypot(one.x - other.x, one.y - other.y, one.z - other.z);
}

/** No ramp that can be walked is as steep as a step. */
function isStep(from: Point3, to: Point3): boolean {
  return Math.abs(to.z - from.z) > Math.hypot(to.x - from.x, to.y - from.y);
}

function between(from: Point3, to: Point3, share: number): Point3 {
  const along = (axis: keyof Point3): number => from[axis] + (to[axis] - from[axis]) * share;
  return { x: along("x"), y: along("y"), z: along("z") };
}

function bodyAt({ x, y, z }: Point3, { eyes, crouched, grounded, velocityX, velocityY }: Capsule): OwnBody {
  return { x, y, z, eyes, crouched, grounded, speed: Math.hypot(velocityX, velocityY) };
}

function snapCells(...capsules: Capsule[]): number {
  const speeds = capsules.map(({ velocityX, velocityY, velocityZ }) => Math.hypot(velocityX, velocityY, velocityZ));
  return SNAP_CELLS + Math.max(...speeds) * SNAP_SECONDS;
}

/** The body at a moment between two ticks of a trail. */
export function bodyOnTrail(trail: Trail, moment: number): OwnBody {
  const tick = Math.ceil(moment);
  const [from, to] = [trail.at(tick - 1), trail.at(tick)];
  const point = between(from, to, moment - tick + 1);
  // A step is taken whole, so that the easing can tell it from a slope.
  return bodyAt(from.grounded && to.grounded && isStep(from, to) ? { ...point, z: to.z } : point, to);
}

/** The body where a frame has it, as it has everybody else's. */
export function bodyInFrame({ previous, current, blend }: Frame, capsule: Capsule): OwnBody {
  const [from, to] = [previous, current].map((snapshot) => snapshot.entity(capsule.entity));
  if (to?.location !== capsule.location) return bodyAt(capsule, capsule);
  const glides = from?.location === to.location && distanceBetween(from, to) <= snapCells(capsule);
  return bodyAt(between(glides ? from : to, to, blend), capsule);
}

/** Holds how far the picture is from the prediction, and lets that fade. */
export class Easing {
  private offset = ZERO;
  private last?: OwnBody;

  /** The next body is drawn just where it is. */
  snap(): void {
    this.offset = ZERO;
    this.last = undefined;
  }

  /** The body was taken to be at `from`, and is at `to`. */
  correct(from: Point3, to: Point3, ...capsules: Capsule[]): void {
    if (distanceBetween(from, to) > snapCells(...capsules)) return this.snap();
    const { x, y, z } = this.offset;
    this.offset = { x: x + from.x - to.x, y: y + from.y - to.y, z: z + from.z - to.z };
    // The next frame must not take the correction for a step as well.
    this.last &&= { ...this.last, grounded: false };
  }

  draw(body: OwnBody, frameMs: number): OwnBody {
    const { last = body } = this;
    const step = last.grounded && body.grounded && isStep(last, body) ? body.z - last.z : 0;
    const kept = 0.5 ** (frameMs / HALF_LIFE_MS);
    const fade = (cells: number): number => (Math.abs(cells * kept) < UNSEEN_CELLS ? 0 : cells * kept);
    const { x, y, z } = this.offset;
    this.offset = { x: fade(x), y: fade(y), z: fade(z - step) };
    this.last = { ...body, eyes: body.eyes + fade(last.eyes - body.eyes) };
    return { ...this.last, x: body.x + this.offset.x, y: body.y + this.offset.y, z: body.z + this.offset.z };
  }
}
