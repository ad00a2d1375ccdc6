import { MAX_WAITING_WORDS } from "../room/seats.ts";
import { CommandError, type PlayerId } from "../simulation/commands.ts";
import type { GameEvent } from "../simulation/events.ts";
import type { Command, Controls, Player } from "./controls.ts";
import { messageOf, type Plugin, type PluginFailure, type PluginRoom } from "./plugin.ts";
import { packView, snapshotView } from "./views.ts";

/** Plugins share the queue of the authority, and one that floods it must not fail the others. */
const MAX_WORDS_A_TICK = MAX_WAITING_WORDS / 4;

const byRoom = new WeakMap<PluginRoom, RunningPlugin>();

/** For an error that came by no call of ours. */
export function disableIn(room: PluginRoom, error: unknown): void {
  byRoom.get(room)?.disable(error);
}

/** One plugin in one match, as a command source. Nothing that the plugin throws gets past it. */
export class RunningPlugin {
  /** The calls whose promises have yet to settle. They never reject. */
  readonly unfinished = new Set<Promise<unknown>>();
  private readonly bots = new Set<Player>();
  private readonly room: PluginRoom;
  private events?: readonly GameEvent[];
  private wordsThisTick = 0;
  private stopped = false;
  private failed = false;

  constructor(
    private readonly controls: Controls,
    private readonly plugin: Plugin,
    private readonly report: (failure: PluginFailure) => void,
  ) {
    this.room = this.roomView();
    byRoom.set(this.room, this);
    controls.match.addSource({ name: `the plugin "${plugin.name}"`, ticked: () => this.ticked() });
    this.call(() => plugin.start?.(this.room));
  }

  /** Its bots leave. The commands that it had already submitted still apply. Only its first error is reported. */
  disable(error: unknown): void {
    this.unfinished.clear();
    if (this.failed) return;
    this.failed = true;
    for (const bot of this.bots) bot.leave();
    const { tick } = this.controls.match.simulation;
    this.stop();
    this.report({ plugin: this.plugin.name, tick, message: messageOf(error), error });
  }

  stop(): void {
    if (this.stopped) return;
    this.stopped = true;
    this.attempt(() => this.plugin.stop?.(this.room));
  }

  private ticked(): void {
    this.events = undefined;
    this.wordsThisTick = 0;
    this.call(() => this.plugin.tick?.(this.room));
  }

  /** The plugin's own requests come through here too: from a timer, nobody would catch what they throw. */
  private call(work: () => unknown): void {
    if (!this.stopped) this.attempt(work);
  }

  private attempt(work: () => unknown): void {
    try {
      const result = work();
      if (typeof (result as Partial<PromiseLike<unknown>> | undefined)?.then === "function") this.follow(result);
    } catch (error) {
      this.disable(error);
    }
  }

  private follow(result: unknown): void {
    const finished: Promise<unknown> = Promise.resolve(result)
      .catch((error: unknown) => this.disable(error))
      .finally(() => this.unfinished.delete(finished));
    this.unfinished.add(finished);
  }

  private roomView(): PluginRoom {
    const { bots } = this;
    const { match } = this.controls;
    return {
      get pack() {
        return packView(match.pack);
      },
      get bots() {
        return [...bots];
      },
      snapshot: () => snapshotView(match.simulation.snapshot()),
      events: () => (this.events ??= match.simulation.events()),
      submit: (command, owner) => this.call(() => this.submit(command, owner)),
      addBot: (name) => this.addBot(name),
    };
  }

  private submit(command: Command, owner?: PlayerId): void {
    const { authority } = this.controls.match.seats;
    if (this.wordsThisTick >= MAX_WORDS_A_TICK) {
      throw new CommandError(`a plugin may submit at most ${MAX_WORDS_A_TICK} words of commands a tick`);
    }
    const before = authority.waitingWords;
    this.controls.submit(command, owner);
    this.wordsThisTick += authority.waitingWords - before;
  }

  private addBot(name: string): Player {
    if (this.stopped) return { id: 0, name, submit() {}, leave() {} };
    const player = this.controls.join(name);
    const bot: Player = {
      ...player,
      submit: (intent) => this.call(() => player.submit(intent)),
      leave: () => {
        this.bots.delete(bot);
        player.leave();
      },
    };
    this.bots.add(bot);
    return bot;
  }
}
