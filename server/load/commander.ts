import { botIntents } from "../../host/bots/bots.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { between, seededRandom } from "../../host/scenes/random.ts";
import type { Intent, PlayerId } from "../../host/simulation/commands.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import type { Bot } from "./bot.ts";

const COMMAND_EVERY_MS = 1000;
/** How long a command that is due waits for the pack's bot to think of one. */
const PATIENCE_MS = 500;
const STROLL_CELLS = 4;

/** Gives each bot one command a second. All decide from one snapshot, so most of them need no simulation. */
export class Commander {
  commands = 0;
  private readonly dueAt: number[];
  private readonly random = seededRandom(1);
  private askedAtTick = -1;

  constructor(
    private readonly bots: readonly Bot[],
    private readonly pack: CompiledPack,
    now: number,
  ) {
    this.dueAt = bots.map((_, index) => now + (index / bots.length) * COMMAND_EVERY_MS);
  }

  update(snapshot: Snapshot, now: number): void {
    const fresh = snapshot.tick !== this.askedAtTick;
    this.askedAtTick = snapshot.tick;
    for (const [index, bot] of this.bots.entries()) {
      const lateMs = now - this.dueAt[index];
      if (lateMs < 0 || bot.session.state !== "connected") continue;
      const thought = fresh ? botIntents(this.pack, snapshot, bot.player).at(0) : undefined;
      if (!thought && lateMs < PATIENCE_MS) continue;
      bot.submit(this.pack, thought ?? this.stroll(snapshot, bot.player));
      this.commands++;
      this.dueAt[index] = Math.max(this.dueAt[index] + COMMAND_EVERY_MS, now);
    }
  }

  private stroll(snapshot: Snapshot, player: PlayerId): Intent {
    const { x = 0, y = 0 } = snapshot.entity(snapshot.player(player)?.body ?? 0) ?? {};
    const near = (cells: number): number => cells + between(this.random, -STROLL_CELLS, STROLL_CELLS);
    return { kind: "move", x: near(x), y: near(y) };
  }
}
