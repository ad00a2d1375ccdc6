import type { Game } from "../../host/game/game.ts";
import { carriedOf, type Carried } from "../../host/inventory/views.ts";
import type { Intent } from "../../host/simulation/commands.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { Requests } from "../story/requests.ts";
import { Notches } from "./wheel.ts";

type Holder = Pick<Game, "pack" | "playerId" | "spectator" | "status" | "snapshot" | "submit">;

/** Which slot of the hotbar is selected. The player's choice shows at once, and the room's once it has answered. */
export class Hotbar {
  private readonly requests: Requests;
  private wanted = 0;
  private seen?: { readonly snapshot: Snapshot; readonly player: number; readonly carried?: Carried };

  constructor(
    private readonly game: Holder,
    private readonly changed: () => void,
  ) {
    this.requests = new Requests(game);
  }

  get slot(): number {
    return this.requests.awaits("select") ? this.wanted : (this.carried?.selected ?? 0);
  }

  /** The id of what is in that slot. */
  get item(): string | undefined {
    return this.carried?.hotbar[this.slot]?.stack?.item.id;
  }

  /** Call it after the game has run its ticks. */
  update(): void {
    this.requests.update();
  }

  /** Returns whether there is such a slot. */
  select(slot: number): boolean {
    if (!this.carried?.hotbar[slot]) return false;
    if (slot === this.slot) return true;
    this.wanted = slot;
    this.requests.repeat({ kind: "select", slot });
    this.changed();
    return true;
  }

  /** Goes round. */
  step(by: number): boolean {
    const size = this.carried?.hotbar.length ?? 0;
    return size > 0 && this.select((this.slot + by + size) % size);
  }

  /** Zero is the tenth slot. */
  takeKey(key: string): boolean {
    return /^\d$/.test(key) && this.select((Number(key) + 9) % 10);
  }

  takeWheel(surface: HTMLElement, signal: AbortSignal): void {
    const notches = new Notches();
    surface.addEventListener("wheel", (event) => this.step(notches.take(event)), { signal, passive: true });
  }

  dropOne(): boolean {
    return this.item !== undefined && this.send({ kind: "drop", slot: this.slot, count: 1 });
  }

  /** What is in the hand, if it can be used. */
  get usable(): boolean {
    return this.carried?.hotbar[this.slot]?.stack?.item.usable ?? false;
  }

  use(): boolean {
    return this.usable && this.send({ kind: "useItem", item: this.item! });
  }

  private send(intent: Intent): true {
    this.requests.repeat(intent);
    return true;
  }

  private get carried(): Carried | undefined {
    const { pack, playerId: player, spectator } = this.game;
    const snapshot = this.game.snapshot();
    if (this.seen?.snapshot !== snapshot || this.seen.player !== player) {
      this.seen = { snapshot, player, carried: spectator ? undefined : carriedOf({ pack, snapshot, player }) };
    }
    return this.seen.carried;
  }
}
