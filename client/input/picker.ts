import { Vector3, type Ray } from "three";
import type { EntityId } from "../../host/simulation/commands.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { Figure } from "../crowd/crowd.ts";
import { DEATH } from "../crowd/motion.ts";
import { isEnemy, type Viewer } from "../crowd/viewer.ts";

export interface Target extends Point {
  readonly id: EntityId;
  /** A row of the pack's types. */
  readonly type: number;
  readonly radius: number;
  readonly top: number;
  /** Whether it is the viewer's. */
  readonly own: boolean;
  /** What a click on it asks for. One with no order can only be aimed at. */
  readonly order: "use" | "chase" | undefined;
}

type Body = { -readonly [Key in keyof Target]: Target[Key] };

/** A click may miss a body by this much. */
const SLACK_CELLS = 0.3;

/** Remembers where the things that can be clicked were drawn, so that a click hits what the player saw. */
export class Picker {
  /** The objects are used again in each frame. */
  private readonly bodies: Body[] = [];
  private length = 0;

  clear(): void {
    this.length = 0;
  }

  add({ row, columns, role, pose, height }: Figure, viewer: Viewer): void {
    if (columns.animation[row] === DEATH || role.projectile) return;
    const player = columns.player[row];
    if (role.maxHealth === 0 && !role.usable && player === 0 && role.radius === 0) return;
    const enemy = role.maxHealth > 0 && isEnemy(viewer, columns.faction[row]);
    const usable = role.usable && columns.pose[row] !== role.spentPose;
    const body = (this.bodies[this.length++] ??= {} as Body);
    body.x = pose.x;
    body.y = pose.y;
    body.top = pose.z + height;
    body.radius = role.radius;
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
      feet.set(body.x, 0.2, body.y);
      head.copy(feet).setY(body.top * 0.8);
      const radius = Math.max(body.radius + SLACK_CELLS, body.order === "use" ? leastUsableRadius : 0);
      const miss = ray.distanceSqToSegment(feet, head) / radius ** 2;
      if (miss < leastMiss) [best, leastMiss] = [body, miss];
    }
    return best && { ...best };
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
