// An error in a plugin's timer, or in a promise that it dropped, has no caller, and would end the process.
import { AsyncLocalStorage } from "node:async_hooks";
import type { Plugin, PluginRoom } from "../../host/library/plugin.ts";

/** Work that a plugin has set going, with the first error that it has let escape. */
export interface Activity {
  stray?: { readonly error: unknown };
}

const running = new AsyncLocalStorage<Activity>();

/** Runs work, and whatever that schedules, as part of an activity. */
export function within<Result>(activity: Activity, work: () => Result): Result {
  if (!process.listeners("uncaughtException").includes(blame)) {
    process.on("uncaughtException", blame).on("unhandledRejection", blame);
  }
  return running.run(activity, work);
}

/** The same plugin, but its next tick throws any error that it has let escape, in that room or in its module. */
export function answerable(plugin: Plugin, name: string, module: Activity): Plugin {
  const activities = new WeakMap<PluginRoom, Activity>();
  const call = (hook: "start" | "tick", room: PluginRoom): unknown => {
    const activity = activities.get(room) ?? {};
    activities.set(room, activity);
    const stray = activity.stray ?? module.stray;
    if (stray) throw stray.error;
    return within(activity, () => plugin[hook]?.(room));
  };
  return { name, start: (room) => call("start", room), tick: (room) => call("tick", room) };
}

function blame(error: unknown): void {
  const activity = running.getStore();
  if (activity) return void (activity.stray ??= { error });
  // It is not a plugin's, so it ends the process as it would have.
  console.error(error);
  process.exit(1);
}
