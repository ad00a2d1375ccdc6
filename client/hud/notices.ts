import type { Game } from "../../host/game/game.ts";
import type { Banner } from "../../host/pack/look/look.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import { holds, type Variables } from "./variables.ts";

const BANNER_MS = 3200;
const LINE_MS = 4000;
const MAX_LINES = 3;

/** What the HUD says for a moment because of an event: banners, and who came or went. */
export class Notices {
  private readonly signalledAt = new Map<string, number>();
  private lines: { readonly text: string; readonly at: number }[] = [];

  constructor(private readonly game: Game) {}

  take(events: readonly GameEvent[], nowMs: number): void {
    for (const { kind, name, player, entity } of events) {
      const own = player === this.game.playerId;
      if (kind === "signal") this.signalledAt.set(name, nowMs);
      else if (kind === "ruleFailed") console.warn(`A rule of entity ${entity} failed: ${name}`);
      else if ((kind === "joined" || kind === "left") && !own) {
        const who = this.game.snapshot().player(player);
        if (who && !who.bot) this.lines = [...this.lines, { text: `${who.name} ${kind}`, at: nowMs }].slice(-MAX_LINES);
      }
    }
  }

  /** The first of the pack's banners that is due. */
  banner(variables: Variables, nowMs: number): Banner | undefined {
    const fresh = (signal: string): boolean => nowMs - (this.signalledAt.get(signal) ?? -Infinity) < BANNER_MS;
    return this.game.pack.look.hud.banners.find(
      ({ signal, when }) => holds(when, variables) && (signal === undefined || fresh(signal)),
    );
  }

  recent(nowMs: number): string[] {
    return this.lines.filter(({ at }) => nowMs - at < LINE_MS).map(({ text }) => text);
  }
}
