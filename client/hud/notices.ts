import { Faults } from "../../host/game/faults.ts";
import type { Game } from "../../host/game/game.ts";
import type { Banner } from "../../host/pack/look/hud.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import { explainRefusal, STALE_ANSWER } from "./refusals.ts";
import { holds, type Variables } from "./variables.ts";

const BANNER_MS = 3200;
const LINE_MS = 4000;
const REFUSAL_MS = 1800;
const MAX_LINES = 3;

interface Line {
  readonly text: string;
  readonly at: number;
}

/** What the HUD says for a moment because of an event: banners, refusals, faults, and who came or went. */
export class Notices {
  private readonly signalledAt = new Map<string, number>();
  private readonly faults = new Faults();
  private lines: Line[] = [];
  private refused?: Line;

  constructor(private readonly game: Game) {}

  take(events: readonly GameEvent[], nowMs: number): void {
    for (const { kind, name, player } of events) {
      const own = player === this.game.playerId;
      if (kind === "signal") this.signalledAt.set(name, nowMs);
      else if ((kind === "refused" || (kind === "released" && name)) && own && name !== STALE_ANSWER)
        this.refused = { text: explainRefusal(name), at: nowMs };
      else if (kind === "acted" && own) this.refused = undefined;
      else if ((kind === "joined" || kind === "left") && !own) {
        const who = this.game.snapshot().player(player);
        if (who && !who.bot) this.say(`${isolated(who.name)} ${kind}`, nowMs);
      }
    }
    for (const { message, firstTick } of this.faults.take(events, () => this.game.snapshot())) {
      console.warn(`Tick ${firstTick}: ${message}`);
      this.say(`Warning: ${message}`, nowMs);
    }
  }

  /** Why the player's last command did nothing, if that was a moment ago. */
  refusal(nowMs: number): string | undefined {
    return this.refused && nowMs - this.refused.at < REFUSAL_MS ? this.refused.text : undefined;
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

  private say(text: string, at: number): void {
    this.lines = [...this.lines, { text, at }].slice(-MAX_LINES);
  }
}

/** Keeps a name's direction from turning the sentence round it. */
function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
