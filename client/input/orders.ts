import type { Game } from "../../host/game/game.ts";
import type { EntityId, Intent } from "../../host/simulation/commands.ts";
import type { Point } from "../../host/simulation/queries.ts";
import { ENEMY_COLOR, FRIEND_COLOR, NEUTRAL_COLOR } from "../scene/colors.ts";
import type { Stage } from "../scene/stage.ts";
import type { Land } from "../terrain/land.ts";
import type { Target } from "./picker.ts";

/** Sends intents, and marks on the ground that it has. An order with no `entities` is for the player's body. */
export class Orders {
  constructor(
    private readonly game: Game,
    private readonly stage: () => Stage,
    private readonly sent: (intent: Intent) => void,
  ) {}

  /** None is given while the connection is down: a pile of stale orders would be a surprise when it returns. */
  send(intent: Intent): void {
    if (this.game.status.connection !== "connected") return;
    this.game.submit(intent);
    this.sent(intent);
  }

  walk(kind: "move" | "attackMove", point: Point, entities?: readonly EntityId[]): void {
    const goal = onLand(this.stage().staging.land, point);
    this.send({ kind, ...goal, entities });
    this.stage().markers.mark(goal, kind === "move" ? FRIEND_COLOR : ENEMY_COLOR);
  }

  engage(target: Target, entities?: readonly EntityId[]): void {
    if (!target.order) return;
    this.send({ kind: target.order, target: target.id, entities });
    this.stage().markers.mark(target, target.order === "chase" ? ENEMY_COLOR : NEUTRAL_COLOR);
  }
}

export function onLand({ width, height }: Land, { x, y }: Point): Point {
  const within = (value: number, size: number): number => Math.min(Math.max(value, 0.5), size - 0.5);
  return { x: within(x, width), y: within(y, height) };
}
