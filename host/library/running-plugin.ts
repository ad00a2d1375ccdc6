import type { GameEvent } from "../simulation/events.ts";
import type { Controls, Player } from "./controls.ts";
import { messageOf, type Plugin, type PluginFailure, type PluginRoom } from "./plugin.ts";
import { packView, snapshotView } from "./views.ts";

/** One plugin in one match, as a command source. Nothing that the plugin throws gets past it. */
export class RunningPlugin {
  /** The calls whose promises have yet to settle. They never reject. */
  readonly unfinished = new Set<Promise<void>>();
  private readonly bots = new Set<Player>();
  private readonly room: PluginRoom;
  private events?: readonly GameEvent[];
  private disabled = false;

  constructor(
    private readonly controls: Controls,
    private readonly plugin: Plugin,
    private readonly report: (failure: PluginFailure) => void,
  ) {
    this.room = this.roomView();
    controls.match.addSource({ name: `the plugin "${plugin.name}"`, ticked: () => this.ticked() });
    this.call(() => plugin.start?.(this.room));
  }

  /** Its bots leave. The commands that it had already submitted still apply. */
  disable(error: unknown): void {
    if (this.disabled) return;
    this.disabled = true;
    this.unfinished.clear();
    for (const bot of this.bots) bot.leave();
    const { tick } = this.controls.match.simulation;
    this.report({ plugin: this.plugin.name, tick, message: messageOf(error), error });
  }

  private ticked(): void {
    this.events = undefined;
    this.call(() => this.plugin.tick?.(this.room));
  }

  /** The plugin's own requests come through here too: from a timer, nobody would catch what they throw. */
  private call(work: () => unknown): void {
    if (this.disabled) return;
    try {
      const result = work();
      if (typeof (result as Partial<PromiseLike<unknown>> | undefined)?.then === "function") this.follow(result);
    } catch (error) {
      this.disable(error);
    }
  }

  private follow(result: unknown): void {
    const finished: Promise<void> = Promise.resolve(result).then(
      () => void this.unfinished.delete(finished),
      (error: unknown) => this.disable(error),
    );
    this.unfinished.add(finished);
  }

  private roomView(): PluginRoom {
    const { controls, bots } = this;
    const { match } = controls;
    return {
      get pack() {
        return packView(match.pack);
      },
      get bots() {
        return [...bots];
      },
      snapshot: () => snapshotView(match.simulation.snapshot()),
      events: () => (this.events ??= match.simulation.events()),
      submit: (command, owner) => this.call(() => controls.submit(command, owner)),
      addBot: (name) => this.addBot(name),
    };
  }

  private addBot(name: string): Player {
    if (this.disabled) return { id: 0, name, submit() {}, leave() {} };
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
