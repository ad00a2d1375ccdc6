import { AsyncLocalStorage } from "node:async_hooks";
import type { Plugin, PluginRoom } from "../../host/library/plugin.ts";
import { disableIn } from "../../host/library/running-plugin.ts";

/** Takes the errors of whatever work is running, and of all that this work schedules. */
const answerable = new AsyncLocalStorage<(error: unknown) => void>();

/** Catches the errors of one plugin's timers and dropped promises, which have no caller and would end the process. */
export class Strays {
  /** From work that the module began when it was imported. It concerns every room. */
  private fromModule?: { readonly error: unknown };

  constructor() {
    if (process.listeners("uncaughtException").includes(blame)) return;
    process.on("uncaughtException", blame).on("unhandledRejection", blame);
  }

  importing<Result>(work: () => Result): Result {
    return answerable.run((error) => (this.fromModule ??= { error }), work);
  }

  watching(plugin: Plugin, name: string): Plugin {
    const call = (hook: "start" | "tick" | "stop", room: PluginRoom): unknown => {
      if (this.fromModule && hook !== "stop") throw this.fromModule.error;
      const disable = (error: unknown): void => disableIn(room, error);
      return answerable.run(disable, () => plugin[hook]?.(room));
    };
    return {
      name,
      start: (room) => call("start", room),
      tick: (room) => call("tick", room),
      stop: (room) => call("stop", room),
    };
  }
}

function blame(error: unknown): void {
  const take = answerable.getStore();
  if (take) return take(error);
  // It is not a plugin's, so it ends the process as it would have.
  console.error(error);
  process.exit(1);
}
