import { Vector3, type Ray } from "three";
import type { EntityId } from "../../host/simulation/commands.ts";
import type { Point } from "../../host/simulation/queries.ts";
import { copyOf, entryIntoBox, reachAlong, UP, type Box } from "../building/box.ts";
import type { Figure } from "../crowd/crowd.ts";
import { DEATH } from "../crowd/motion.ts";
import { isEnemy, type Viewer } from "../crowd/viewer.ts";

export interface Target extends Point {
  readonly id: EntityId;
  /** A row of the pack's types. */
  readonly type: number;
  readonly radius: number;
  /** The heights of its feet and its head. */
  readonly z: number;
  readonly top: number;
  /** Whether it is the viewer's. */
  readonly own: boolean;
  /** What a click on it asks for. One with no order can only be aimed at. */
  readonly order: "use" | "chase" | undefined;
  /** The shape of a rigid body, which a crosshair goes by. */
  readonly box?: Box;
}

type Body = { -readonly [Key in keyof Target]: Target[Key] };

/** A click may miss a body by this much. */
const SLACK_CELLS = 0.3;
/** A thing that can be used is at least this wide to a crosshair. */
const LEAST_USABLE_RADIUS = 0.45;

/** Remembers where the things that can be clicked were drawn, so that a click hits what the player saw. */
export class Picker {
  /** The objects are used again in each frame. */
  private readonly bodies: Body[] = [];
  private length = 0;

  clear(): void {
    this.length = 0;
  }

  add({ row, columns, role, pose, height, box }: Figure, viewer: Viewer): void {
    if (columns.animation[row] === DEATH || role.projectile) return;
    const player = columns.player[row];
    if (role.maxHealth === 0 && !role.usable && player === 0 && role.radius === 0 && !box) return;
    const enemy = role.maxHealth > 0 && isEnemy(viewer, columns.faction[row]);
    const usable = role.usable && columns.pose[row] !== role.spentPose;
    const body = (this.bodies[this.length++] ??= {} as Body);
    body.x = pose.x;
    body.y = pose.y;
    body.z = pose.z;
    body.top = pose.z + height;
    body.radius = role.radius;
    body.box = box && copyOf(box);
    if (box) standRound(body, box);
    body.id = columns.id[row];
    body.type = columns.type[row];
    body.own = player !== 0 && player === viewer.player;
    body.order = body.id === viewer.body ? undefined : enemy ? "chase" : usable ? "use" : undefined;
  }

  /** The body that a ray passes closest to, if it passes through any. Friends count only with `anybody`. */
  pick(ray: Ray, anybody: boolean, leastUsableRadius = 0): Target | undefined {
    const [feet, head] = [new Vector3(), new Vector3()];
    let best: Target | undefined;
    let leastMiss = 1;
    for (let index = 0; index < this.length; index++) {
      const body = this.bodies[index];
      if (!anybody && !body.order) continue;
      feet.set(body.x, body.z + 0.2, body.y);
      head.copy(feet).setY(body.z + (body.top - body.z) * 0.8);
      const radius = Math.max(body.radius + SLACK_CELLS, body.order === "use" ? leastUsableRadius : 0);
      const miss = ray.distanceSqToSegment(feet, head) / radius ** 2;
      if (miss < leastMiss) [best, leastMiss] = [body, miss];
    }
    return best && { ...best };
  }

  /** The first body that a ray meets within a range, and how far along the ray that is. */
  first(ray: Ray, range: number): { readonly target: Target; readonly distance: number } | undefined {
    let best: Target | undefined;
    let distance = range;
    for (let index = 0; index < this.length; index++) {
      const along = entryInto(this.bodies[index], ray);
      if (along < distance) [best, distance] = [this.bodies[index], along];
    }
    return best && { target: { ...best }, distance };
  }

  /** Of those in view that take this order, the one whose edge is nearest to a point. */
  nearest(order: "use" | "chase", { x, y }: Point, withinCells: number): Target | undefined {
    let best: Target | undefined;
    let least = withinCells;
    for (let index = 0; index < this.length; index++) {
      const body = this.bodies[index];
      const gap = body.order === order ? Math.hypot(body.x - x, body.y - y) - body.radius : Infinity;
      if (gap < least) [best, least] = [body, gap];
    }
    return best && { ...best };
  }

  /** An entity as it was drawn, if it is in view. It lasts until the next frame. */
  find(id: EntityId): Target | undefined {
    return this.bodies.find((body, index) => index < this.length && body.id === id);
  }

  /** The viewer's own, of those in view. They last until the next frame. */
  own(): Target[] {
    return this.bodies.slice(0, this.length).filter(({ own }) => own);
  }
}

/** Gives a tumbling body the upright cylinder that rings and clicks from above go by. */
function standRound(body: Body, box: Box): void {
  const [{ centre, half }, reach] = [box, reachAlong(box, UP)];
  [body.x, body.y, body.z, body.top] = [centre.x, centre.z, centre.y - reach, centre.y + reach];
  body.radius = Math.max(half.x, half.z);
}

/** How far along a ray it enters its box, or else an upright cylinder. Infinite if it never does. */
function entryInto({ x, y, z, top, radius, order, box }: Target, ray: Ray): number {
  if (box) return entryIntoBox(box, ray);
  const { origin, direction } = ray;
  const reach = order === "use" ? Math.max(radius, LEAST_USABLE_RADIUS) : radius;
  const [east, south] = [x - origin.x, y - origin.z];
  const level = Math.max(direction.x ** 2 + direction.z ** 2, 1e-9);
  const nearest = (east * direction.x + south * direction.z) / level;
  const half = Math.sqrt(nearest ** 2 + (reach ** 2 - east ** 2 - south ** 2) / level);
  const [feet, head] = [(z - origin.y) / direction.y, (top - origin.y) / direction.y];
  const from = Math.max(nearest - half, Math.min(feet, head), 0);
  return from <= Math.min(nearest + half, Math.max(feet, head)) ? from : Infinity;
}
