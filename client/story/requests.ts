import type { Game } from "../../host/game/game.ts";
import type { Intent } from "../../host/simulation/commands.ts";

/** Sends the story's intents. A screen lags behind the room, so each topic waits for the room's answer to the last. */
export class Requests {
  private readonly waiting = new Set<string>();

  constructor(private readonly game: Pick<Game, "spectator" | "status" | "submit">) {}

  /** Call it after the game has run its ticks. */
  update(): void {
    if (this.game.status.prediction.pendingCommands === 0) this.waiting.clear();
  }

  send(intent: Intent, topic: string = intent.kind): void {
    const { game, waiting } = this;
    if (game.spectator || game.status.connection !== "connected" || waiting.has(topic)) return;
    waiting.add(topic);
    game.submit(intent);
  }
}
