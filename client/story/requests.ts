import type { Game } from "../../host/game/game.ts";
import type { Intent } from "../../host/simulation/commands.ts";

/** Sends the story's intents. A screen lags behind the room, so each topic waits for the room's answer to the last. */
export class Requests {
  /** By topic: the tick by which it has been answered, once that is known. */
  private readonly waiting = new Map<string, number | undefined>();

  constructor(private readonly game: Pick<Game, "spectator" | "status" | "snapshot" | "submit">) {}

  /** Call it after the game has run its ticks. */
  update(): void {
    const { game, waiting } = this;
    if (waiting.size === 0) return;
    const { prediction, confirmedTick } = game.status;
    for (const [topic, tick] of waiting) {
      if (tick === undefined && prediction.pendingCommands > 0) continue;
      // A load can put the clock back.
      const answeredBy = Math.min(tick ?? confirmedTick, confirmedTick);
      if (game.snapshot().tick >= answeredBy) waiting.delete(topic);
      else waiting.set(topic, answeredBy);
    }
  }

  awaits(topic: string): boolean {
    return this.waiting.has(topic);
  }

  send(intent: Intent, topic: string = intent.kind): void {
    if (!this.awaits(topic)) this.repeat(intent, topic);
  }

  /** For what a player may well mean twice in a row. It does not wait. */
  repeat(intent: Intent, topic: string = intent.kind): void {
    const { game, waiting } = this;
    if (game.spectator || game.status.connection !== "connected") return;
    waiting.set(topic, undefined);
    game.submit(intent);
  }
}
