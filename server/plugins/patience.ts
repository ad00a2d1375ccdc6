import { setImmediate as nextTurn } from "node:timers/promises";
import type { RunningPlugin } from "../../host/library/running-plugin.ts";

const PATIENCE_MS = 5000;

/** For a run with no clock, which would otherwise be over before any plugin's promise or timer had its turn. */
export async function waitForPlugins(plugins: readonly RunningPlugin[], patienceMs = PATIENCE_MS): Promise<void> {
  for (const plugin of plugins) if (plugin.unfinished.size > 0) await waitFor(plugin, patienceMs);
  await nextTurn();
}

async function waitFor(plugin: RunningPlugin, patienceMs: number): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((resolve) => (timer = setTimeout(resolve, patienceMs)));
  await Promise.race([Promise.all(plugin.unfinished), late]);
  clearTimeout(timer);
  if (plugin.unfinished.size > 0) plugin.disable(new Error(`its promise had not settled after ${patienceMs / 1000} s`));
}
