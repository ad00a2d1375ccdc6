import { itemsOf, resourceOf } from "../../host/inventory/views.ts";
import { ticksPerSecond } from "../../host/pack/compiled.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import { shortcutName } from "../input/bindings.ts";
import type { Orders } from "../input/orders.ts";
import type { Target } from "../input/picker.ts";
import { isShortcut } from "../input/shortcuts.ts";
import type { Session } from "../play/session.ts";
import type { Grip } from "./grip.ts";

/** A node is gathered from again only from this near its edge, where using it does not walk the body up to it. */
const ARM_CELLS = 2.5;
/** The next use is sent this early. The kernel holds it until it is due, so the pace does not suffer from the delay. */
const EARLY_SHARE = 0.8;

/** What a player does with plain items: keeps gathering while a control is held, swings, and uses what is in hand. */
export class Chores {
  /** The `code` of the key for using, while it is down. */
  private key?: string;
  private fired = false;
  /** A press that has gathered or used something is no attack, for as long as it lasts. */
  private spent = false;
  private sentAt = -Infinity;

  constructor(
    private readonly session: Session,
    private readonly orders: Orders,
  ) {
    const { pack, stopped: signal } = session;
    const press = (event: KeyboardEvent): void => {
      if (isShortcut(pack, "use", shortcutName(event))) this.key = event.code;
    };
    addEventListener("keydown", press, { signal });
    addEventListener("keyup", ({ code }) => code === this.key && (this.key = undefined), { signal });
    addEventListener("blur", () => (this.key = undefined), { signal });
  }

  /** Call it when the player has used something by a key or a button. */
  used(): void {
    this.sentAt = this.seconds;
  }

  /** Returns what is left of the grip. `target` is what could be used. */
  steer(grip: Grip, target: Target | undefined): Grip {
    const { game, pack, pad, hotbar, stage } = this.session;
    const item = itemsOf(pack).find(({ id }) => id === hotbar?.item);
    const node = target && resourceOf({ pack, snapshot: game.snapshot(), player: game.playerId }, target.id);
    const gathers = node !== undefined && this.reaches(target!);
    stage.hand.wield(item && pack.look.models[item.model ?? ""], item?.tool !== undefined);
    if (grip.fire && !this.fired) {
      this.spent = gathers || (!item?.tool && (hotbar?.use() ?? false));
      if (this.spent && !gathers) stage.hand.recoil();
    }
    this.fired = grip.fire;
    const held = this.key !== undefined || pad.holds("X") || (grip.fire && this.spent);
    if (gathers && held && this.seconds - this.sentAt >= (node.paceTicks / ticksPerSecond(pack)) * EARLY_SHARE) {
      this.orders.send({ kind: "use", target: target!.id });
      this.used();
    }
    return this.spent ? { ...grip, fire: false } : grip;
  }

  take(events: readonly GameEvent[]): void {
    const { viewer, stage, game } = this.session;
    const shoots = stage.crowd.wielding?.roleOf(game.snapshot(), game.playerId)?.hitscan;
    const swings = ({ kind, entity, other }: GameEvent): boolean =>
      kind === "gathered" ? other === viewer.body : kind === "swung" && entity === viewer.body && !shoots;
    if (events.some(swings)) stage.hand.swing();
  }

  private get seconds(): number {
    return this.session.stage.staging.clock.seconds;
  }

  private reaches({ x, y, radius }: Target): boolean {
    const { viewer } = this.session;
    return Math.hypot(x - viewer.x, y - viewer.y) - radius < ARM_CELLS;
  }
}
