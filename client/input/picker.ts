import { Vector3, type Ray } from "three";
import type { EntityId } from "../../host/simulation/commands.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { Figure } from "../crowd/crowd.ts";
import { DEATH } from "../crowd/motion.ts";
import { isEnemy, type Viewer } from "../crowd/viewer.ts";

const ORDERS = [undefined, "use", "chase"] as const;

export interface Target extends Point {
  readonly id: EntityId;
  readonly radius: number;
  /** What a click on it asks for. One with no order can only be aimed at. */
  readonly order: (typeof ORDERS)[number];
}

/** A click may miss a body by this much. */
const SLACK_CELLS = 0.3;

/** Remembers where the things that can be clicked were drawn, so that a click hits what the player saw. */
export class Picker {
  /** Six numbers each: x, y, height, radius, id, and an index into `ORDERS`. */
  private readonly bodies: number[] = [];
  private length = 0;

  clear(): void {
    this.length = 0;
  }

  add({ row, columns, role, pose, height }: Figure, viewer: Viewer): void {
    if (columns.animation[row] === DEATH) return;
    const enemy = role.maxHealth > 0 && isEnemy(viewer, columns.faction[row]);
    if (role.maxHealth === 0 && !role.usable) return;
    const order = columns.id[row] === viewer.body ? undefined : enemy ? "chase" : role.usable ? "use" : undefined;
    const { bodies } = this;
    bodies[this.length++] = pose.x;
    bodies[this.length++] = pose.y;
    bodies[this.length++] = pose.z + height;
    bodies[this.length++] = role.radius;
    bodies[this.length++] = columns.id[row];
    bodies[this.length++] = ORDERS.indexOf(order);
  }

  /** The body that a ray passes closest to, if it passes through any. Friends count only with `anybody`. */
  pick(ray: Ray, anybody: boolean): Target | undefined {
    const { bodies } = this;
    const [feet, head] = [new Vector3(), new Vector3()];
    let [best, leastMiss] = [-1, 1];
    for (let at = 0; at < this.length; at += 6) {
      if (!anybody && !ORDERS[bodies[at + 5]]) continue;
      feet.set(bodies[at], 0.2, bodies[at + 1]);
      head.copy(feet).setY(bodies[at + 2] * 0.8);
      const miss = ray.distanceSqToSegment(feet, head) / (bodies[at + 3] + SLACK_CELLS) ** 2;
      if (miss < leastMiss) [best, leastMiss] = [at, miss];
    }
    if (best < 0) return undefined;
    const [x, y, , radius, id, order] = bodies.slice(best, best + 6);
    return { x, y, radius, id, order: ORDERS[order] };
  }
}
