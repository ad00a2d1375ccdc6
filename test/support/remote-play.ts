import type { Game } from "../../host/game/game.ts";
import { StepFailure } from "../../host/playthrough/context.ts";
import { Play } from "../../host/playthrough/play.ts";
import type { Playthrough } from "../../host/playthrough/read.ts";
import type { Match } from "../../host/room/match.ts";
import type { Intent } from "../../host/simulation/commands.ts";
import type { EventKind, GameEvent } from "../../host/simulation/events.ts";
import type { Simulation } from "../../host/simulation/simulation.ts";
import { TICK_MS, type Stage } from "./room.ts";

/** Runs a one-player playthrough through a `Game`. Its steps see only what that is sent, and never the room. */
export class RemotePlay extends Play {
  private readonly heard: GameEvent[];
  private hasSent = false;

  constructor(
    private readonly stage: Stage,
    private readonly game: Game,
    private readonly playthrough: Playthrough,
  ) {
    const heard: GameEvent[] = [];
    const simulation: Partial<Simulation> = {
      snapshot: () => game.snapshot(),
      events: (kinds: readonly EventKind[] = []) => heard.filter(({ kind }) => kinds.includes(kind)),
    };
    super({ pack: game.pack, simulation } as Match, playthrough.watched);
    this.heard = heard;
  }

  /** Gives what each `expect` step that did not hold in the view has to say. Any other step that fails throws. */
  run(): string[] {
    const unmet: string[] = [];
    for (const { action, site } of this.playthrough.steps()) {
      try {
        action(this, undefined);
      } catch (cause) {
        if (!(cause instanceof StepFailure)) throw cause;
        if (site.at("expect").given) unmet.push(cause.message);
        else throw new Error(`${site.position.file}:${site.position.line}: ${cause.message}`, { cause });
      }
    }
    return unmet;
  }

  override get everybody(): number[] {
    return [this.game.playerId];
  }

  override player(): number {
    return this.game.playerId;
  }

  override send(_player: number, intent: Intent): void {
    this.game.submit(intent);
    this.hasSent = true;
  }

  /** After an intent, it goes on until the picture has come to what that did. */
  override tick(): GameEvent[] {
    const [{ game, stage }, before] = [this, this.state];
    stage.run(TICK_MS, TICK_MS);
    while (game.status.prediction.pendingCommands > 0) stage.run(TICK_MS, TICK_MS);
    const appliedBy = this.hasSent ? game.status.confirmedTick : 0;
    while (game.snapshot().tick < appliedBy) stage.run(TICK_MS, TICK_MS);
    this.hasSent = false;
    this.heard.splice(0, Infinity, ...game.drainEvents());
    this.log.take(this.match.simulation, before);
    return this.heard.filter(({ kind }) => kind === "refused");
  }
}
