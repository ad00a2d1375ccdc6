import { botIntents } from "../../host/bots/bots.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { between, seededRandom } from "../../host/scenes/random.ts";
import type { Intent, PlayerId } from "../../host/simulation/commands.ts";
import type { EntityView, Snapshot } from "../../host/simulation/snapshot.ts";
import type { Bot } from "./bot.ts";
import { controlsFor, isDirect, isErrand, type Errand } from "./steering.ts";

const COMMAND_EVERY_MS = 1000;
/** How long a command that is due waits for the pack's bot to think of one. */
const PATIENCE_MS = 500;
const STROLL_CELLS = 4;

/**
 * Has each bot decide once a second. All decide from one snapshot, so most of them need no simulation, unless the room
 * is replicated and each has a view of its own. One with a game and a direct body steers it, with an input a tick.
 */
export class Commander {
  commands = 0;
  private readonly dueAt: number[];
  private readonly random = seededRandom(1);
  private readonly askedAtTick = new Map<Bot, number>();
  private readonly errands = new Map<Bot, Errand>();

  constructor(
    private readonly bots: readonly Bot[],
    private readonly pack: CompiledPack,
    now: number,
  ) {
    this.dueAt = bots.map((_, index) => now + (index / bots.length) * COMMAND_EVERY_MS);
  }

  update(shared: Snapshot, now: number): void {
    for (const [index, bot] of this.bots.entries()) {
      if (bot.session.state !== "connected") continue;
      const snapshot = bot.game && bot.session.welcome?.mode === "replicated" ? bot.game.snapshot() : shared;
      const isFresh = this.askedAtTick.get(bot) !== snapshot.tick;
      const lateMs = now - this.dueAt[index];
      const thought = isFresh && lateMs >= 0 ? this.think(bot, snapshot) : [];
      this.askedAtTick.set(bot, snapshot.tick);
      if (thought.length > 0 || lateMs >= PATIENCE_MS) {
        const intents = thought.length > 0 ? thought : [this.stroll(snapshot, bot.player)];
        for (const intent of intents) this.carryOut(bot, intent, snapshot);
        this.dueAt[index] = Math.max(this.dueAt[index] + COMMAND_EVERY_MS, now);
      }
      if (isFresh) this.steer(bot, snapshot);
    }
  }

  /** A view skips ticks, and the bot's turn may have been at one of those. */
  private think(bot: Bot, snapshot: Snapshot): Intent[] {
    const ticks = snapshot.tick - (this.askedAtTick.get(bot) ?? snapshot.tick - 1);
    return botIntents(this.pack, snapshot, bot.player, ticks);
  }

  private carryOut(bot: Bot, intent: Intent, snapshot: Snapshot): void {
    const body = bot.game && bodyOf(snapshot, bot.player);
    if (body && isErrand(intent) && isDirect(snapshot, body)) this.errands.set(bot, intent);
    else bot.submit(this.pack, intent);
    // Moving by hand would end the walk up to what it uses.
    if (body && intent.kind === "use" && this.errands.delete(bot)) {
      bot.game?.control({ forward: 0, strafe: 0, yaw: body.facing, pitch: 0 });
    }
    this.commands++;
  }

  private steer(bot: Bot, snapshot: Snapshot): void {
    const errand = this.errands.get(bot);
    const body = errand && bodyOf(snapshot, bot.player);
    if (body) bot.game?.control(controlsFor(errand, snapshot, body));
  }

  private stroll(snapshot: Snapshot, player: PlayerId): Intent {
    const { x = 0, y = 0 } = bodyOf(snapshot, player) ?? {};
    const near = (cells: number): number => cells + between(this.random, -STROLL_CELLS, STROLL_CELLS);
    return { kind: "move", x: near(x), y: near(y) };
  }
}

function bodyOf(snapshot: Snapshot, player: PlayerId): EntityView | undefined {
  return snapshot.entity(snapshot.player(player)?.body ?? 0);
}
