import type { Logger } from "pino";
import { Controls } from "../../host/library/controls.ts";
import { describeFailure, type Plugin, type PluginFailure } from "../../host/library/plugin.ts";
import { RunningPlugin } from "../../host/library/running-plugin.ts";
import type { Mode } from "../../host/net/protocol.ts";
import type { Room } from "../../host/room/room.ts";
import { UserError } from "../cli/errors.ts";

export function checkPluginsFit(mode: Mode | undefined, plugins: readonly Plugin[] = []): void {
  if (mode !== "relay" || plugins.length === 0) return;
  const names = plugins.map(({ name }) => `"${name}"`).join(", ");
  throw new UserError(`a relay room does not simulate, so it cannot run plugins (${names}); use --mode lockstep`);
}

/** Starts each plugin in a room, and gives what to call when that has closed. One that fails is logged, and the room goes on. */
export function addPlugins(
  room: Room,
  plugins: readonly Plugin[] | undefined,
  log: Logger,
  onFailure?: (failure: PluginFailure) => void,
): () => void {
  checkPluginsFit(room.mode, plugins);
  const report = (failure: PluginFailure): void => {
    const { plugin, tick, error } = failure;
    log.error({ plugin, tick, stack: error instanceof Error ? error.stack : undefined }, describeFailure(failure));
    onFailure?.(failure);
  };
  const running = (plugins ?? []).map((plugin) => new RunningPlugin(new Controls(room.match), plugin, report));
  return () => running.forEach((plugin) => plugin.stop());
}
