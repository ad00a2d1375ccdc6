import type { Roaming } from "../../host/scenes/field.ts";
import { measure } from "../../host/scenes/measure.ts";

const WATCHED_TICKS = 40;

/** A count of ticks is infinite if some walker was still waiting at the end. */
export interface NewGoals {
  readonly worstMs: number;
  readonly ticksToMove: number;
  readonly ticksToRoute: number;
}

/** Sends every walker somewhere else, with one command each, and watches the ticks that follow. */
export function giveNewGoals(scene: Roaming): NewGoals {
  const starts = scene.walkers();
  scene.sendAll(starts);
  const [movedAt, routedAt] = [starts.map(() => Infinity), starts.map(() => Infinity)];
  let worstMs = 0;
  for (let tick = 1; tick <= WATCHED_TICKS; tick++) {
    worstMs = Math.max(worstMs, measure({ run: () => scene.step() }, 1).meanMs);
    const routed = scene.crowd.routed();
    scene.walkers().forEach(({ x, y }, walker) => {
      if (x !== starts[walker].x || y !== starts[walker].y) movedAt[walker] = Math.min(movedAt[walker], tick);
      if (routed[walker]) routedAt[walker] = Math.min(routedAt[walker], tick);
    });
  }
  return { worstMs, ticksToMove: Math.max(...movedAt), ticksToRoute: Math.max(...routedAt) };
}
