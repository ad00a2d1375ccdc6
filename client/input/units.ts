import type { Game } from "../../host/game/game.ts";
import type { EntityId } from "../../host/simulation/commands.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { OrbitCamera } from "../scene/camera.ts";
import type { Stage } from "../scene/stage.ts";
import type { Press } from "./gestures.ts";
import type { Orders } from "./orders.ts";
import type { Target } from "./picker.ts";
import { commandable, type Selection } from "./selection.ts";

const DOUBLE_CLICK_MS = 400;

/** Selects the player's entities, and gives all of them one order. */
export class UnitControls {
  private clicked?: { readonly type: number; readonly press: Press };

  constructor(
    private readonly game: Game,
    private readonly camera: OrbitCamera,
    private readonly stage: () => Stage,
    private readonly orders: Orders,
    readonly selection: Selection,
  ) {}

  /** A finger has no right button, so its tap on anything but the player's own is an order. */
  click(press: Press, target: Target | undefined): void {
    const { selection, clicked } = this;
    this.clicked = target?.own ? { type: target.type, press } : undefined;
    if (!target?.own) {
      if (!press.shift && !(press.touch && this.command(press.from))) selection.set([]);
    } else if (clicked?.type === target.type && isDouble(clicked.press, press)) {
      const alike = this.stage().picker.own();
      this.take(
        alike.filter(({ type }) => type === target.type),
        press.shift,
      );
    } else if (press.shift) selection.toggle(target.id);
    else selection.set([target.id]);
  }

  /** What cannot walk is taken only if the box holds nothing that can. */
  box({ from, shift }: Press, to: Point): void {
    const between = (value: number, one: number, other: number): boolean => (value - one) * (value - other) <= 0;
    const { picker, staging } = this.stage();
    const inside = picker.own().filter((body) => {
      const { x, y } = this.camera.project(body.x, body.y, body.top / 2);
      return between(x, from.x, to.x) && between(y, from.y, to.y);
    });
    const walkers = inside.filter(({ type }) => staging.cast[type].stepPerTick > 0);
    this.take(walkers.length > 0 ? walkers : inside, shift);
  }

  /** Orders the selection to what is at a screen position. Returns whether any of it can walk. */
  command(at: Point): boolean {
    const walkers = this.walkers();
    if (walkers.length === 0) return false;
    const target = this.stage().picker.pick(this.camera.rayThrough(at), false);
    if (target) this.orders.engage(target, walkers);
    else this.orders.walk("move", this.camera.groundAt(at), walkers);
    return true;
  }

  /** Those of some entities that can take an order to walk. */
  walkers(ids = this.selection.ids): EntityId[] {
    const snapshot = this.game.snapshot();
    const [{ cast }, types] = [this.stage().staging, snapshot.column("entities", "type")];
    return commandable(snapshot, this.game.playerId, ids).filter((id) => {
      const role = cast[types[snapshot.rowOf(id)!]];
      return role.stepPerTick > 0 && !role.projectile;
    });
  }

  /** Every walker that the player has in this location. */
  army(): EntityId[] {
    return this.walkers(this.game.snapshot().ownedBy(this.game.playerId));
  }

  members(digit: string): EntityId[] {
    return commandable(this.game.snapshot(), this.game.playerId, this.selection.groups[digit] ?? []);
  }

  private take(bodies: readonly Target[], adding: boolean): void {
    this.selection[adding ? "add" : "set"](bodies.map(({ id }) => id));
  }
}

function isDouble(first: Press, second: Press): boolean {
  const pixels = Math.hypot(first.from.x - second.from.x, first.from.y - second.from.y);
  return second.atMs - first.atMs < DOUBLE_CLICK_MS && pixels < (second.touch ? 24 : 6);
}
