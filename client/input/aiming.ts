import { signal } from "@preact/signals";
import type { Game } from "../../host/game/game.ts";
import { cornerOf } from "../../host/simulation/actions.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { intentOf, type Button } from "../hud/offers.ts";
import { NEUTRAL_COLOR } from "../scene/colors.ts";
import type { Stage } from "../scene/stage.ts";
import type { Orders } from "./orders.ts";
import type { Target } from "./picker.ts";

/** Where an action would land. */
export interface Preview {
  /** What the intent carries. */
  readonly aim: Point & { readonly id?: number };
  /** The cells that it would take, if it is aimed at cells. */
  readonly cells?: Point & { readonly width: number; readonly height: number };
  /** The kernel's reason to refuse it. */
  readonly refusal: string | undefined;
}

/** An action that has been chosen, and waits to be aimed. */
export class Aiming {
  readonly preview = signal<Preview | undefined>(undefined);
  /** Where it is aimed. A finger leaves it there, and a mouse moves it in each frame. */
  private at?: Preview["aim"];
  private judged?: Snapshot;

  constructor(
    readonly button: Button,
    private readonly game: Game,
    private readonly orders: Orders,
    private readonly stage: () => Stage,
  ) {}

  get snaps(): boolean {
    return this.button.action.aim === "cell";
  }

  /** Returns whether that is somewhere new. */
  point(ground: Point | undefined, target?: Target): boolean {
    const before = this.at;
    const id = this.button.action.aim === "entity" ? target?.id : undefined;
    this.at = ground && (this.snaps ? this.centreAt(ground) : { ...ground, id });
    const moved = before?.x !== this.at?.x || before?.y !== this.at?.y || before?.id !== this.at?.id;
    if (moved) this.judged = undefined;
    this.update();
    return moved;
  }

  covers({ x, y }: Point): boolean {
    const cells = this.preview.value?.cells;
    return !!cells && x >= cells.x && y >= cells.y && x < cells.x + cells.width && y < cells.y + cells.height;
  }

  /** Asks the kernel again if the aim or the state has changed. */
  update(): void {
    const { at, game } = this;
    if (this.judged === game.snapshot()) return;
    this.judged = game.snapshot();
    const [width, height] = this.button.choice.footprint;
    const cells = at && this.snaps ? { x: at.x - width / 2, y: at.y - height / 2, width, height } : undefined;
    this.preview.value = at && { aim: at, cells, refusal: game.refusal?.(intentOf(this.button, at)) };
  }

  /** Returns whether it was sent. A placement that shows red is not, so that the player can try elsewhere. */
  commit(): boolean {
    const preview = this.preview.value;
    if (!preview || (this.snaps && preview.refusal !== undefined)) return false;
    this.orders.send(intentOf(this.button, preview.aim));
    this.stage().markers.mark(preview.aim, NEUTRAL_COLOR);
    return true;
  }

  private centreAt(ground: Point): Point {
    const { footprint } = this.button.choice;
    const corner = cornerOf(footprint, ground, this.stage().staging.land);
    return { x: corner.x + footprint[0] / 2, y: corner.y + footprint[1] / 2 };
  }
}
