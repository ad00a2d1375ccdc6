import { STRIKES } from "../../host/pack/look/look.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { Figure } from "../crowd/crowd.ts";
import { isEnemy, type Viewer } from "../crowd/viewer.ts";
import type { Target } from "../input/picker.ts";
import { ENEMY_COLOR, linear, NEUTRAL_COLOR } from "../scene/colors.ts";
import type { Glows } from "./glows.ts";

const MARKER_SECONDS = 0.55;
const SWEEP_DIRECTIONS = STRIKES.map((strike) => (strike === "slash" ? -1 : Number(strike === "backslash")));
const SMASH = STRIKES.indexOf("smash");

/** What tells a player what is going on: where they clicked, who they are, whom they fight, and where blows land. */
export class Markers {
  private order?: { readonly at: Point; readonly color: string; age: number };

  constructor(private readonly glows: Glows) {}

  /** Shows that an order was given, before the room has heard of it. */
  mark(at: Point, color: string): void {
    this.order = { at, color, age: 0 };
  }

  get marking(): boolean {
    return this.order !== undefined;
  }

  draw(hovered: Target | undefined, elapsedSeconds: number): void {
    if (hovered) {
      const color = linear(hovered.order === "chase" ? ENEMY_COLOR : NEUTRAL_COLOR);
      this.glows.ring(hovered, hovered.radius + 0.3, color, 0.7);
    }
    if (!this.order) return;
    const { at, color, age } = this.order;
    const left = 1 - age / MARKER_SECONDS;
    this.glows.ring(at, 0.3 + 0.55 * left * left, linear(color), Math.min(1, left * 2));
    this.glows.halo(at, 0.1, 0.45, linear(color), left);
    this.order.age += elapsedSeconds;
    if (this.order.age >= MARKER_SECONDS) this.order = undefined;
  }

  adorn(figure: Figure, viewer: Viewer): void {
    const { row, columns, role, pose } = figure;
    const id = columns.id[row];
    if (id === viewer.body) this.glows.ring(pose, role.radius + 0.35, pose.tint, 0.9);
    if (id === viewer.target && pose.fallen === 0 && isEnemy(viewer, columns.faction[row])) {
      this.glows.ring(pose, role.radius + 0.3, linear(ENEMY_COLOR), 1);
    }
    if (pose.strikeProgress > 0.6 && pose.strikeProgress < 1.8) this.drawBlow(figure);
  }

  private drawBlow({ role, pose, height }: Figure): void {
    const after = Math.max(0, pose.strikeProgress - 1) / 0.8;
    const direction = SWEEP_DIRECTIONS[pose.strike];
    const reach = Math.min(role.reach + 0.3, height * 1.3);
    if (role.hitscan) return;
    if (direction !== 0) {
      const turned = (Math.min(pose.strikeProgress, 1) - 0.8) * 5.5 + after * 0.5;
      this.glows.sweep(pose, pose.z + height * 0.45, reach, pose.facing + direction * turned, direction, 1 - after);
    } else if (pose.strike === SMASH && after > 0) {
      const at = { x: pose.x + Math.cos(pose.facing) * reach * 0.7, y: pose.y + Math.sin(pose.facing) * reach * 0.7 };
      this.glows.ring(at, 0.4 + Math.sqrt(after) * 1.1, linear(NEUTRAL_COLOR), (1 - after) * 0.7);
    }
  }
}
